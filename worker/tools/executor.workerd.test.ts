import { env } from "cloudflare:workers";
import { vi } from "vitest";
import { openShop, skipAhead } from "../testing/shop.ts";
import { bench } from "../testing/workshop.ts";

let shop;
beforeEach(async () => {
  shop = await openShop();
  vi.spyOn(console, "error").mockImplementation(() => {});
});

const workshop = () => shop.thread({ usecase: "workshop" });

describe("tools", () => {
  const peekFails = () => vi.spyOn(bench, "peek").mockRejectedValue(new Error("down"));
  const errorOf = async (message = "peek") => (await workshop().say(message)).tool_errors[0]?.code;

  test("a blip is retried, and does not count", async () => {
    const peek = vi.spyOn(bench, "peek");
    for (let turn = 0; turn < 4; turn++) {
      peek.mockRejectedValueOnce(new Error("blip"));
      expect(await errorOf()).toBeUndefined();
    }
  });

  test("three failures open the breaker for that tenant alone, and one trial after 60 s closes it", async () => {
    const peek = peekFails();
    expect([await errorOf(), await errorOf(), await errorOf()]).toEqual(["failed", "failed", "failed"]);
    peek.mockClear();
    expect(await errorOf()).toBe("unavailable");
    expect(peek).not.toHaveBeenCalled();

    skipAhead(60_000);
    expect((await Promise.all([errorOf(), errorOf(), errorOf()])).sort()).toEqual([
      "failed",
      "unavailable",
      "unavailable",
    ]);
    expect(peek).toHaveBeenCalledTimes(1);
    peek.mockResolvedValue();
    expect((await (await openShop()).thread({ usecase: "workshop" }).say("peek")).tool_errors).toEqual([]);
    skipAhead(60_000);
    expect([await errorOf(), await errorOf()]).toEqual([undefined, undefined]);
  });

  test("bad arguments never open it, and while closed it is not asked", async () => {
    await errorOf();
    const asked = vi.spyOn(env.BREAKERS, "getByName");
    for (let turn = 0; turn < 4; turn++) expect(await errorOf("fumble")).toBe("invalid_arguments");
    expect(await errorOf()).toBeUndefined();
    expect(asked).not.toHaveBeenCalled();
    peekFails();
    await errorOf();
    expect(asked).toHaveBeenCalled();
  });

  test("a breaker that cannot be reached fails no turn", async () => {
    vi.spyOn(console, "warn").mockImplementation(() => {});
    vi.spyOn(env.BREAKERS, "getByName").mockImplementation(() => {
      throw new Error("The object is overloaded.");
    });
    expect((await shop.thread({ usecase: "laboratory" }).say("explore")).outcome).toBe("clarified");
  });

  test("a plan that never ends is stopped at its specialist's budget", async () => {
    expect(await workshop().say("spin")).toMatchObject({ tools_used: ["peek", "peek", "peek"], outcome: "clarified" });
  });

  test("a template that states an unproven value is stopped by the gate too", async () => {
    vi.spyOn(bench, "wording").mockReturnValue("That will be $5.00.");
    expect(await workshop().say("peek")).toMatchObject({
      outcome: "escalated",
      reply: expect.not.stringContaining("5.00"),
    });
    expect(await shop.escalations()).toMatchObject([{ reason: "reply_rejected" }]);
  });
});
