import { expect, test, vi } from "vitest";
import { Queue } from "./queue.ts";

const open = new AbortController().signal;

test("a full queue refuses with 429, and a request that leaves frees its place without running", async () => {
  const queue = new Queue(1);
  const gate = Promise.withResolvers<void>();
  const leaver = new AbortController();
  const neverRun = vi.fn();
  const first = queue.run(open, () => gate.promise);
  const second = queue.run(leaver.signal, neverRun);
  await expect(queue.run(open, neverRun)).rejects.toMatchObject({ status: 429 });

  leaver.abort();
  await expect(second).rejects.toThrow("aborted");
  const third = queue.run(open, async () => "ran");
  gate.resolve();
  await first;
  expect(await third).toBe("ran");
  expect(neverRun).not.toHaveBeenCalled();
  expect(queue.size).toBe(0);
});

test("tasks never overlap, keep their order and outlive one that fails", async () => {
  const queue = new Queue(5);
  const events: string[] = [];
  const task = (name: string) => async () => {
    events.push(`${name} starts`);
    await new Promise(setImmediate);
    events.push(`${name} ends`);
    if (name === "a") throw new Error("failed");
  };
  await Promise.allSettled(["a", "b", "c"].map((name) => queue.run(open, task(name))));
  expect(events).toEqual(["a starts", "a ends", "b starts", "b ends", "c starts", "c ends"]);
});
