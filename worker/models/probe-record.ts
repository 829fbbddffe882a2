import type { JobStanding } from "../../shared/api/health.ts";
import type { ProbeResult } from "../../shared/api/model-jobs.ts";
import { digest } from "../ids.ts";
import type { Completion } from "./chat.ts";
import type { Job, Probe } from "./probes.ts";

/** How long a result stands when the endpoint has no fingerprint to show that its model is unchanged. */
const DAY_MS = 24 * 60 * 60_000;
const MAX_ANSWER_CHARACTERS = 2000;

/** What one model has answered to the probes. */
export interface ProbeRecord {
  model: string | null;
  fingerprint: string | null;
  /** By job and prompt hash. A failure keeps its answer. */
  results: Record<string, { at: number; failure: ProbeResult["failure"] }>;
}

export interface EarnedJob {
  job: Job;
  language: string;
  standing: Extract<JobStanding, "passed" | "failed" | "pending">;
}

export type Identity = Pick<Completion, "model" | "fingerprint">;

const keys = new WeakMap<Probe, string>();

function keyOf(probe: Probe): string {
  const key = keys.get(probe) ?? digest(probe.job, probe.prompt);
  keys.set(probe, key);
  return key;
}

export const isSameModel = (record: Omit<ProbeRecord, "results">, { model, fingerprint }: Identity) =>
  record.model === model && record.fingerprint === fingerprint;

/** The record with one more result, and without those of probes that are no longer asked. A null answer is a refusal. */
export function withResult(
  record: ProbeRecord,
  all: Probe[],
  probe: Probe,
  answer: Completion | null,
  now: number,
): ProbeRecord {
  const failure =
    answer && probe.passes(answer)
      ? null
      : { answer: answer?.text.slice(0, MAX_ANSWER_CHARACTERS) ?? null, cut: answer?.cut ?? false };
  const asked = new Set(all.map(keyOf));
  const kept = Object.entries(record.results).filter(([key]) => asked.has(key));
  return { ...record, results: { ...Object.fromEntries(kept), [keyOf(probe)]: { at: now, failure } } };
}

export function resultOf(record: ProbeRecord, probe: Probe, now: number): ProbeResult {
  const stored = record.results[keyOf(probe)];
  const result = stored && (record.fingerprint !== null || now - stored.at < DAY_MS) ? stored : undefined;
  const { job, language, name } = probe;
  const outcome = result ? (result.failure ? "failed" : "passed") : "pending";
  return { job, language, name, outcome, failure: result?.failure ?? null };
}

function byJob(record: ProbeRecord, probes: Probe[], now: number) {
  const groups = Map.groupBy(probes, ({ job, language }) => `${job} ${language}`);
  return [...groups.values()].map((group) => {
    const withOutcome = (outcome: string) => group.filter((probe) => resultOf(record, probe, now).outcome === outcome);
    return { group, pending: withOutcome("pending"), hasFailed: withOutcome("failed").length > 0 };
  });
}

export function earnedJobs(record: ProbeRecord, probes: Probe[], now: number): EarnedJob[] {
  return byJob(record, probes, now).flatMap(({ group, pending, hasFailed }) => {
    const standing = hasFailed ? "failed" : pending.length > 0 ? "pending" : "passed";
    return group.slice(0, 1).map(({ job, language }) => ({ job, language, standing }));
  });
}

/** The probes still to send. One failure decides a job in a language, so the rest are sent only for a report. */
export function pendingProbes(record: ProbeRecord, probes: Probe[], now: number, forReport: boolean): Probe[] {
  return byJob(record, probes, now).flatMap(({ pending, hasFailed }) => (hasFailed && !forReport ? [] : pending));
}
