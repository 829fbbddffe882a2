import { hash, randomUUID } from "node:crypto";
import { closeSync, fstatSync, futimesSync, openSync, readSync } from "node:fs";
import { glob, mkdir, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { crc32 } from "node:zlib";

// A file is four 32-bit words (the format, the number of keys, and a checksum each of keys and state), the keys, and
// llama.cpp's state. Its folder is named for the weights and the llama.cpp that made it.
const FORMAT = 0x31_56_4b_50; // "PKV1"
const HEADER_BYTES = 16;
const SUFFIX = ".prefix";
const ABANDONED_MS = 3_600_000;

export type PrefixFile = { path: string; keys: Int32Array };

/** One model's prefixes on disk. They can all be computed again, so a file that is damaged or gone is just absent. */
export class PrefixFiles {
  readonly #dir: string;
  readonly #budget: number;

  /** `budget` covers the folders beside `dir` too, which are other models'. */
  constructor(dir: string, budget: number) {
    this.#dir = dir;
    this.#budget = budget;
  }

  async list(): Promise<PrefixFile[]> {
    const found: PrefixFile[] = [];
    for await (const name of glob(`*${SUFFIX}`, { cwd: this.#dir })) {
      const path = join(this.#dir, name);
      const keys = read(path, false)?.keys;
      if (keys) found.push({ path, keys });
    }
    return found;
  }

  /** A state that fails its checksum is never handed on, since llama.cpp could crash on it. */
  state({ path }: PrefixFile): Uint8Array<ArrayBuffer> | undefined {
    return read(path, true)?.state;
  }

  /** Gives the file, and the paths of the least recently used ones that were removed to make room. */
  async write(keys: Int32Array, state: Uint8Array): Promise<{ file: PrefixFile; removed: string[] }> {
    const keyBytes = new Uint8Array(keys.buffer, keys.byteOffset, keys.byteLength);
    const header = Uint32Array.of(FORMAT, keys.length, crc32(keyBytes), crc32(state));
    const path = join(this.#dir, hash("sha256", keyBytes).slice(0, 32) + SUFFIX);
    const draft = `${path}.${randomUUID()}.tmp`;
    await mkdir(this.#dir, { recursive: true, mode: 0o700 });
    try {
      await writeFile(draft, [new Uint8Array(header.buffer), keyBytes, state], { mode: 0o600 });
      await rename(draft, path);
    } finally {
      await rm(draft, { force: true });
    }
    return { file: { path, keys }, removed: await this.#prune() };
  }

  fits(bytes: number): boolean {
    return bytes < this.#budget;
  }

  async #prune(): Promise<string[]> {
    const root = dirname(this.#dir);
    const files = [];
    for await (const name of glob([`*/*${SUFFIX}`, `*/*${SUFFIX}.*.tmp`], { cwd: root })) {
      const info = await stat(join(root, name)).catch(() => undefined);
      if (info) files.push({ path: join(root, name), size: info.size, usedAt: info.mtimeMs });
    }
    let room = this.#budget;
    const removed = files
      .sort((a, b) => b.usedAt - a.usedAt)
      .filter(({ path, size, usedAt }) => {
        if (!path.endsWith(SUFFIX)) return Date.now() - usedAt > ABANDONED_MS;
        room -= size;
        return room < 0;
      });
    await Promise.all(removed.map(({ path }) => rm(path, { force: true })));
    return removed.map(({ path }) => path);
  }
}

function read(path: string, withState: boolean): { keys: Int32Array; state?: Uint8Array<ArrayBuffer> } | undefined {
  let file: number | undefined;
  try {
    const opened = openSync(path, "r");
    file = opened;
    let left = fstatSync(opened).size;
    const take = (length: number) => {
      left -= length;
      if (left < 0) throw new Error("The file is cut short.");
      const bytes = Buffer.allocUnsafeSlow(length);
      for (let at = 0, count = 1; at < length && count > 0; at += count)
        count = readSync(opened, bytes, at, length - at, null);
      return bytes;
    };
    const [format, keyCount = 0, keySum, stateSum] = new Uint32Array(take(HEADER_BYTES).buffer);
    const keys = take(4 * keyCount);
    const state = withState ? take(left) : undefined;
    if (format !== FORMAT || crc32(keys) !== keySum || (state && crc32(state) !== stateSum)) return undefined;
    if (state) markUsed(opened);
    return { keys: new Int32Array(keys.buffer), state };
  } catch {
    return undefined;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

function markUsed(file: number): void {
  try {
    futimesSync(file, new Date(), new Date());
  } catch {
    // A read-only cache still serves.
  }
}
