import PQueue from "p-queue";
import { causeOf } from "../../../shared/text.ts";
import { log } from "../../log.ts";
import { withDeadline } from "../../resilience/deadline.ts";
import { entryOf } from "../chunk-embedding.ts";
import type { ChunkStore } from "../chunk-store.ts";
import { type Held, openIndexLedger } from "./index-ledger.ts";
import { localIndex } from "./local-index.ts";
import type { Entry, VectorIndex } from "./vector-index.ts";

const QUERY_MS = 1500;
const WRITE_MS = 20_000;
/** Vectorize shows 99% of writes within two minutes. A vector that is missing after this long is lost. */
const SETTLED_MS = 10 * 60_000;
/** These keep a round within the 50 calls that the free plan allows an invocation. */
const CHUNKS_A_ROUND = 1000;
const CHUNKS_A_READ = 200;

export type IndexKeeper = ReturnType<typeof openIndexKeeper>;

/** Keeps the `remote` index, or else the local one, equal to the vectors in D1. One keeper serves a collection. */
export function openIndexKeeper(storage: DurableObjectStorage, store: ChunkStore, remote?: VectorIndex) {
  const local = localIndex(storage.kv);
  const index = remote ?? local;
  const ledger = openIndexLedger(storage.sql, index.name);
  const writes = new PQueue({ concurrency: 1 });
  const problems: { write?: string; query?: string } = {};

  async function tolerate<T>(kind: keyof typeof problems, work: Promise<T>, otherwise: T): Promise<T> {
    try {
      const result = await work;
      delete problems[kind];
      return result;
    } catch (error) {
      const message = `The ${index.name} index failed, so chunks are found by their words alone. ${causeOf(error)}`;
      if (message !== problems[kind]) log("error", message);
      problems[kind] = message;
      return otherwise;
    }
  }

  async function send(model: string, entries: Entry[]): Promise<void> {
    const ids = entries.map(({ id }) => id);
    ledger.note(model, ids, null);
    await withDeadline(WRITE_MS, () => index.upsert(model, entries));
    ledger.note(model, ids, Date.now());
  }

  async function drop(from: VectorIndex, stale: Held[]): Promise<void> {
    for (const [model, ids] of idsByModel(stale.slice(0, CHUNKS_A_ROUND))) {
      await withDeadline(WRITE_MS, () => from.remove(model, ids));
      openIndexLedger(storage.sql, from.name).forget(model, ids);
    }
  }

  async function fill(missing: Held[]): Promise<void> {
    for (let at = 0; at < Math.min(missing.length, CHUNKS_A_ROUND); at += CHUNKS_A_READ) {
      for (const [model, ids] of idsByModel(missing.slice(at, at + CHUNKS_A_READ))) {
        await send(model, (await store.vectorsOf(model, ids)).map(entryOf));
      }
    }
  }

  async function reconcile(): Promise<"done" | "more"> {
    const witness = ledger.oneSentBefore(Date.now() - SETTLED_MS);
    if (witness && !(await withDeadline(WRITE_MS, () => index.has(witness.model, witness.id)))) ledger.doubtAll();

    const wanted = new Map((await store.embedded()).map(({ id, model }) => [id, model]));
    const stale: Held[] = [];
    const sent = new Set<string>();
    for (const held of ledger.list()) {
      if (wanted.get(held.id) !== held.model) stale.push(held);
      else if (held.sent_at !== null) sent.add(held.id);
    }
    const missing = [...wanted].flatMap(([id, model]) => (sent.has(id) ? [] : { id, model }));
    const superseded = remote ? openIndexLedger(storage.sql, local.name).list().toArray() : [];
    await drop(index, stale);
    await fill(missing);
    await drop(local, superseded);
    return [stale, missing, superseded].some(({ length }) => length > CHUNKS_A_ROUND) ? "more" : "done";
  }

  return {
    name: index.name,
    isRemote: index === remote,
    /** Why the last write or the last query failed, if either did. */
    problem: () => problems.write ?? problems.query,
    add: (model: string, entries: Entry[]) =>
      tolerate(
        "write",
        writes.add(() => send(model, entries)),
        undefined,
      ),
    nearest: (model: string, vector: Float32Array, k: number) =>
      tolerate(
        "query",
        withDeadline(QUERY_MS, () => index.nearest(model, vector, k)),
        [],
      ),
    /** Does one round of deleting what D1 no longer has and sending what the index lacks. */
    reconcile: () => tolerate<"done" | "more" | "failed">("write", writes.add(reconcile), "failed"),
  };
}

const idsByModel = (all: Held[]) =>
  [...Map.groupBy(all, ({ model }) => model)].map(([model, some]) => [model, some.map(({ id }) => id)] as const);
