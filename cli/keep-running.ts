import { setTimeout as sleep } from "node:timers/promises";

const FIRST_PAUSE_SECONDS = 1;
const LAST_PAUSE_SECONDS = 60;
/** A run that lasts this long was no failure to start, so the pauses begin afresh. */
const SETTLED_MS = 30_000;

/** Runs something again whenever it ends, with pauses that double, until `stopping`. `run` gives why it ended. */
export async function keepRunning(
  run: () => Promise<string>,
  onEnd: (why: string, pauseSeconds: number) => void,
  stopping: AbortSignal,
): Promise<void> {
  let pause = FIRST_PAUSE_SECONDS;
  while (!stopping.aborted) {
    const startedAt = Date.now();
    const why = await run();
    // Ctrl-C reaches a whole process group, and the child may be the first to act on it.
    await sleep(50);
    if (stopping.aborted) return;
    if (Date.now() - startedAt >= SETTLED_MS) pause = FIRST_PAUSE_SECONDS;
    onEnd(why, pause);
    await sleep(1000 * pause, undefined, { signal: stopping }).catch(() => {});
    pause = Math.min(2 * pause, LAST_PAUSE_SECONDS);
  }
}
