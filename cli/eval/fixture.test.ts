import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { serveFixture, whyUnserved } from "./fixture.ts";
import { withPlaceholders } from "./placeholders.ts";

test("the fixture serves pages and search results, once its port is free", async () => {
  const holder = createServer().listen(0, "127.0.0.1");
  await once(holder, "listening");
  const { port } = holder.address();
  const results = [{ title: "T", url: "https://example.org", content: "C" }];
  const serve = () =>
    serveFixture(port, () => ({ pages: { "/a": "<p>A</p>" }, search: [{ when: ["café"], results }] }));
  await expect(serve()).rejects.toThrow("choose another --fixture-port");
  await once(holder.close(), "close");
  onTestFinished(await serve());

  const get = (path) => fetch(`http://127.0.0.1:${port}${path}`);
  expect(await (await get("/a")).text()).toBe("<p>A</p>");
  expect((await get("/b")).status).toBe(404);
  expect(await (await get("/search?q=best+CAFE")).json()).toMatchObject({ results });
  expect(await (await get("/search?q=tea")).json()).toMatchObject({ results: [] });
});

test("a scenario runs only when the Worker's settings lead to the fixture", () => {
  const web = { search_origin: "http://127.0.0.1:9000", allow_hosts: ["127.0.0.1:9000"] };
  const reasons = (port) => ["search", "pages", undefined].map((needs) => whyUnserved({ needs }, { web }, port));
  expect(reasons(9000)).toEqual([null, null, null]);
  expect(reasons(9001)).toEqual([expect.stringContaining("SEARXNG_URL"), expect.stringContaining("FETCH_ALLOW"), null]);
});

test("days are counted from today in the Worker's time zone", () => {
  vi.useFakeTimers({ now: Date.parse("2031-01-01T03:00Z"), toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  expect(withPlaceholders(["{today+1} {fixture}"], 9, "America/Mexico_City")).toEqual(["2031-01-01 127.0.0.1:9"]);
});
