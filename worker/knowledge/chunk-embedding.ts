import type { Embedder } from "../models/embedder.ts";
import type { ChunkStore } from "./chunk-store.ts";
import { type Chunk, chunkText } from "./chunks.ts";
import type { ChunkIndex, Entry } from "./indexes/vector-index.ts";
import type { SearchLanguage } from "./language.ts";
import { centroid, cosine, packVector } from "./vectors.ts";

const TEXTS_A_CALL = 32;
const TEXTS_A_ROUND = 384;
const OPENING_CHARS = 600;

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
  { embed, index, store }: { embed: Embedder; index: ChunkIndex; store: ChunkStore },
): Promise<number> {
  const texts = new Set<string>();
  const taken: { id: string; own: string[] }[] = [];
  for (const chunk of chunks) {
    if (texts.size >= TEXTS_A_ROUND) break;
    const own = textsOf(chunk);
    taken.push({ id: chunk.id, own });
    for (const text of own) texts.add(text);
  }

  const packed = new Map<string | undefined, string>();
  for (const waiting = [...texts]; waiting.length > 0; ) {
    const some = waiting.splice(0, TEXTS_A_CALL);
    const result = await embed(some);
    if (result?.model !== scale.model) break;
    for (const [at, vector] of result.vectors.entries()) packed.set(some[at], packVector(vector));
  }

  const done = taken.flatMap(({ id, own }) => {
    const vectors = own.flatMap((text) => packed.get(text) ?? []);
    return vectors.length === own.length ? { id, vectors } : [];
  });
  if (done.length === 0) return 0;
  await store.saveVectors(scale, done);
  await index.add(scale.model, done.map(entryOf));
  return done.length;
}

/** A chunk is indexed by the mean of its sentences, so any index can be filled from D1 with no model. */
export const entryOf = ({ id, vectors }: { id: string; vectors: string[] }): Entry => ({
  id,
  vector: centroid(vectors.slice(1)),
});

/** The heading, or the chunk's opening for want of one, and then each sentence. */
function textsOf(chunk: Chunk): string[] {
  const heading = chunk.headings.at(-1);
  return [
    heading ?? chunkText(chunk).slice(0, OPENING_CHARS),
    ...chunk.sentences.map(({ text }) => (heading ? `${heading}: ${text}` : text)),
  ];
}
