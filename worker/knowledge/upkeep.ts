import type { Embedder } from "../models/embedder.ts";
import { OPEN_MS } from "../resilience/breaker-state.ts";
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
  /** The index that was last made equal to D1, and at which revision. */
  indexed: string | null;
  /** The model that was last seen to have embedded every chunk. */
  model: string | null;
}

export type Upkeep = ReturnType<typeof openUpkeep>;

/** Embeds and indexes a collection in the background, on the alarm of the object whose storage this is. */
export function openUpkeep(storage: DurableObjectStorage, keeper: IndexKeeper) {
  const progress = () => storage.kv.get<Progress>(KEY) ?? { revision: 0, indexed: null, model: null };
  const record = (news: Partial<Progress>) => storage.kv.put(KEY, { ...progress(), ...news });
  const touch = () => record({ revision: progress().revision + 1, model: null });
  const edition = () => `${keeper.name} ${progress().revision}`;
  let changing = 0;
  let doubtedAt = 0;
  let mayHoldStale = true;

  async function wakeIn(ms: number): Promise<void> {
    const [due, set] = [Date.now() + ms, await storage.getAlarm()];
    if (set === null || set > due) await storage.setAlarm(due);
  }

  async function catchUp(): Promise<void> {
    touch();
    mayHoldStale = true;
    await wakeIn(0);
  }

  const index: ChunkIndex = {
    async add(model, entries) {
      touch();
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
      record({ model });

      const wanted = edition();
      const outcome = progress().indexed === wanted ? "done" : await keeper.reconcile();
      if (outcome === "done" && changing === 0) record({ indexed: wanted });
      if (outcome === "more") await wakeIn(0);
      if (changing > 0) await wakeIn(WATCHDOG_MS);
      if (outcome === "failed") await wakeIn(RETRY_MS);
      // The node is tried again as soon as its breaker allows.
      if (embed && model === null) await wakeIn(OPEN_MS);
    },
  };
}
