import { randomUUID } from "node:crypto";
import PQueue from "p-queue";
import { z } from "zod";
import { messageOf, warn } from "../../terminal.ts";
import { Outage, pause } from "../outages.ts";
import type { Transport } from "../transports.ts";
import type { BrokerOptions, Caller } from "./caller.ts";
import type { Redis } from "./redis-connection.ts";
import { readEntry, writeEntry } from "./redis-entries.ts";

/** An entry that no bridge has touched for this long belonged to one that died. */
const ABANDONED_MS = 10_000;
const TOUCH_MS = 2000;
const BLOCK_MS = 500;
const KEPT_RESULTS = 100_000;

/** A pending entry that was since deleted has no fields. */
const Entries = z.array(z.object({ id: z.string(), message: z.record(z.string(), z.string()) }).nullable());
type Entry = NonNullable<z.infer<typeof Entries>[number]>;

/** Answers the entries of one stream on another, as a member of a group. Each is acknowledged after its answer. */
export function serveStream(
  { reader, writer }: Record<"reader" | "writer", Redis>,
  caller: Caller,
  { requests, results, group, concurrency }: BrokerOptions,
): Transport {
  const consumer = `bridge-${randomUUID()}`;
  const closing = new AbortController();
  const queue = new PQueue({ concurrency });
  const inHand = new Set<string>();
  const outage = new Outage(`the Redis stream ${requests}`);

  const answer = async ({ id, message }: Entry) => {
    const reply = await caller.answer(readEntry(message), closing.signal);
    const TRIM = { strategy: "MAXLEN", strategyModifier: "~", threshold: KEPT_RESULTS } as const;
    await writer.xAdd(results, "*", writeEntry(message, reply), { TRIM });
    await writer.xAck(requests, group, id);
  };

  const take = (entries: unknown) => {
    for (const entry of Entries.parse(entries)) {
      if (!entry || inHand.has(entry.id)) continue;
      inHand.add(entry.id);
      queue
        .add(() => answer(entry))
        .catch((error) => closing.signal.aborted || warn(`Entry ${entry.id} will be tried again: ${messageOf(error)}`))
        .finally(() => inHand.delete(entry.id));
    }
  };

  const read = async () => {
    // From the start of the stream, so that what was added before the first bridge ran is answered.
    await reader.xGroupCreate(requests, group, "0", { MKSTREAM: true }).catch((error) => {
      if (!messageOf(error).startsWith("BUSYGROUP")) throw error;
    });
    for (let cursor = "0-0"; !closing.signal.aborted; await queue.onEmpty()) {
      const COUNT = concurrency;
      const abandoned = await reader.xAutoClaim(requests, group, consumer, ABANDONED_MS, cursor, { COUNT });
      outage.ended();
      cursor = abandoned.nextId;
      take(abandoned.messages);
      const fresh = await reader.xReadGroup(group, consumer, { key: requests, id: ">" }, { COUNT, BLOCK: BLOCK_MS });
      take(fresh?.[0]?.messages ?? []);
    }
  };

  const reading = (async () => {
    while (!closing.signal.aborted) {
      // The connection reports its own outages.
      await read().catch((error) => reader.isReady && outage.began(messageOf(error)));
      await pause(closing.signal);
    }
  })();

  // A touch that fails costs at most a second answer from another bridge.
  const touching = setInterval(() => {
    if (inHand.size > 0) writer.xClaimJustId(requests, group, consumer, 0, [...inHand]).catch(() => {});
  }, TOUCH_MS);

  /** Deleting a member would drop what it has pending. */
  const leaveGroup = async () => {
    const pending = await writer.xPendingRange(requests, group, "-", "+", 1, { consumer });
    if (pending.length === 0) await writer.xGroupDelConsumer(requests, group, consumer);
  };

  return {
    async close() {
      closing.abort();
      if (reader.isReady) await reading;
      reader.destroy();
      await queue.onIdle();
      clearInterval(touching);
      if (writer.isReady) await leaveGroup().catch(() => {});
    },
  };
}
