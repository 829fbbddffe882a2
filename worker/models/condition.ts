import type { ModelJob } from "../../shared/settings.ts";
import { type Speed, type Timing, UNMEASURED, withOverrun, withTiming } from "./speed.ts";
import type { Quirk } from "./wire/dialect.ts";

/** What calls have shown of an endpoint, apart from its jobs. */
export interface Condition {
  quirks: Quirk[];
  quirksAt: number;
  speed: Speed;
  /** Jobs for which it seems too slow. A probe times each again, so that no customer waits to find out. */
  doubted: ModelJob[];
  /** How often that has been done since it last answered a turn. */
  rechecks: number;
  /** When a call last ended, with an answer or at its deadline. */
  calledAt: number;
}

export type Observation =
  | { kind: "answered"; by: "turn" | "probe"; job: ModelJob; quirks: Quirk[]; timing: Timing }
  | { kind: "cancelled"; job: ModelJob; afterMs: number }
  | { kind: "passed_over"; job: ModelJob };

export const UNKNOWN: Condition = { quirks: [], quirksAt: 0, speed: UNMEASURED, doubted: [], rechecks: 0, calledAt: 0 };

/** A server that is upgraded gets its features back after this long. */
const QUIRKS_LAST_MS = 24 * 60 * 60_000;
const FIRST_RECHECK_MS = 30_000;
const LAST_RECHECK_MS = 10 * 60_000;

export const quirksOf = ({ quirks, quirksAt }: Condition, now: number) =>
  now - quirksAt < QUIRKS_LAST_MS ? quirks : [];

/** When a doubted job is to be timed again. A model that stays slow is timed less and less often. */
export const recheckAt = ({ calledAt, rechecks }: Condition) =>
  calledAt + Math.min(FIRST_RECHECK_MS * 2 ** rechecks, LAST_RECHECK_MS);

export function observe(condition: Condition, seen: Observation, now: number): Condition {
  const others = condition.doubted.filter((job) => job !== seen.job);
  if (seen.kind !== "answered") {
    const doubting = { ...condition, doubted: [...others, seen.job] };
    if (seen.kind === "passed_over") return doubting;
    return { ...doubting, speed: withOverrun(condition.speed, seen.job, seen.afterMs), calledAt: now };
  }
  const known = quirksOf(condition, now);
  const quirks = [...new Set([...known, ...seen.quirks])];
  const wasRecheck = others.length < condition.doubted.length;
  return {
    quirks,
    quirksAt: known.length === 0 ? now : condition.quirksAt,
    speed: withTiming(condition.speed, seen.job, seen.timing, now),
    doubted: others,
    rechecks: seen.by === "turn" ? 0 : condition.rechecks + Number(wasRecheck && others.length === 0),
    // The jobs that are still doubted keep their turn.
    calledAt: others.length > 0 ? condition.calledAt : now,
  };
}
