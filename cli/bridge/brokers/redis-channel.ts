import PQueue from "p-queue";
import { messageOf, warn } from "../../terminal.ts";
import type { Transport } from "../transports.ts";
import type { BrokerOptions, Caller } from "./caller.ts";
import { failure, type Reply, readMessage, writeReply } from "./messages.ts";
import type { Redis } from "./redis-connection.ts";

/** Pub/sub cannot be told to wait, so the backlog is held here, up to these bounds. */
const MAX_BACKLOG = { messages: 10_000, bytes: 64 * 2 ** 20 };

/** A publisher is waiting for its answer, so a Worker that is down gets only the time of a reload. */
const PATIENCE_MS = 3000;

const BUSY = failure("busy", "The bridge has too many calls waiting, and did not make this one. Send it again later.");
const UNAVAILABLE = failure("unavailable", "The Worker does not answer. Send the call again, with the same id.");

/** Answers what is published on one channel, on another. */
export async function serveChannel(
  { subscriber, writer }: Record<"subscriber" | "writer", Redis>,
  caller: Caller,
  { requests, results, concurrency }: BrokerOptions,
): Promise<Transport> {
  const queue = new PQueue({ concurrency });
  let heldBytes = 0;
  const publish = (reply: Reply) =>
    writer.publish(results, writeReply(reply)).catch((error) => {
      warn(`The answer to ${reply.id} could not be published: ${messageOf(error)}`);
    });

  const receive = async (bytes: Buffer) => {
    const received = readMessage(bytes);
    const { id } = received;
    const size = "outcome" in received ? 0 : bytes.length;
    if (queue.size >= MAX_BACKLOG.messages || heldBytes + size > MAX_BACKLOG.bytes) {
      return void (await publish({ id, outcome: BUSY }));
    }
    const patience = AbortSignal.timeout(PATIENCE_MS);
    heldBytes += size;
    await queue.add(async () => {
      await publish(await caller.answer(received, patience).catch(() => ({ id, outcome: UNAVAILABLE })));
    });
    heldBytes -= size;
  };

  await subscriber.subscribe(requests, receive, true);
  return {
    async close() {
      subscriber.destroy();
      await queue.onIdle();
    },
  };
}
