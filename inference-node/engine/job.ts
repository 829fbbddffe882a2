import { discard } from "../cache/prefix-store.ts";
import type { Generation } from "./generation.ts";
import type { Completion, Outlet } from "./protocol.ts";
import type { Parked, Sequence } from "./sequences.ts";

/** An answer goes ahead of long ones for its first this many tokens, if its limit is no more than twice that. */
const SHORT_ANSWER = 128;

/** A place in the prompt whose state is to be stored. `common` if it may go to disk. */
export type Mark = { at: number; common: boolean };

export type JobParts = {
  generation: Generation;
  outlet: Outlet<Completion>;
  marks: Mark[];
  streams: boolean;
  usesCache: boolean;
  isStructured: boolean;
  dispose(): void;
};

/** A chat request, from its acceptance to its last token. */
export class Job {
  readonly generation: Generation;
  readonly usesCache: boolean;
  readonly drafts = { draftedTokens: 0, acceptedTokens: 0 };
  marks: Mark[];
  sequence: Sequence | undefined;
  parked: Parked | undefined;
  readonly #parts: JobParts;
  readonly #acceptedAt = performance.now();
  #start: { at: number; cachedTokens: number } | undefined;
  #answeringAt: number | undefined;

  constructor(parts: JobParts) {
    this.#parts = parts;
    this.generation = parts.generation;
    this.usesCache = parts.usesCache;
    this.marks = parts.marks;
  }

  /** A structured answer is taken to be short until it proves otherwise. */
  get isShort(): boolean {
    const { maxTokens, counts } = this.generation;
    return counts.completionTokens < SHORT_ANSWER && (maxTokens <= 2 * SHORT_ANSWER || this.#parts.isStructured);
  }

  seat(sequence: Sequence): void {
    this.sequence = sequence;
    this.parked = undefined;
    this.#start ??= { at: performance.now(), cachedTokens: Math.min(sequence.length, this.generation.promptTokens) };
  }

  /** Sends what the model has added, and the result if that was all. */
  report(): void {
    const { outlet, streams } = this.#parts;
    const { writer, finishReason, promptTokens, counts } = this.generation;
    const now = performance.now();
    this.#answeringAt ??= now;
    const delta = streams || finishReason ? writer.take() : undefined;
    if (delta) outlet.progress({ delta });
    if (!finishReason) return;
    const { at = now, cachedTokens = 0 } = this.#start ?? {};
    const times = {
      queueMs: at - this.#acceptedAt,
      promptMs: this.#answeringAt - at,
      completionMs: now - this.#answeringAt,
    };
    outlet.finish({ finishReason, promptTokens, cachedTokens, ...counts, ...this.drafts, ...times });
  }

  fail(error: unknown): void {
    this.#parts.outlet.fail(error);
  }

  dispose(): void {
    if (this.parked) discard(this.parked.state);
    this.#parts.dispose();
  }
}
