import { spawn } from "node:child_process";
import { constants } from "node:os";

/** @type {NodeJS.Signals[]} */
const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];

/**
 * Runs a program to its end and gives its exit status as a shell would. A signal to stop is passed on to it,
 * and this process then exits with it.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions} options
 * @returns {Promise<number>}
 */
export function run(program, args, options) {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, { stdio: "inherit", ...options });
    /** @type {NodeJS.Signals | undefined} */
    let received;
    /** @param {NodeJS.Signals} signal */
    const forward = (signal) => {
      received = signal;
      child.kill(signal);
    };
    for (const signal of STOP_SIGNALS) process.on(signal, forward);
    child.once("error", (error) => reject(new Error(`Could not run ${program}: ${error.message}`)));
    child.once("close", (code, signal) => {
      for (const name of STOP_SIGNALS) process.off(name, forward);
      const status = code ?? 128 + constants.signals[signal ?? "SIGTERM"];
      if (received) process.exit(status);
      resolve(status);
    });
  });
}
