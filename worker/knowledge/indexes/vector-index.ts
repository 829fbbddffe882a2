/** A chunk's place in an embedding model's space, as a unit vector. */
export interface Entry {
  id: string;
  vector: Float32Array;
}

/**
 * The chunk vectors of one tenant's use-case, kept apart by model. A write may take minutes to show, so callers
 * drop the ids whose chunk is gone. Every call is safe to repeat.
 */
export interface VectorIndex {
  readonly name: string;
  upsert(model: string, entries: Entry[]): Promise<void>;
  remove(model: string, ids: string[]): Promise<void>;
  has(model: string, id: string): Promise<boolean>;
  /** The ids of the `k` chunks nearest to `vector`, nearest first. `k` is at most 100. */
  nearest(model: string, vector: Float32Array, k: number): Promise<string[]>;
}

/** A collection's index as search uses it. It never throws: an index that fails finds nothing. */
export interface ChunkIndex {
  add(model: string, entries: Entry[]): Promise<void>;
  nearest: VectorIndex["nearest"];
}
