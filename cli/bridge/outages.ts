import { setTimeout as sleep } from "node:timers/promises";
import { ApiError, PorchClient, UnreachableError } from "../../shared/client.ts";
import { warn } from "../terminal.ts";

export const RETRY_MS = 1000;
const HEALTH_MS = 5000;

/** Says when a peer goes away and when it is back, once for each outage however often it is tried. */
export class Outage {
  readonly #peer: string;
  #reason: string | undefined;

  constructor(peer: string) {
    this.#peer = peer;
  }

  began(reason: string): void {
    if (reason !== this.#reason) warn(`Waiting for ${this.#peer}: ${reason}`);
    this.#reason = reason;
  }

  ended(): void {
    if (this.#reason !== undefined) console.error(`Reached ${this.#peer}.`);
    this.#reason = undefined;
  }
}

/** Waits, or stops waiting when the signal fires. */
export function pause(signal: AbortSignal, ms = RETRY_MS): Promise<void> {
  return sleep(ms, undefined, { signal }).catch(() => {});
}

/** No answer came, or a gateway answered in the Worker's place. */
export function isWorkerDown(error: unknown): boolean {
  return error instanceof UnreachableError || (error instanceof ApiError && error.status >= 502);
}

/** Whether the Worker can take calls. It is asked with no key. */
export function workerAnswers(url: string): Promise<boolean> {
  const health = new PorchClient(url, "").health().then(
    () => true,
    () => false,
  );
  return Promise.race([health, sleep(HEALTH_MS, false, { ref: false })]);
}
