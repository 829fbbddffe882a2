import { entryDir, readEntry } from "./cache.ts";
import type { LocalModel } from "./local-model.ts";
import { type PullOptions, pullModel } from "./pull.ts";
import { parseRef } from "./ref.ts";

export const MODEL_JOBS = ["chat", "embedding", "rerank"] as const;
export type ModelJob = (typeof MODEL_JOBS)[number];
/** There is no default reranker. */
export type DefaultJob = Exclude<ModelJob, "rerank">;

/** What runs when the user names no model. */
export const DEFAULT_MODELS: Record<DefaultJob, { preferred: string; fallback?: string }> = {
  chat: {
    preferred: "hf:unsloth/Qwen3-4B-Instruct-2507-GGUF:Q4_K_M",
    fallback: "hf:HuggingFaceTB/SmolLM2-135M-Instruct",
  },
  embedding: { preferred: "hf:sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2" },
};

/** With a fallback at hand, a silent network must not hold up the start. */
const QUICK_LIST_TIMEOUT_MS = 3000;

/** Pulls the default model for a job. When that cannot be had, it tells `onNotice` why and pulls the fallback. */
export async function pullDefaultModel(
  job: DefaultJob,
  { onNotice, ...options }: PullOptions & { onNotice?: (notice: string) => void } = {},
): Promise<LocalModel> {
  const { preferred, fallback } = DEFAULT_MODELS[job];
  if (!fallback) return pullModel(preferred, options);
  const quick = (await isCached(fallback)) ? { listTimeoutMs: QUICK_LIST_TIMEOUT_MS } : {};
  try {
    return await pullModel(preferred, { ...quick, ...options });
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    onNotice?.(`${error.message}\nFalling back to ${fallback}, a much smaller and weaker ${job} model.`);
    return pullModel(fallback, options);
  }
}

async function isCached(text: string): Promise<boolean> {
  const ref = parseRef(text);
  return ref.kind === "hub" && (await readEntry(entryDir(ref))) !== undefined;
}
