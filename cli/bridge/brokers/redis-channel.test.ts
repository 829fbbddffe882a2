import { expect, test, vi } from "vitest";
import { serveChannel } from "./redis-channel.ts";

test("a flood makes no more calls at once than allowed, and what cannot be held is answered busy", async () => {
  let deliver;
  const answers = [];
  const subscriber = { subscribe: async (_, listener) => (deliver = listener), destroy() {} };
  const writer = { publish: async (_, text) => answers.push(JSON.parse(text)) };
  const worker = Promise.withResolvers<void>();
  const answer = vi.fn(({ id }) => worker.promise.then(() => ({ id, outcome: { ok: true, result: 1 } })));
  const channel = await serveChannel({ subscriber, writer }, { answer }, { concurrency: 4 });

  for (let id = 1; id <= 10_005; id++) deliver(Buffer.from(JSON.stringify({ id, tool: "t" })));
  await vi.waitUntil(() => answers.length > 0, 30_000);
  expect(answer).toHaveBeenCalledTimes(4);
  expect(answers).toMatchObject([{ id: 10_005, error: { code: "busy" } }]);

  worker.resolve();
  await channel.close();
  expect(answers.filter(({ ok }) => ok)).toHaveLength(10_004);
});
