/** A repository on the model hub: a GGUF quantization of it, or its safetensors when `quant` is absent. */
export type HubRef = { kind: "hub"; repo: string; quant?: string };

export type ModelRef = HubRef | { kind: "file"; path: string };

// Each part starts with a word character, so none can be "..": the parts become folders in the cache.
const HUB_REF = /^hf:(\w[\w.-]{0,95}\/\w[\w.-]{0,95})(?::(\w[\w.-]{0,63}))?$/;

/** Reads a GGUF path, `hf:owner/repo:QUANT` or `hf:owner/repo`. */
export function parseRef(text: string): ModelRef {
  if (text !== "" && !/^(hf|https?):/i.test(text)) return { kind: "file", path: text };
  const [, repo, quant] = HUB_REF.exec(text) ?? [];
  if (!repo) {
    throw new Error(`"${text}" is not a model reference. Give a GGUF's path, hf:owner/repo:QUANT or hf:owner/repo.`);
  }
  return { kind: "hub", repo, quant: quant?.toUpperCase() };
}

/** The name under which the node serves a hub model. */
export function hubModelName({ repo, quant }: HubRef): string {
  return quant ? `${repo}:${quant}` : repo;
}
