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

const topicsOf = (terms: Term[]) => terms.flatMap((term) => (isTopic(term) ? term.text : [])).slice(0, MAX_TOPICS);

/** Embeds the query and its topics in one call. */
export async function readMeaning(query: string, terms: Term[], embed: Embedder): Promise<Meaning | null> {
  const texts = topicsOf(terms);
  const result = await embed([query, ...texts]);
  const [vector, ...topics] = result?.vectors ?? [];
  if (!result || !vector) return null;
  return { model: result.model, vector, topics: new Map(texts.map((text, at) => [text, topics[at]])) };
}

/** Adds the topics of the query in another language. Gives `null` unless the same model embeds them. */
export async function withTopics(meaning: Meaning, terms: Term[], embed: Embedder): Promise<Meaning | null> {
  const texts = topicsOf(terms).filter((text) => !meaning.topics.has(text));
  if (texts.length === 0) return meaning;
  const more = await embed(texts);
  if (more?.model !== meaning.model) return null;
  const added = texts.map((text, at) => [text, more.vectors[at]] as const);
  return { ...meaning, topics: new Map([...meaning.topics, ...added]) };
}

/** How to tell the likeness of the chunk's vectors to others, or nothing if it has none from the query's model. */
function likenessIn({ model, floor }: StoredChunk, meaning: Meaning) {
  if (model !== meaning.model || floor === null || floor > MAX_FLOOR) return undefined;
  return (vector: Float32Array | undefined, packed: string) =>
    vector ? Math.min(1, Math.max(0, (cosine(vector, packed) - floor) / (1 - floor))) : 0;
}

/** The likeness of the chunk's nearest sentence, or nothing if it has no vectors from the query's model. */
export function bestLikeness(meaning: Meaning, chunk: StoredChunk): number | undefined {
  const likeness = likenessIn(chunk, meaning);
  return likeness && Math.max(0, ...(chunk.vectors ?? []).slice(1).map((own) => likeness(meaning.vector, own)));
}

/** Gives nothing for a chunk that has no vectors from the query's model. */
export function matchMeaning(
  meaning: Meaning,
  chunk: StoredChunk,
  sentence: number,
  lacks: WeighedTerm[],
): MeaningSignals | undefined {
  const [heading, ...sentences] = chunk.vectors ?? [];
  const own = sentences[sentence];
  const likeness = likenessIn(chunk, meaning);
  if (!likeness || !heading || !own) return undefined;
  const gaps = lacks.map(({ text, asked, weight }) => ({
    asked,
    weight: weight * Math.max(0, 1 - likeness(meaning.topics.get(text), own) / EXPLAINED),
  }));
  return {
    likeness: likeness(meaning.vector, own),
    headingLikeness: likeness(meaning.vector, heading),
    unexplained: missed(gaps),
  };
}
