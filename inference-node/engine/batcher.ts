import { isDeepStrictEqual } from "node:util";
import { batchEnd, isWide, tokenOf, WIDE_BATCH } from "../cache/keys.ts";
import type { BatchCosts } from "../decoding/guesser.ts";
import type { Move } from "../decoding/guide.ts";
import type { NativeContext, Run } from "../native/context.ts";
import { Admission } from "./admission.ts";
import type { Job } from "./job.ts";
import type { Sequence, SequenceOptions, Sequences } from "./sequences.ts";

export const MAX_BATCH = 512;
/** A batch cannot be interrupted, so its length bounds the wait of a disconnect, a stream and another model. */
const BATCH_MS = 400;
/** Short requests go first in all but one of this many steps. */
const FAIR_TURN = 8;

export type BatcherOptions = SequenceOptions & { costs: BatchCosts };

/** A job's part of a batch: its next `count` tokens, and then any guesses. */
type Share = { job: Job; sequence: Sequence; count: number; guesses: Move[] };

/** Continuous batching: each step computes the next tokens of every request that has a sequence. */
export class Batcher {
  readonly #context: Pick<NativeContext, "decode" | "logits" | "truncate">;
  readonly #sequences: Sequences;
  readonly #admission: Admission;
  readonly #options: BatcherOptions;
  #chunk = WIDE_BATCH;
  #steps = 0;

  constructor(
    context: Pick<NativeContext, "decode" | "logits" | "truncate">,
    sequences: Sequences,
    options: BatcherOptions,
  ) {
    this.#context = context;
    this.#sequences = sequences;
    this.#admission = new Admission(sequences, options.canRewind);
    this.#options = options;
  }

  get busy(): boolean {
    return this.#admission.waiting.size + this.#admission.seated.size > 0;
  }

  add(job: Job): void {
    this.#admission.waiting.add(job);
  }

  remove(job: Job): void {
    this.#admission.remove(job);
  }

  removeAll(): void {
    for (const job of [...this.#admission.waiting, ...this.#admission.seated]) this.remove(job);
  }

  /** A failure of llama.cpp's is thrown, since the context cannot be trusted after it. */
  step(): void {
    this.#admission.admit();
    this.#sequences.makeRoom(MAX_BATCH);
    for (const job of this.#admission.seated) this.#keepMarked(job);
    const shares = this.#plan();
    const runs = shares.map(runOf);
    const [start, size] = [performance.now(), runs.reduce((sum, { tokens }) => sum + tokens.length, 0)];
    this.#context.decode(runs);
    if (size >= WIDE_BATCH) {
      const fitting = Math.floor((BATCH_MS * size) / (performance.now() - start));
      this.#chunk = Math.max(WIDE_BATCH, Math.min(fitting, MAX_BATCH - WIDE_BATCH));
    }

    let offset = 0;
    for (const [index, share] of shares.entries()) {
      share.sequence.length += share.count;
      this.#keepMarked(share.job);
      if (share.sequence.length === share.sequence.keys.length) this.#choose(share, offset);
      offset += runs[index]?.tokens.length ?? 0;
    }
  }

  #plan(): Share[] {
    const { isExact, canRewind, costs } = this.#options;
    const seated = [...this.#admission.seated].flatMap((job) => (job.sequence ? { job, sequence: job.sequence } : []));
    const left = ({ sequence }: { sequence: Sequence }) => sequence.keys.length - sequence.length;
    const isReading = ({ job, sequence }: (typeof seated)[number]) => sequence.length < job.generation.promptTokens;
    const hurries = ++this.#steps % FAIR_TURN !== 0 && seated.some(({ job }) => job.isShort);
    const ready = hurries ? seated.filter((one) => one.job.isShort || !isReading(one)) : seated;
    // A routing call must not wait while a long prompt is read, even for an answer as short as its own.
    if (hurries) ready.sort((a, b) => left(a) - left(b));
    const shareOf = ({ job, sequence }: (typeof seated)[number], room: number): Share => {
      const stop = Math.min(sequence.length + room, ...(canRewind ? [] : job.marks.map(({ at }) => at)));
      return { job, sequence, count: batchEnd(sequence.keys, sequence.length, stop) - sequence.length, guesses: [] };
    };

    // A wide run is a batch by itself, and takes turns with the rest.
    const wide = ready.filter(({ sequence }) => isWide(sequence.keys[sequence.length]));
    const narrow = ready.filter((one) => !wide.includes(one));
    const hasShort = (group: typeof seated) => hurries && group.some(({ job }) => job.isShort);
    const isWideTurn =
      narrow.length === 0 || (hasShort(wide) === hasShort(narrow) ? this.#steps % 2 === 0 : hasShort(wide));
    if (wide[0] && isWideTurn) return [shareOf(wide[0], this.#chunk)];

    let room = isExact ? WIDE_BATCH - 1 : this.#chunk;
    const shares: Share[] = [];
    for (const one of narrow.sort((a, b) => Number(isReading(a)) - Number(isReading(b)))) {
      if (room === 0) break;
      const share = shareOf(one, room);
      room -= share.count;
      // Among other requests a batch's overhead is already shared, and a wrong guess would leave a gap in the cache.
      if (canRewind && seated.length === 1 && share.count === left(one))
        share.guesses = one.job.generation.draft(costs, room, share.count === 1);
      shares.push(share);
    }
    return shares;
  }

  #keepMarked(job: Job): void {
    const { sequence } = job;
    if (!sequence) return;
    for (const { at, common } of job.marks) if (at <= sequence.length) this.#sequences.keep(sequence, at, common);
    job.marks = job.marks.filter(({ at }) => at > sequence.length);
  }

  /** Picks the next tokens, and goes on for as long as they are the ones that were guessed. */
  #choose({ job, sequence, count, guesses }: Share, offset: number): void {
    let accepted = 0;
    try {
      for (const guess of [...guesses, undefined]) {
        const tokens = job.generation.advance(this.#context.logits(offset + count - 1 + accepted));
        if (!isDeepStrictEqual(tokens, guess?.tokens)) break;
        accepted += tokens.length;
      }
      job.drafts.draftedTokens += guesses.reduce((sum, { tokens }) => sum + tokens.length, 0);
      job.drafts.acceptedTokens += accepted;
      job.report();
    } catch (error) {
      job.fail(error);
      job.generation.finishReason = "stop";
    }
    sequence.length += accepted;
    if (guesses.length > 0) this.#context.truncate(sequence.id, sequence.length);
    if (job.generation.finishReason) this.remove(job);
  }
}

function runOf({ sequence: { id, keys, length }, count, guesses }: Share): Run {
  const tokens = keys.slice(length, length + count).map(tokenOf);
  const outputs = length + count === keys.length ? [count - 1] : [];
  for (const guess of guesses) outputs.push(tokens.push(...guess.tokens) - 1);
  return { sequence: id, position: length, tokens, outputs };
}
