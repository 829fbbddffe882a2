import type { Embedder } from "../models/embedder.ts";
import type { StoredChunk } from "./chunk-store.ts";
import { isTopic, type Term } from "./terms.ts";
import { cosine } from "./vectors.ts";
import { missed, type WeighedTerm } from "./word-signals.ts";

/** A query as an embedding model reads it. */
export interface Meaning {
  model: string;
  vector: Float32Array;
  /** Each of its topics on its own, by its text. */
  topics: Map<string, Float32Array | undefined>;
}

/** What an embedding model says of one sentence as an answer. A likeness is 0 for unrelated text and 1 for the same. */
export interface MeaningSignals {
  /** Between the query and the sentence under its heading. */
  likeness: number;
  /** Between the query and the heading. */
  headingLikeness: number;
  /** The weight of the topics that the chunk lacks and that the sentence has nothing like. */
  unexplained: number;
}

const MAX_TOPICS = 8;
/** A word this like a sentence is as good as in it, as "euro" is in one about currencies. */
const EXPLAINED = 0.4;
/** A model that finds unrelated texts this alike tells nothing apart. */
const MAX_FLOOR = 0.99;

/** Embeds the query. It has no topics yet, since they depend on the language of the documents that it finds. */
export async function readMeaning(query: string, embed: Embedder): Promise<Meaning | null> {
  const whole = await embed([query]);
  const vector = whole?.vectors[0];
  return whole && vector ? { model: whole.model, vector, topics: new Map() } : null;
}

/** Embeds the topics too. Gives `null` unless the same model does so. */
export async function withTopics(meaning: Meaning, terms: Term[], embed: Embedder): Promise<Meaning | null> {
  const texts = terms.flatMap((term) => (isTopic(term) ? term.text : [])).slice(0, MAX_TOPICS);
  if (texts.length === 0) return meaning;
  const topics = await embed(texts);
  if (topics?.model !== meaning.model) return null;
  return { ...meaning, topics: new Map(texts.map((text, at) => [text, topics.vectors[at]])) };
}

/** Gives nothing for a chunk that has no vectors from the query's model. */
export function matchMeaning(
  meaning: Meaning,
  { model, floor, vectors }: StoredChunk,
  sentence: number,
  lacks: WeighedTerm[],
): MeaningSignals | undefined {
  const [heading, ...sentences] = vectors ?? [];
  const own = sentences[sentence];
  if (model !== meaning.model || floor === null || floor > MAX_FLOOR || !heading || !own) return undefined;
  const likeness = (vector: Float32Array | undefined, packed: string) =>
    vector ? Math.min(1, Math.max(0, (cosine(vector, packed) - floor) / (1 - floor))) : 0;
  const gaps = lacks.map((term) => ({
    ...term,
    weight: term.weight * Math.max(0, 1 - likeness(meaning.topics.get(term.text), own) / EXPLAINED),
  }));
  return {
    likeness: likeness(meaning.vector, own),
    headingLikeness: likeness(meaning.vector, heading),
    unexplained: missed(gaps),
  };
}
