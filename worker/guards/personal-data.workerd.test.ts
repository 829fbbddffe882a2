import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { scriptModel, scriptTier } from "../testing/scripted-model.ts";
import { eventually, openShop } from "../testing/shop.ts";
import { bench } from "../testing/workshop.ts";

const CARD = /4242\W{0,3}4242|5555\W{0,3}4444|cvv 987/;
const MESSAGE = "My card 4242 4242 4242 4242, cvv 987, was charged twice for order 1042";
const CONTEXT = "Card on file: 5555-5555-5555-4444";

const readable = (rows) =>
  JSON.stringify(rows, (_, value) =>
    Array.isArray(value) && value.length > 0 && value.every(Number.isInteger)
      ? new TextDecoder().decode(Uint8Array.from(value))
      : value,
  );

async function everyTable() {
  const { results } = await env.DB.prepare(
    "select name from sqlite_master where type = 'table' and name not glob '_cf_*' and name not glob 'sqlite_*'",
  ).all();
  const tables = await env.DB.batch(results.map(({ name }) => env.DB.prepare(`select * from "${name}"`)));
  return Object.fromEntries(results.map(({ name }, at) => [name, readable(tables[at].results)]));
}

test("a card is in no table, checkpoint, prompt or embedding, and the request is still met", async () => {
  const model = scriptModel(() => "I can't say.", { TIER0_JOBS: "all" });
  const shop = await openShop();
  const thread = shop.thread({ context: CONTEXT });
  await shop.api("POST", "/v1/route", thread.body(MESSAGE));
  const { body: turn } = await shop.api("POST", "/v1/chat/sync", thread.body(MESSAGE), { "Idempotency-Key": "once" });
  expect(turn.confirmation.tool).toBe("flag_refund");
  await thread.say("yes");
  await thread.say("Where is order 2001? I paid with 4242424242424242");
  await thread.say("I want a person, my card is 4242-4242-4242-4242");

  const tables = await everyTable();
  for (const [name, rows] of Object.entries(tables)) expect(rows, name).not.toMatch(CARD);
  expect(tables.checkpoint_values).toContain("[card]");
  expect((await thread.transcript())[0].text).toBe("My card [card], cvv [cvv], was charged twice for order 1042");
  for (const sent of [model.prompts, model.embedded]) {
    expect(JSON.stringify(sent)).toContain("[card]");
    expect(JSON.stringify(sent)).not.toMatch(CARD);
  }
}, 60_000);

test("a card is not in the inbox while its message waits", async () => {
  const shop = await openShop();
  const thread = shop.thread({ usecase: "workshop", context: CONTEXT });
  let isReleased = false;
  vi.spyOn(bench, "peek").mockImplementation(() => eventually(() => expect(isReleased).toBe(true)));
  await thread.post("peek");
  const job = await thread.post(MESSAGE);
  const inbox = await runInDurableObject(thread.object(), (_, { storage }) =>
    readable(storage.sql.exec("select * from inbox").toArray()),
  );
  isReleased = true;
  expect(inbox).toContain("Card on file: [card]");
  expect(inbox).not.toMatch(CARD);
  await shop.result(job);
});

test("a tool's error is logged without the personal data in it", async () => {
  const spy = vi.spyOn(console, "error").mockImplementation(() => {});
  vi.spyOn(bench, "peek").mockRejectedValue(new Error("No account for ana@example.com"));
  await (await openShop()).thread({ usecase: "workshop" }).say("peek");
  expect(spy.mock.calls.join()).toContain("No account for [email]");
  expect(spy.mock.calls.join()).not.toContain("ana@");
});

test.each([
  ["was remembered", "Call me Dana", undefined],
  ["is introduced in the context alone", "Hello", "My name is Dana Whitfield."],
])("a name that %s reaches no remote tier", async (_, earlier, context) => {
  const shop = await openShop();
  await shop.thread().say(earlier);
  const remote = scriptTier(1, () => "Order #2001 has shipped.");
  await shop.thread({ context }).say("Where is order 2001?");
  await shop.thread({ context, usecase: "laboratory" }).say(`explore ${context ? "for Dana" : ""}`);
  expect(remote.prompts.map(({ user }) => user).join()).toContain("[name_");
  expect(JSON.stringify(remote.prompts)).not.toContain("Dana");
});
