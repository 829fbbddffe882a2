import { messageOf } from "../api-error.ts";
import { type Keys, sharedLength } from "./keys.ts";
import type { PrefixFile, PrefixFiles } from "./prefix-files.ts";

type State = Uint8Array<ArrayBuffer>;

/** A sequence's state after `keys`, in memory or in a file. `common` if it is on disk or bound for it. */
type Entry = { keys: Int32Array; common: boolean; state?: State; file?: PrefixFile; writing?: Promise<void> };

export type StoreOptions = {
  ramBytes: number;
  /** Whether a state can be cut back to any of its prefixes. */
  canRewind: boolean;
  files?: PrefixFiles;
  warn(message: string): void;
};

const MAX_IN_MEMORY = 32;
const MIN_USEFUL = 16;
/** Copying a token's state takes about this share of computing it. */
const COPY_COST = 1 / 50;

/** Frees a state now. Left to the collector, hundreds of megabytes of them would pile up first. */
export const discard = (state: State): void => void state.buffer.transfer(0);

/** The states of earlier prompts: any in memory, within a budget, and the common ones on disk. */
export class PrefixStore {
  readonly #options: StoreOptions;
  /** The least recently used comes first. */
  readonly #entries = new Set<Entry>();
  #hasWarned = false;

  constructor(options: StoreOptions, known: PrefixFile[] = []) {
    this.#options = options;
    for (const file of known) this.#entries.add({ keys: file.keys, common: true, file });
  }

  /** How many of `keys` a state after `held` can stand for. */
  usable(held: Keys, keys: Keys): number {
    const shared = sharedLength(held, keys);
    return this.#options.canRewind || shared === held.length ? shared : 0;
  }

  /** The length of the longest prefix of `keys` that is stored. */
  longest(keys: Keys): number {
    return this.#best(keys)?.length ?? 0;
  }

  /** Hands the state that holds that prefix to `restore`, and gives its length, or 0 if none could be restored. */
  recall(keys: Keys, restore: (state: State, tokens: number) => boolean): number {
    for (let best = this.#best(keys); best; best = this.#best(keys)) {
      const { entry, length } = best;
      const state = entry.state ?? (entry.file && this.#options.files?.state(entry.file));
      const isRestored = state !== undefined && restore(state, entry.keys.length);
      if (state && state !== entry.state) discard(state);
      this.#entries.delete(entry);
      if (!isRestored) continue;
      this.#entries.add(entry);
      return length;
    }
    return 0;
  }

  /** Whether a state after `keys` would add enough to what is stored, or for a common one, to what is on disk. */
  wants(keys: Keys, common: boolean): boolean {
    const covered = this.#best(keys, common)?.length ?? 0;
    return keys.length - covered >= Math.min(common ? 64 : 128, Math.max(MIN_USEFUL, covered / 2));
  }

  add(keys: Keys, state: State, common: boolean): void {
    const entry: Entry = { keys: Int32Array.from(keys), common, state };
    for (const other of this.#entries) {
      if (!other.common && this.usable(keys, other.keys) === other.keys.length) this.#drop(other);
    }
    this.#entries.add(entry);
    if (common && this.#options.files?.fits(state.length))
      entry.writing = this.#write(this.#options.files, entry, state);

    const held = [...this.#entries].filter((other) => other.state && !other.writing).reverse();
    let room = this.#options.ramBytes;
    // Without a disk, common prefixes stay here, and are the last to go.
    for (const [rank, other] of held.sort((a, b) => Number(b.common) - Number(a.common)).entries()) {
      const bytes = other.state?.length ?? 0;
      if (bytes > room || rank >= MAX_IN_MEMORY) this.#drop(other);
      else room -= bytes;
    }
  }

  /** Waits for the files that are being written, and frees the rest. */
  async close(): Promise<void> {
    await Promise.all([...this.#entries].map(({ writing }) => writing));
    for (const entry of this.#entries) this.#drop(entry);
  }

  #best(keys: Keys, onlyCommon = false): { entry: Entry; length: number } | undefined {
    let best: { entry: Entry; length: number; worth: number } | undefined;
    for (const entry of this.#entries) {
      const length = onlyCommon && !entry.common ? 0 : this.usable(entry.keys, keys);
      const worth = length - COPY_COST * entry.keys.length;
      if (length >= MIN_USEFUL && worth > (best?.worth ?? 0)) best = { entry, length, worth };
    }
    return best;
  }

  async #write(files: PrefixFiles, entry: Entry, state: State): Promise<void> {
    try {
      const { file, removed } = await files.write(entry.keys, state);
      // From here the operating system's page cache holds it, and gives the memory back when that is needed.
      Object.assign(entry, { file, state: undefined });
      discard(state);
      for (const other of this.#entries) if (other.file && removed.includes(other.file.path)) this.#drop(other);
    } catch (error) {
      if (!this.#hasWarned) this.#options.warn(`Prompt prefixes will not survive a restart: ${messageOf(error)}`);
      this.#hasWarned = true;
    }
    entry.writing = undefined;
  }

  #drop(entry: Entry): void {
    this.#entries.delete(entry);
    if (entry.state) discard(entry.state);
  }
}
