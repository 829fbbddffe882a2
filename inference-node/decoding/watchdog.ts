import { Worker } from "node:worker_threads";

const LIMIT_SECONDS = 5;

const WATCH = `
const { workerData: calls } = require("node:worker_threads");
let [last, seconds] = [0, 0];
setInterval(() => {
  const now = Atomics.load(calls, 0);
  seconds = now === last && now % 2 !== 0 ? seconds + 1 : 0;
  last = now;
  if (seconds < ${LIMIT_SECONDS}) return;
  require("node:fs").writeSync(2, "FATAL ERROR: a request's grammar took over ${LIMIT_SECONDS} s for one token.\\n");
  process.kill(process.pid, "SIGKILL");
}, 1000);`;

/** Odd during a call. */
let calls: Int32Array | undefined;

/**
 * An ambiguous grammar takes llama.cpp exponential time, in calls that cannot be interrupted. One that hangs ends
 * the engine, from another thread, so that the server can start it again.
 */
export function watched<T>(call: () => T): T {
  if (!calls) {
    calls = new Int32Array(new SharedArrayBuffer(4));
    new Worker(WATCH, { eval: true, workerData: calls, execArgv: [] }).unref();
  }
  Atomics.add(calls, 0, 1);
  try {
    return call();
  } finally {
    Atomics.add(calls, 0, 1);
  }
}
