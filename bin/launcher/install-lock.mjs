import { mkdirSync, rmSync, statSync, utimesSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const HEARTBEAT_MS = 1000;
const ABANDONED_AFTER_MS = 10_000;

/**
 * Runs `install` while no other launcher holds `lock`, a folder that its holder keeps touching.
 * @param {string} lock
 * @param {() => Promise<void>} install
 */
export async function withInstallLock(lock, install) {
  mkdirSync(dirname(lock), { recursive: true });
  for (let attempt = 0; !claim(lock); attempt++) {
    if (attempt === 0) console.error("porch: Waiting for another install to finish.");
    await sleep(HEARTBEAT_MS / 4);
  }
  const heartbeat = setInterval(() => utimesSync(lock, new Date(), new Date()), HEARTBEAT_MS);
  const release = () => rmSync(lock, { recursive: true, force: true });
  process.once("exit", release);
  try {
    await install();
  } finally {
    clearInterval(heartbeat);
    process.off("exit", release);
    release();
  }
}

/** @param {string} lock */
function claim(lock) {
  const held = statSync(lock, { throwIfNoEntry: false });
  if (held && Date.now() - held.mtimeMs > ABANDONED_AFTER_MS) rmSync(lock, { recursive: true, force: true });
  try {
    mkdirSync(lock);
    return true;
  } catch (error) {
    if (error instanceof Error && "code" in error && error.code === "EEXIST") return false;
    throw error;
  }
}
