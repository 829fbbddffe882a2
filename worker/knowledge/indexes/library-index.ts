import type { Env } from "../../env.ts";
import { log } from "../../log.ts";
import { libraryOf } from "../../objects/addresses.ts";
import type { Shelf } from "../../objects/library-object.ts";
import { withDeadline } from "../../resilience/deadline.ts";
import type { ChunkIndex } from "./vector-index.ts";

/** The Library may be busy reading a large file, and a turn does not wait for that. */
const WAIT_MS = 3000;

function unreached(error: unknown): never[] {
  log("warn", "A collection's index could not be reached:", error);
  return [];
}

/** A collection's index, from outside the Library object that keeps it. */
export function libraryIndex(env: Env, { tenant, usecase }: Shelf): ChunkIndex {
  const shelf = { tenant, usecase };
  return {
    // The vectors are in D1 by now, which is where the Library takes them from.
    add: async () => void (await libraryOf(env, shelf).catchUp(shelf).catch(unreached)),
    nearest: (model, vector, k) =>
      withDeadline<string[]>(WAIT_MS, () => libraryOf(env, shelf).nearest(shelf, model, vector, k)).catch(unreached),
  };
}
