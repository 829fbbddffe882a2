import { log } from "../log.ts";
import type { Embedder } from "../models/embedder.ts";
import { OPEN_MS } from "../resilience/breaker-state.ts";
import type { ChunkStore } from "./chunk-store.ts";
import type { IndexKeeper } from "./indexes/index-keeper.ts";
import type { ChunkIndex } from "./indexes/vector-index.ts";
import type { Knowledge } from "./knowledge.ts";

const KEY = "v1:upkeep";
const RETRY_MS = 5 * 60_000;
const WATCHDOG_MS = 60_000;
/** An index that finds nothing may be a new and empty one. It is checked no more often than this. */
const DOUBT_MS = 60_000;

interface Progress {
  /** Counts the changes to the collection. */
  revision: number;
  /** The index that was last made equal to D1, and at which revision and model. */
  indexed: string | null;
  /** The model that was last seen to have embedded every chunk. */
  model: string | null;
  /** The model that last answered. */
  latest?: string;
}

/** Embeds and indexes a collection in the background, on the alarm of the object whose storage this is. */
export function openUpkeep(storage: DurableObjectStorage, keeper: IndexKeeper, store: ChunkStore) {
  const progress = () => storage.kv.get<Progress>(KEY) ?? { revision: 0, indexed: null, model: null };
  const record = (news: Partial<Progress>) => storage.kv.put(KEY, { ...progress(), ...news });
  const touch = () => record({ revision: progress().revision + 1, model: null });
  // With the model, since a round may die after it has saved a new model's vectors and before it has counted the change.
  const edition = () => `${keeper.name} ${progress().revision} ${progress().model}`;
  let changing = 0;
  let doubtedAt = 0;
  let mayHoldStale = true;
  /** Kept here, since `getAlarm` may give the time of an alarm that will never ring. */
  let wakingAt = Number.POSITIVE_INFINITY;

  async function wakeIn(ms: number): Promise<void> {
    const now = Date.now();
    if (wakingAt <= now + ms && wakingAt > now - WATCHDOG_MS) return;
    const due = wakingAt < now ? now : now + ms;
    wakingAt = due;
    await storage.setAlarm(due);
  }

  async function catchUp(): Promise<void> {
    touch();
    mayHoldStale = true;
    await wakeIn(0);
  }

  const index: ChunkIndex = {
    async add(model, entries) {
      touch();
      record({ latest: model });
      await keeper.add(model, entries);
    },

    /** A query is how a new model or a new index comes to light, and the node's return too. */
    async nearest(model, vector, k) {
      const ids = await keeper.nearest(model, vector, k);
      const isBehind = progress().model !== model || progress().indexed !== edition();
      if (isBehind && !keeper.problem()) await wakeIn(0);
      else if (keeper.isRemote && ids.length === 0 && Date.now() - doubtedAt > DOUBT_MS) {
        doubtedAt = Date.now();
        await catchUp();
      }
      return ids;
    },
  };

  const isAnyWaiting = async () => (await store.unembedded(progress().latest ?? "", 1)).length > 0;

  async function work(embed: Embedder | null, open: (embed: Embedder) => Knowledge): Promise<void> {
    const heard = new Set<string | null>();
    const watched: Embedder = async (texts) => {
      // An upload embeds its own chunks, and starts another round when it is done.
      const embeddings = embed && changing === 0 ? await embed(texts) : null;
      heard.add(embeddings?.model ?? null);
      return embeddings;
    };
    if (await open(watched).embedMissing()) {
      // Embedding can take hours, and until they are deleted the vectors of old chunks crowd out the others.
      if (mayHoldStale) mayHoldStale = (await keeper.reconcile()) === "more";
      return wakeIn(0);
    }
    // A round in which the model went away or was swapped has stopped short.
    const [model = null] = heard.size === 1 ? heard : [];
    record({ model, latest: [...heard].findLast((one) => one !== null) ?? progress().latest });

    const wanted = edition();
    const outcome = progress().indexed === wanted ? "done" : await keeper.reconcile();
    if (outcome === "done" && changing === 0) record({ indexed: wanted });
    if (outcome === "more") await wakeIn(0);
    if (changing > 0) await wakeIn(WATCHDOG_MS);
    if (outcome === "failed") await wakeIn(RETRY_MS);
    // The node is tried again as soon as its breaker allows.
    if (embed && model === null && (await isAnyWaiting())) await wakeIn(OPEN_MS);
  }

  return {
    index,
    catchUp,

    /** Runs a change to the documents. Whatever of it reaches D1 is followed up, even if the object dies meanwhile. */
    async during<T>(change: () => Promise<T>): Promise<T> {
      touch();
      changing++;
      try {
        await wakeIn(WATCHDOG_MS);
        return await change();
      } finally {
        changing--;
        await catchUp();
      }
    },

    /** Does one round, and sets the alarm if there is more. `embed` is null when no model is set. */
    async round(embed: Embedder | null, open: (embed: Embedder) => Knowledge): Promise<void> {
      wakingAt = Number.POSITIVE_INFINITY;
      try {
        await work(embed, open);
      } catch (error) {
        // An alarm that throws is retried for about two minutes, and D1 may be down for longer.
        log("error", "A collection could not be embedded, and will be tried again:", error);
        await wakeIn(WATCHDOG_MS);
      }
    },
  };
}
