/** Unit-length vectors, in the order of their texts. */
export interface Embeddings {
  /** Identifies the model's weights. Vectors with different `model`s must never be compared. */
  model: string;
  vectors: Float32Array[];
}

/** Embeds texts, or gives `null` when no embedding model can be reached. It never throws. */
export type Embedder = (texts: string[]) => Promise<Embeddings | null>;
