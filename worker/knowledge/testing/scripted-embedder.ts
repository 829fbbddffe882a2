import type { Embedder } from "../../models/embedder.ts";

const DIMENSIONS = 256;

/**
 * Embeds a text as the bag of its longer words. `meanings` gives words that it takes for others, and
 * `bias` makes all texts alike, as some real models do.
 */
export function scriptedEmbedder(model: string, meanings: Record<string, string> = {}, bias = 0): Embedder {
  const unit = (vector: Float32Array) => {
    const length = Math.hypot(...vector) || 1;
    return vector.map((value) => value / length);
  };
  const embed = (text: string) => {
    const bag = new Float32Array(DIMENSIONS);
    for (const word of text.toLowerCase().match(/\p{L}{4,}/gu) ?? []) {
      const letters = [...(meanings[word] ?? word)];
      bag[1 + letters.reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % (DIMENSIONS - 1), 7)] = 1;
    }
    return unit(unit(bag).fill(bias, 0, 1));
  };
  return async (texts) => ({ model, vectors: texts.map(embed) });
}
