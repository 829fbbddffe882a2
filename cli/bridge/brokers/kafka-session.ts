import { addAbortSignal } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { type BaseOptions, findErrorBy, Producer } from "@platformatic/kafka";
import PQueue from "p-queue";
import type { BrokerOptions, Caller } from "./caller.ts";
import { CommitOrder } from "./commit-order.ts";
import { GroupMember } from "./kafka-clients.ts";
import { failure, idText, type Reply, readMessage, writeReply } from "./messages.ts";

const TOO_LARGE = failure("too_large", "The call was made, but its result is larger than the topic takes.");

/** A bridge that dies holds its partitions for the session's length. */
const MEMBERSHIP = { sessionTimeout: 10_000, heartbeatInterval: 2000, rebalanceTimeout: 30_000 };
const FETCHING = { maxWaitTime: 250, maxBytes: 4 * 2 ** 20, highWaterMark: 16 };
const LAST_COMMITS_MS = 3000;

interface Session {
  cluster: BaseOptions;
  caller: Caller;
  options: BrokerOptions;
  closing: AbortSignal;
  onJoined(): void;
}

/** One stay in the consumer group. It returns once closed and drained, and throws when Kafka fails. */
export async function runSession({ cluster, caller, options, closing, onJoined }: Session): Promise<void> {
  const producer = new Producer(cluster);
  const member = new GroupMember({ ...cluster, ...MEMBERSHIP, ...FETCHING, groupId: options.group });
  const failed = new AbortController();
  const fail = (error: unknown) => failed.abort(error);
  const ending = AbortSignal.any([closing, failed.signal]);
  const queue = new PQueue({ concurrency: options.concurrency });
  const order = new CommitOrder();
  const commits = new Set<Promise<unknown>>();
  member.on("error", fail);

  const produce = (reply: Reply) => {
    const key = reply.id === "null" ? undefined : Buffer.from(idText(reply.id));
    const messages = [{ topic: options.results, key, value: Buffer.from(writeReply(reply)) }];
    return producer.send({ messages, acks: -1 });
  };
  const answer = async (value: Buffer | undefined) => {
    const reply = await caller.answer(readMessage(value ?? Buffer.of()), ending);
    await produce(reply).catch((error) => {
      if (!findErrorBy(error, "apiId", "MESSAGE_TOO_LARGE")) throw error;
      return produce({ id: reply.id, outcome: TOO_LARGE });
    });
  };

  try {
    await producer.metadata({ topics: [options.requests, options.results] });
    const topics = [options.requests];
    // From the earliest, so that what was sent before the group's first commit is answered.
    const messages = await member.consume({ topics, mode: "committed", fallbackMode: "earliest", autocommit: false });
    onJoined();
    for await (const { partition, value, commit } of addAbortSignal(ending, messages)) {
      const answered = queue.add(() => answer(value));
      const committed = order.add(partition, answered, commit).catch(fail);
      commits.add(committed);
      committed.then(() => commits.delete(committed));
      await queue.onEmpty();
    }
  } catch (error) {
    if (!closing.aborted) fail(error);
  }
  await queue.onIdle();
  // A commit made during a rebalance waits for its end. Left unmade, it costs only a second answer.
  await Promise.race([Promise.all(commits), sleep(LAST_COMMITS_MS, null, { ref: false })]);
  await Promise.allSettled([member.leave(), producer.close(true)]);
  if (!closing.aborted) throw failed.signal.reason ?? new Error("Kafka ended the stream.");
}
