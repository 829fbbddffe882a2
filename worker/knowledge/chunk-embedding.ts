import type { Embedder } from "../models/embedder.ts";
import type { ChunkStore } from "./chunk-store.ts";
import { type Chunk, chunkText } from "./chunks.ts";
import type { SearchLanguage } from "./language.ts";
import type { VectorIndex } from "./vector-index.ts";
import { cosine, packVector } from "./vectors.ts";

const TEXTS_A_CALL = 32;
const TEXTS_A_ROUND = 384;

/** An embedding model, and its mean cosine between unrelated texts, which is the zero of its scale. */
export interface Scale {
  model: string;
  floor: number;
}

/** Finds out which model is embedding now, or gives `null` when none is. */
export async function measureScale(embed: Embedder, { unrelated }: SearchLanguage): Promise<Scale | null> {
  const result = await embed(unrelated);
  if (!result) return null;
  const { model, vectors } = result;
  const pairs = vectors.flatMap((a, at) => vectors.slice(at + 1).map((b) => cosine(a, packVector(b))));
  return { model, floor: pairs.reduce((sum, value) => sum + value, 0) / pairs.length };
}

/**
 * Embeds and stores as many of the chunks as fit in one round, and gives their number.
 * It stops early, keeping what it has, if the model goes away or is swapped.
 */
export async function embedChunks(
  chunks: (Chunk & { id: string })[],
  scale: Scale,
  { embed, index, store }: { embed: Embedder; index: VectorIndex; store: ChunkStore },
): Promise<number> {
  const texts: string[] = [];
  const spans: { id: string; start: number; end: number }[] = [];
  for (const chunk of chunks) {
    if (texts.length >= TEXTS_A_ROUND) break;
    const start = texts.length;
    spans.push({ id: chunk.id, start, end: texts.push(...textsOf(chunk)) });
  }

  const vectors: Float32Array[] = [];
  for (let at = 0; at < texts.length; at += TEXTS_A_CALL) {
    const result = await embed(texts.slice(at, at + TEXTS_A_CALL));
    if (result?.model !== scale.model) break;
    vectors.push(...result.vectors);
  }

  const done = spans.flatMap(({ id, start, end }) => {
    const vector = vectors[start];
    return vector && end <= vectors.length
      ? { id, vector, vectors: vectors.slice(start + 1, end).map(packVector) }
      : [];
  });
  // The index comes first: a chunk counts as embedded only once both writes are in.
  await index.upsert(scale.model, done);
  await store.saveVectors(scale, done);
  return done.length;
}

/** The whole chunk is for the index. Its heading and its sentences are for choosing among what the index finds. */
function textsOf(chunk: Chunk): string[] {
  const heading = chunk.headings.at(-1);
  const whole = chunkText(chunk);
  return [whole, heading ?? whole, ...chunk.sentences.map(({ text }) => (heading ? `${heading}: ${text}` : text))];
}
