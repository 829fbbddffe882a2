// Preloaded with `node --import` into every process that Porch starts, so that a SIGKILL anywhere leaves no orphan.
import { ChildProcess } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";

const GRACE_MS = 3000;

// If the parent dies, stop as if it had asked.
const parent = process.ppid;
const watch = setInterval(() => {
  if (process.ppid === parent) return;
  clearInterval(watch);
  setTimeout(() => process.exit(1), GRACE_MS).unref();
  process.kill(process.pid, "SIGTERM");
}, 200).unref();

// If this process dies, a parent that listens knows which of its children are left to end.
/** @param {{ pid: number | undefined, running: boolean }} descendant */
const report = (descendant) => process.send?.({ descendant }, () => {});
subscribe("child_process", (message) => {
  const child = message instanceof Object && "process" in message && message.process;
  if (!(child instanceof ChildProcess)) return;
  child.once("spawn", () => report({ pid: child.pid, running: true }));
  child.once("exit", () => report({ pid: child.pid, running: false }));
});
