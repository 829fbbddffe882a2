import { type Keys, resumePoint, sharedLength } from "../cache/keys.ts";
import { discard, type PrefixStore } from "../cache/prefix-store.ts";
import type { NativeContext } from "../native/context.ts";

/** One of the context's sequences, which holds the first `length` of `keys`. */
export type Sequence = { id: number; keys: readonly number[]; length: number; cached: boolean };

/** A sequence that has been put aside, to be taken up again. */
export type Parked = Omit<Sequence, "id"> & { state: Uint8Array<ArrayBuffer> };

export type Memory = Pick<NativeContext, "truncate" | "share" | "save" | "restore" | "cells" | "resize">;

export type SequenceOptions = {
  count: number;
  contextSize: number;
  canRewind: boolean;
  /** Keeps each sequence's cells in order, on which the last bits of its results depend. */
  isExact: boolean;
};

/** The pool of sequences. Each is opened with as much of its prompt as has been computed before. */
export class Sequences {
  readonly #memory: Memory;
  readonly #store: PrefixStore;
  readonly #options: SequenceOptions;
  readonly #open = new Set<Sequence>();
  /** The last to close stays where it is while no other is open, as the next prompt often begins like it. */
  #idle: Sequence | undefined;
  #hasGaps = false;

  constructor(memory: Memory, store: PrefixStore, options: SequenceOptions) {
    this.#memory = memory;
    this.#store = store;
    this.#options = options;
  }

  get free(): number {
    return this.#options.count - this.#open.size;
  }

  /** How many of `keys` need not be computed. */
  known(keys: Keys): number {
    return Math.max(this.#store.longest(keys), this.#closest(keys)?.length ?? 0);
  }

  /** `keys` may grow. With `cached` off, the sequence takes nothing from earlier prompts and leaves nothing to later ones. */
  open(keys: readonly number[], cached: boolean): Sequence {
    // The last token is always computed, for its logits.
    const wanted = cached ? keys.slice(0, resumePoint(keys, keys.length - 1)) : [];
    const closest = this.#closest(wanted);
    const isLive = closest !== undefined && closest.length >= this.#store.longest(wanted);
    const idle = this.#idle;
    this.#idle = undefined;
    if (idle) this.#retire(idle, isLive ? resumePoint(keys, closest.length) : 0);
    this.makeRoom(0);

    const sequence = { id: idle?.id ?? this.#freeId(), keys, length: 0, cached };
    const held = isLive
      ? closest.length
      : this.#store.recall(wanted, (state, length) => this.#restore(sequence.id, state, length));
    sequence.length = resumePoint(keys, held);
    if (isLive && !idle) this.#memory.share(closest.source.id, sequence.id, sequence.length);
    else this.#memory.truncate(sequence.id, sequence.length);
    this.#open.add(sequence);
    return sequence;
  }

  /** Stores a sequence's first `length` keys, unless the store has nearly as much. */
  keep(sequence: Sequence, length: number, common: boolean): void {
    const keys = sequence.keys.slice(0, length);
    if (!sequence.cached || !this.#store.wants(keys, common)) return;
    if (length === sequence.length) this.#store.add(keys, this.#memory.save(sequence.id), common);
    if (length === sequence.length || !this.#options.canRewind) return;
    // A file must hold nothing past the common prefix, so that is lent to a spare sequence and saved from there.
    const spare = this.#options.count;
    this.#memory.share(sequence.id, spare, length);
    this.#store.add(keys, this.#memory.save(spare), common);
    this.#memory.truncate(spare, 0);
  }

  close(sequence: Sequence): void {
    this.#open.delete(sequence);
    if (this.#open.size === 0 && sequence.cached && !this.#hasGaps) this.#idle = sequence;
    else this.#retire(sequence, 0);
    this.#hasGaps = this.#open.size > 0;
  }

  park(sequence: Sequence): Parked {
    const { id, keys, length, cached } = sequence;
    const state = this.#memory.save(id);
    this.close(Object.assign(sequence, { cached: false }));
    return { keys, length, cached, state };
  }

  /** If its state cannot be restored, it is computed again. */
  resume({ state, keys, length, cached }: Parked): Sequence {
    const sequence = Object.assign(this.open(keys, false), { cached });
    if (length > 0 && this.#restore(sequence.id, state, length)) sequence.length = length;
    discard(state);
    return sequence;
  }

  /**
   * Makes room for more tokens. It enlarges the pool of cells if need be, and closes the gaps that other sequences
   * left, into which later tokens would go before earlier ones.
   */
  makeRoom(tokens: number): void {
    const { count, contextSize, isExact } = this.#options;
    const held = [...this.#open].filter(({ length }) => length > 0);
    const needed = Math.min(
      held.reduce((sum, { length }) => sum + length, tokens),
      count * contextSize,
    );
    const mustGrow = needed > this.#memory.cells;
    const moving = mustGrow || (this.#hasGaps && isExact) ? held : [];
    this.#hasGaps = false;
    const saved = moving.map((sequence) => ({ sequence, state: this.#memory.save(sequence.id) }));
    for (const { id } of moving) this.#memory.truncate(id, 0);
    if (mustGrow) this.#memory.resize(Math.ceil(needed / contextSize) * contextSize);
    for (const { sequence, state } of saved) {
      if (!this.#memory.restore(sequence.id, state)) sequence.length = 0;
      discard(state);
    }
  }

  #restore(id: number, state: Uint8Array, length: number): boolean {
    this.makeRoom(length);
    return this.#memory.restore(id, state);
  }

  #retire(sequence: Sequence, kept: number): void {
    const isLosingMuch = sequence.length - kept >= Math.min(128, kept / 2);
    if (this.#options.canRewind && isLosingMuch) this.keep(sequence, sequence.length, false);
    this.#memory.truncate(sequence.id, kept);
  }

  /** The sequence in the context that holds most of `keys`. */
  #closest(keys: Keys): { source: Sequence; length: number } | undefined {
    const sources = this.#idle ? [this.#idle] : this.#options.canRewind ? [...this.#open] : [];
    const found = sources.flatMap((source) => {
      const length = Math.min(source.length, sharedLength(source.keys, keys));
      return source.cached && length > 0 && (this.#options.canRewind || length === source.length)
        ? { source, length }
        : [];
    });
    return found.sort((a, b) => b.length - a.length)[0];
  }

  #freeId(): number {
    const taken = new Set([...this.#open].map(({ id }) => id));
    return [...Array(this.#options.count).keys()].find((id) => !taken.has(id)) ?? 0;
  }
}
