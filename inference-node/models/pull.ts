import { readFile, rename, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { importModel, planImport } from "../importer/import-model.ts";
import { SETTINGS_FILES, UnsupportedModel } from "../importer/plan.ts";
import { cacheDir, commitEntry, entryDir, readEntry, stagedBytes, stagingDir, withEntryLock } from "./cache.ts";
import { type DownloadOptions, download } from "./download.ts";
import { quantsIn, selectGguf } from "./gguf-parts.ts";
import { type HubFile, listHubFiles } from "./hub.ts";
import { type LocalModel, openLocalModel } from "./local-model.ts";
import { formatBytes, type OnProgress, type Progress } from "./progress.ts";
import { type HubRef, hubModelName, parseRef } from "./ref.ts";

export type PullOptions = Omit<DownloadOptions, "onBytes"> & {
  onProgress?: OnProgress;
  /** How long the hub has to list the repository's files. */
  listTimeoutMs?: number;
};

/**
 * Makes a model ready to load, downloading and importing it unless it is cached. A cached model needs no network.
 * Throws an Error whose message is written for the user.
 */
export async function pullModel(text: string, options: PullOptions = {}): Promise<LocalModel> {
  const ref = parseRef(text);
  if (ref.kind === "file") return openLocalModel(ref.path);
  try {
    const { path, name } = (await readEntry(entryDir(ref))) ?? (await fetchModel(ref, options));
    return { path, name };
  } catch (error) {
    const kept = await stagedBytes(ref);
    const resume =
      kept > 0 ? ` The ${formatBytes(kept)} already downloaded is kept, and the next run will resume.` : "";
    throw new Error(`Could not get ${text}. ${describeFailure(error)}${resume}`, { cause: error });
  }
}

function describeFailure(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (!("syscall" in error)) return error.message;
  return `The cache at ${cacheDir()} cannot be written (${error.message}). Free some space, or set PORCH_CACHE_DIR to another folder.`;
}

async function fetchModel(ref: HubRef, options: PullOptions) {
  const files = await listHubFiles(ref.repo, options.listTimeoutMs ?? 20_000);
  const weights = ref.quant ? selectGguf(files, ref.quant) : selectSafetensors(ref, files);
  const report = (step: Progress["step"], done: number, total: number) =>
    options.onProgress?.({ model: hubModelName(ref), step, done, total });

  const downloadWeights = async () => {
    const total = weights.reduce((sum, file) => sum + file.size, 0);
    const downloaded = [];
    let finished = 0;
    for (const file of weights) {
      const onBytes = (bytes: number) => report("downloading", finished + bytes, total);
      downloaded.push({
        name: basename(file.path),
        path: await download(file, stagingDir(ref), { ...options, onBytes }),
      });
      finished += file.size;
    }
    return downloaded;
  };

  const importWeights = async () => {
    // The settings come first, so that an unsupported model is refused before its weights are downloaded.
    const settings = new Map<string, string>();
    for (const file of files.filter(({ path }) => SETTINGS_FILES.includes(path))) {
      settings.set(file.path, await readFile(await download(file, stagingDir(ref), options), "utf8"));
    }
    const plan = planImport(settings);
    const sources = (await downloadWeights()).map(({ path }) => path);
    const path = join(stagingDir(ref), `import-${process.pid}`);
    await importModel(plan, sources, path, (done, total) => report("importing", done, total));
    return [{ name: `${basename(ref.repo)}-Q8_0.gguf`, path }];
  };

  const install = async () => {
    const staged = await (ref.quant ? downloadWeights() : importWeights()).catch(async (error) => {
      // No later run could finish this one, so there is nothing to resume.
      if (error instanceof UnsupportedModel) await rm(entryDir(ref), { recursive: true, force: true });
      throw error;
    });
    for (const { name, path } of staged) await rename(path, join(entryDir(ref), name));
    const names = staged.map(({ name }) => name);
    return commitEntry(ref, names);
  };

  const onWait = () => report("waiting", 0, 0);
  return withEntryLock(ref, onWait, async () => (await readEntry(entryDir(ref))) ?? install());
}

function selectSafetensors(ref: HubRef, files: HubFile[]): HubFile[] {
  const whole = files.filter(({ path }) => path === "model.safetensors");
  const weights = whole.length > 0 ? whole : files.filter(({ path }) => /^model-\d+-of-\d+\.safetensors$/.test(path));
  if (weights.length > 0) return weights;
  const quants = quantsIn(files);
  throw new Error(
    quants.length > 0
      ? `It is a GGUF repository, so name a quantization, as in hf:${ref.repo}:${quants[0]}. It has: ${quants.join(", ")}.`
      : "The repository has neither model.safetensors nor a GGUF. Choose another.",
  );
}
