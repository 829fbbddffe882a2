import { glob, mkdir, readdir, rm } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import lockfile from "proper-lockfile";
import { z } from "zod";
import { readRecord, sizeOf, writeRecord } from "./files.ts";
import { type HubRef, hubModelName, parseRef } from "./ref.ts";

const MANIFEST = "porch-model.json";
/** Holds the version of the importer's output: a change makes every model import again. */
const IMPORTED = "imported-v1";

const CachedFile = z.object({ name: z.string(), size: z.number() });
const Manifest = z.object({ version: z.literal(1), name: z.string(), files: z.tuple([CachedFile], CachedFile) });

/** A complete model in the cache. `path` is its GGUF, or the first part of a split one. */
export type CachedModel = { path: string; name: string; bytes: number };

/** `$PORCH_CACHE_DIR`, else `$XDG_CACHE_HOME/porch`, else `~/.cache/porch`. */
export function cacheDir(): string {
  const { PORCH_CACHE_DIR, XDG_CACHE_HOME } = process.env;
  return resolve(PORCH_CACHE_DIR || join(XDG_CACHE_HOME || join(homedir(), ".cache"), "porch"));
}

/** The folder of one model. It counts as cached only once it has a manifest, which is written last. */
export function entryDir(ref: HubRef): string {
  return join(cacheDir(), "models", ref.repo, ref.quant ?? IMPORTED);
}

/** Where a model's unfinished downloads wait to be resumed. */
export function stagingDir(ref: HubRef): string {
  return join(entryDir(ref), "staging");
}

/** The model in `dir`, if its manifest is there and every file has its recorded size. */
export async function readEntry(dir: string): Promise<CachedModel | undefined> {
  const manifest = await readRecord(join(dir, MANIFEST), Manifest);
  if (!manifest) return undefined;
  let bytes = 0;
  for (const { name, size } of manifest.files) {
    if ((await sizeOf(join(dir, name))) !== size) return undefined;
    bytes += size;
  }
  return { path: join(dir, manifest.files[0].name), name: manifest.name, bytes };
}

/** Marks the named files, already in the model's folder, as a complete model, and drops its downloads. */
export async function commitEntry(ref: HubRef, names: string[]): Promise<CachedModel> {
  const dir = entryDir(ref);
  const files = await Promise.all(names.map(async (name) => ({ name, size: await sizeOf(join(dir, name)) })));
  await writeRecord(join(dir, MANIFEST), { version: 1, name: hubModelName(ref), files });
  await rm(stagingDir(ref), { recursive: true, force: true });
  const model = await readEntry(dir);
  if (!model) throw new Error(`Its files disappeared from ${dir}. Run the command again.`);
  return model;
}

/** How much of an unfinished download is on disk. */
export async function stagedBytes(ref: HubRef): Promise<number> {
  const names = await readdir(stagingDir(ref)).catch(() => []);
  const sizes = await Promise.all(names.map((name) => sizeOf(join(stagingDir(ref), name))));
  return sizes.reduce((sum: number, size) => sum + (size ?? 0), 0);
}

/** Runs `work` as the only process that changes this model's folder. A killed holder's lock expires by itself. */
export async function withEntryLock<T>(ref: HubRef, onWait: () => void, work: () => Promise<T>): Promise<T> {
  const dir = entryDir(ref);
  await mkdir(dirname(dir), { recursive: true });
  for (;;) {
    // A lock lost while the machine slept need not stop the work: a file is hashed before it is used.
    const release = await lockfile.lock(dir, { realpath: false, stale: 15_000, onCompromised() {} }).catch((error) => {
      if (error.code !== "ELOCKED") throw error;
    });
    if (release) return work().finally(() => release().catch(() => {}));
    onWait();
    await sleep(250);
  }
}

/** Every complete model in the cache, by name. */
export async function listModels(): Promise<CachedModel[]> {
  const root = join(cacheDir(), "models");
  const models: CachedModel[] = [];
  for await (const manifest of glob(`*/*/*/${MANIFEST}`, { cwd: root })) {
    const model = await readEntry(join(root, dirname(manifest)));
    if (model) models.push(model);
  }
  return models.sort((a, b) => a.name.localeCompare(b.name));
}

/** Deletes a hub model, or its unfinished download, from the cache. It never deletes a file of the user's own. */
export async function removeModel(text: string): Promise<void> {
  const ref = parseRef(text);
  const hint = "`porch models list` shows what is there.";
  if (ref.kind === "file") throw new Error(`Only an hf: reference can be removed from the cache, not ${text}. ${hint}`);
  const dir = entryDir(ref);
  if (!(await readdir(dir).catch(() => undefined))) throw new Error(`${text} is not in the cache. ${hint}`);
  const refuse = () => {
    throw new Error(`Another process is downloading ${text}. Stop it, then run the command again.`);
  };
  await withEntryLock(ref, refuse, () => rm(dir, { recursive: true, force: true }));
}
