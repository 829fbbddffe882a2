import { digest } from "../ids.ts";
import type { Embedder } from "../models/embedder.ts";

const PREFIX = "example:1:";
const TEXTS_A_CALL = 64;

/**
 * The embeddings of a router's examples. Each is stored as it arrives, so an interrupted run or an edited example costs
 * only what is missing. Null if `model` stops answering.
 */
export async function embedExamples(
  kv: SyncKvStorage,
  { texts, model, embed }: { texts: string[]; model: string; embed: Embedder },
  onProgress: (embedded: number) => void,
): Promise<Float32Array[] | null> {
  const keyOf = (text: string) => PREFIX + digest(model, text);
  const known = new Map(kv.list<Float32Array>({ prefix: PREFIX }));
  const missing = [...new Set(texts)].filter((text) => !known.has(keyOf(text)));
  while (missing.length > 0) {
    onProgress(texts.length - missing.length);
    const batch = missing.splice(0, TEXTS_A_CALL);
    const answer = await embed(batch);
    if (answer?.model !== model) return null;
    for (const [index, vector] of answer.vectors.entries()) {
      const key = keyOf(batch[index] ?? "");
      known.set(key, vector);
      kv.put(key, vector);
    }
  }
  const keys = texts.map(keyOf);
  const inUse = new Set(keys);
  for (const key of known.keys()) if (!inUse.has(key)) kv.delete(key);
  return keys.flatMap((key) => known.get(key) ?? []);
}
