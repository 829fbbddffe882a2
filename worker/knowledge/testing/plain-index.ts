import type { ChunkIndex } from "../indexes/vector-index.ts";

/** The plainest exact index, in memory: what the real ones are held to. */
export function plainIndex(): ChunkIndex {
  const vectors = new Map<string, { model: string; vector: Float32Array }>();
  return {
    async add(model, entries) {
      for (const { id, vector } of entries) vectors.set(id, { model, vector });
    },
    async nearest(model, query, k) {
      return [...vectors]
        .filter(([, held]) => held.model === model)
        .map(([id, { vector }]) => ({
          id,
          cosine: vector.reduce((sum, value, at) => sum + value * (query[at] ?? 0), 0),
        }))
        .sort((a, b) => b.cosine - a.cosine)
        .slice(0, k)
        .map(({ id }) => id);
    },
  };
}
