import { ApiError } from "../api-error.ts";

/** Runs tasks one at a time, in order of arrival, and refuses more than `capacity` waiting ones. */
export class Queue {
  readonly #capacity: number;
  readonly #waiting = new Set<() => void>();
  #running = false;

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  /** The running task and those that wait. */
  get size(): number {
    return this.#waiting.size + Number(this.#running);
  }

  /** Throws a 429 when a task would be refused now. */
  assertRoom(): void {
    if (this.#waiting.size < this.#capacity) return;
    throw new ApiError(429, "queue_full", `${this.#capacity} requests are already waiting. Try again shortly.`);
  }

  /** A task whose signal aborts while it waits gives up its place and never runs. */
  async run<T>(signal: AbortSignal, task: () => Promise<T>): Promise<T> {
    signal.throwIfAborted();
    this.assertRoom();
    if (this.#running) await this.#turn(signal);
    this.#running = true;
    try {
      return await task();
    } finally {
      const [next] = this.#waiting;
      if (next) next();
      else this.#running = false;
    }
  }

  #turn(signal: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const start = () => {
        this.#waiting.delete(start);
        signal.removeEventListener("abort", abandon);
        resolve();
      };
      const abandon = () => {
        this.#waiting.delete(start);
        reject(signal.reason);
      };
      this.#waiting.add(start);
      signal.addEventListener("abort", abandon, { once: true });
    });
  }
}
