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
  /** When each job was last timed, and how often in a row that took a probe. */
  timed: Partial<Record<ModelJob, { at: number; rechecks: number }>>;
}

export type Observation = { job: ModelJob } & (
  | { kind: "answered"; by: "turn" | "probe"; quirks: Quirk[]; timing: Timing }
  | { kind: "cancelled"; by: "turn" | "probe"; afterMs: number }
  | { kind: "passed_over" }
);

export const UNKNOWN: Condition = { quirks: [], quirksAt: 0, speed: UNMEASURED, doubted: [], timed: {} };

/** A server that is upgraded gets its features back after this long. */
const QUIRKS_LAST_MS = 24 * 60 * 60_000;
const FIRST_RECHECK_MS = 30_000;
const LAST_RECHECK_MS = 10 * 60_000;

export const quirksOf = ({ quirks, quirksAt }: Condition, now: number) =>
  now - quirksAt < QUIRKS_LAST_MS ? quirks : [];

/** The doubted job that is next to be timed, and when. One that stays slow is timed less and less often. */
export function nextRecheck({ doubted, timed }: Condition): { job: ModelJob; at: number } | undefined {
  const due = doubted.map((job) => {
    const { at = 0, rechecks = 0 } = timed[job] ?? {};
    return { job, at: at + Math.min(FIRST_RECHECK_MS * 2 ** rechecks, LAST_RECHECK_MS) };
  });
  return due.sort((a, b) => a.at - b.at)[0];
}

export function observe(condition: Condition, seen: Observation, now: number): Condition {
  const { job } = seen;
  const others = condition.doubted.filter((other) => other !== job);
  if (seen.kind === "passed_over") return { ...condition, doubted: [...others, job] };

  const wasRecheck = seen.by === "probe" && condition.doubted.includes(job);
  const wasUseful = seen.by === "turn" && seen.kind === "answered";
  const rechecks = wasUseful ? 0 : (condition.timed[job]?.rechecks ?? 0) + Number(wasRecheck);
  const timed = { ...condition.timed, [job]: { at: now, rechecks } };
  if (seen.kind === "cancelled") {
    const doubted = seen.by === "turn" ? [...others, job] : others;
    return { ...condition, speed: withOverrun(condition.speed, job, seen.afterMs), doubted, timed };
  }
  const known = quirksOf(condition, now);
  return {
    quirks: [...new Set([...known, ...seen.quirks])],
    quirksAt: known.length === 0 ? now : condition.quirksAt,
    speed: withTiming(condition.speed, job, seen.timing, now),
    doubted: others,
    timed,
  };
}
