import { sharedLength } from "../cache/keys.ts";
import type { Job } from "./job.ts";
import type { Sequences } from "./sequences.ts";

/** A request waits for another to compute their common prefix, if that saves at least this many tokens. */
const WORTH_WAITING = 32;
/** After this many have gone ahead of the oldest request, it goes next. */
const MAX_OVERTAKES = 8;
/** An answer that had to insist on its turn keeps its sequence for this many tokens. */
const PROTECTED_TOKENS = 32;
/** Each holds a copy of its state in memory. */
const MAX_PARKED = 3;

/** Decides which waiting requests get a sequence. */
export class Admission {
  /** The oldest comes first. */
  waiting = new Set<Job>();
  readonly seated = new Set<Job>();
  readonly #sequences: Sequences;
  readonly #canRewind: boolean;
  #overtakes = 0;
  #protected: { job: Job; until: number } | undefined;

  constructor(sequences: Sequences, canRewind: boolean) {
    this.#sequences = sequences;
    this.#canRewind = canRewind;
  }

  /** Seats all that can be, short requests first. */
  admit(): void {
    const [oldest] = this.waiting;
    const isOverdue = (job: Job) => job === oldest && this.#overtakes >= MAX_OVERTAKES;
    const rank = (job: Job) => (isOverdue(job) ? 0 : job.isShort ? 1 : job.parked ? 2 : 3);
    for (const job of [...this.waiting].sort((a, b) => rank(a) - rank(b))) {
      const displaced = this.#sequences.free > 0 ? undefined : this.#displaceable(job);
      if ((this.#sequences.free === 0 && !displaced) || this.#awaitsPrefix(job)) continue;
      if (displaced) this.#park(displaced);
      job.seat(
        job.parked ? this.#sequences.resume(job.parked) : this.#sequences.open(job.generation.keys, job.usesCache),
      );
      this.waiting.delete(job);
      this.seated.add(job);
      if (isOverdue(job)) this.#protected = { job, until: job.generation.keys.length + PROTECTED_TOKENS };
      this.#overtakes = job === oldest ? 0 : this.#overtakes + 1;
    }
  }

  remove(job: Job): void {
    if (!this.waiting.delete(job) && !this.seated.delete(job)) return;
    if (job.sequence) this.#sequences.close(job.sequence);
    job.dispose();
  }

  /** When no sequence is free, the newest long answer gives way to a short one. */
  #displaceable(job: Job): Job | undefined {
    if (!job.isShort || [...this.waiting].filter(({ parked }) => parked).length >= MAX_PARKED) return undefined;
    const isProtected = (other: Job) =>
      other === this.#protected?.job && other.generation.keys.length < this.#protected.until;
    return [...this.seated].findLast((other) => !other.isShort && !isProtected(other));
  }

  #park(job: Job): void {
    job.parked = job.sequence && this.#sequences.park(job.sequence);
    job.sequence = undefined;
    this.seated.delete(job);
    this.waiting = new Set([job, ...this.waiting]);
  }

  #awaitsPrefix({ generation, usesCache, parked }: Job): boolean {
    if (!usesCache || parked) return false;
    const keys = generation.keys.slice(0, -1);
    const known = this.#sequences.known(keys);
    return [...this.seated].some(({ sequence, marks }) => {
      const shared = sequence?.cached ? sharedLength(sequence.keys, keys) : 0;
      if (shared - Math.max(known, sequence?.length ?? 0) < WORTH_WAITING) return false;
      if (!this.#canRewind && !marks.some(({ at }) => at === shared)) marks.push({ at: shared, common: false });
      return true;
    });
  }
}
