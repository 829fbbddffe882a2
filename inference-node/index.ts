export { type CachedModel, cacheDir, listModels, removeModel } from "./models/cache.ts";
export { DEFAULT_MODELS, type ModelJob, pullDefaultModel } from "./models/defaults.ts";
export type { LocalModel } from "./models/local-model.ts";
export { formatBytes, type OnProgress, type Progress } from "./models/progress.ts";
export { pullModel } from "./models/pull.ts";
export { type RunningNode, startNode } from "./node.ts";
