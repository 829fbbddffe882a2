import { mkdir, open, rm } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { hashFile, sizeOf } from "./files.ts";
import { describeNetworkError, describeStatus, type HubFile, requestHubFile } from "./hub.ts";

export type DownloadOptions = {
  /** Called with the number of the file's bytes that are on disk. */
  onBytes?: (bytes: number) => void;
  /** How long the hub may send nothing before the connection is dropped and made again. */
  stallMs?: number;
  retryDelayMs?: number;
};

/** Attempts in a row that may get no further before a download gives up. */
const FRUITLESS_ATTEMPTS = 3;

/** A failure that another attempt may get past. */
class Interruption extends Error {}

/**
 * Downloads a file into `dir` and returns its path once its hash matches. The file is named by that hash, so a
 * later call resumes it, and a file that changed on the hub is never joined to the start of its older version.
 */
export async function download(file: HubFile, dir: string, options: DownloadOptions = {}): Promise<string> {
  if (!/^[0-9a-f]{40,64}$/.test(file.hash.hex)) {
    throw new Error(`The hub gave no hash for ${file.path}, so it cannot be checked. Try another HF_ENDPOINT.`);
  }
  await mkdir(dir, { recursive: true });
  const path = join(dir, file.hash.hex);
  const resumed = Boolean(await sizeOf(path));
  await fill(file, path, options);
  const { algorithm, hex } = file.hash;
  if ((await hashFile(path, algorithm, algorithm === "sha1" ? `blob ${file.size}\0` : "")) === hex) return path;

  await rm(path);
  // The damage may be in the bytes kept from an earlier run.
  if (resumed) return download(file, dir, options);
  throw new Error(
    `${file.path} does not match its published hash, and was discarded. Run the command again; if it repeats, check HF_ENDPOINT and any proxy.`,
  );
}

async function fill(file: HubFile, path: string, options: DownloadOptions): Promise<void> {
  let furthest = (await sizeOf(path)) ?? -1;
  let fruitless = 0;
  while (furthest < file.size) {
    let failure = "the connection closed early";
    try {
      await transfer(file, path, options);
    } catch (error) {
      if (!(error instanceof Interruption)) throw error;
      failure = error.message;
    }
    const size = (await sizeOf(path)) ?? -1;
    fruitless = size > furthest ? 0 : fruitless + 1;
    furthest = Math.max(furthest, size);
    if (fruitless === FRUITLESS_ATTEMPTS) {
      throw new Error(`The download of ${file.path} stopped (${failure}). Check the network and try again.`);
    }
    if (fruitless > 0) await sleep((options.retryDelayMs ?? 1000) * fruitless);
  }
}

/** One request, appended to what is already on disk. */
async function transfer(file: HubFile, path: string, { onBytes, stallMs = 30_000 }: DownloadOptions): Promise<void> {
  const connection = new AbortController();
  const stall = setTimeout(() => connection.abort(new Error(`no data for ${stallMs / 1000} s`)), stallMs);
  const interrupted = (error: unknown): never => {
    throw new Interruption(describeNetworkError(error));
  };
  try {
    const kept = (await sizeOf(path)) ?? 0;
    const response = await requestHubFile(file, kept, connection.signal).catch(interrupted);
    if (response.status === 429 || response.status >= 500) throw new Interruption(`HTTP ${response.status}`);
    if (!response.ok || !response.body) throw new Error(describeStatus(response.status));

    // A server that ignores Range answers 200 with the whole file.
    let size = response.status === 206 ? kept : 0;
    const reader = response.body.getReader();
    const output = await open(path, size > 0 ? "a" : "w");
    try {
      // Stopping past the listed size keeps an endless body from filling the disk; the hash then refuses it.
      while (size <= file.size) {
        const { done, value } = await reader.read().catch(interrupted);
        if (done) break;
        await output.appendFile(value);
        stall.refresh();
        size += value.length;
        onBytes?.(Math.min(size, file.size));
      }
      await output.sync();
    } finally {
      await output.close();
    }
  } finally {
    clearTimeout(stall);
    connection.abort();
  }
}
