import type { EndpointKind } from "../../shared/settings.ts";
import type { Completed } from "./complete.ts";
import { type Condition, observe, UNKNOWN } from "./condition.ts";
import { type Identity, isSameModel, type ProbeRecord, pendingProbes, withResult } from "./probe-record.ts";
import type { Job, Probe } from "./probes.ts";
import type { Cause, ModelTrouble } from "./wire/trouble.ts";

export const PROBE_TIMEOUT_MS = 100_000;
const FIRST_RETRY_MS = 1000;
/** Each try at a remote endpoint counts against its cap. */
const LAST_RETRY_MS = { local: 30_000, remote: 10 * 60_000 };
const UNSTEADY_SWAPS = 3;
const LAST_SWAP_MS = 60 * 60_000;

/** All that a prober stores. */
export interface ProberState {
  endpoint: string;
  record: ProbeRecord;
  condition: Condition;
  /** When the endpoint last showed which model it runs. */
  seenAt: number;
  /** How often in a row another model has answered before the last one's probes were done. */
  swaps: number;
  /** A report has been asked for, so every probe is due. */
  isReporting: boolean;
  /** Its own calls that have failed in a row, and why the last one did. */
  errors: number;
  trouble: Cause | null;
  notBefore: number;
}

/** Why a prober calls: to judge a probe, to time a job or, with neither, only to see which model answers. */
export interface Purpose {
  probe?: Probe | undefined;
  job?: Job | undefined;
}

const NO_RECORD: ProbeRecord = { model: null, fingerprint: null, results: {} };

export const untroubled = (state: ProberState): ProberState => ({ ...state, errors: 0, trouble: null });

export function newState(endpoint: string): ProberState {
  const calls = { seenAt: 0, swaps: 0, isReporting: false, errors: 0, trouble: null, notBefore: 0 };
  return { endpoint, record: NO_RECORD, condition: UNKNOWN, ...calls };
}

/** A model that was swapped in behind the alias inherits nothing. */
export function afterSeeing(state: ProberState, { model, fingerprint }: Identity, now: number): ProberState {
  const isSwap = state.record.model !== null && !isSameModel(state.record, { model, fingerprint });
  const { record, condition } = isSwap ? newState(state.endpoint) : state;
  const swaps = state.swaps + Number(isSwap);
  return { ...untroubled(state), record: { ...record, model, fingerprint }, condition, seenAt: now, swaps };
}

/** An endpoint that names another model in each answer starts its probes again each time, so they slow down. */
export const nextCallAt = ({ notBefore, seenAt, swaps }: ProberState) =>
  Math.max(notBefore, swaps < UNSTEADY_SWAPS ? 0 : seenAt + Math.min(FIRST_RETRY_MS * 2 ** swaps, LAST_SWAP_MS));

/** A null answer is a refusal of the prompt. */
export function afterAnswer(
  before: ProberState,
  { probe, job }: Purpose,
  answer: Completed | null,
  all: Probe[],
  now: number,
): ProberState {
  const state = answer ? afterSeeing(before, answer.completion, now) : { ...untroubled(before), seenAt: now };
  const record = probe ? withResult(state.record, all, probe, answer?.completion ?? null, now) : state.record;
  const swaps = pendingProbes(record, all, now, false).length > 0 ? state.swaps : 0;
  if (!job) return { ...state, record, swaps };
  const condition = answer
    ? observe(
        state.condition,
        { kind: "answered", by: "probe", job, quirks: answer.quirks, timing: answer.timing },
        now,
      )
    : { ...state.condition, doubted: state.condition.doubted.filter((other) => other !== job) };
  return { ...state, record, swaps, condition };
}

export function afterTrouble(
  state: ProberState,
  { probe, job }: Purpose,
  { cause, retryAt }: ModelTrouble,
  kind: EndpointKind,
  now: number,
): ProberState {
  // A job that was only being timed has its answer: it is still too slow.
  if (cause === "late" && job && !probe) {
    const condition = observe(state.condition, { kind: "cancelled", by: "probe", job, afterMs: PROBE_TIMEOUT_MS }, now);
    return { ...untroubled(state), condition };
  }
  // A look at the owner's node costs nothing, and waits only until it is next asked for.
  const isFree = kind === "local" && !job && cause !== "silent";
  const pause = isFree ? 0 : Math.min(FIRST_RETRY_MS * 2 ** state.errors, LAST_RETRY_MS[kind]);
  return { ...state, errors: state.errors + 1, trouble: cause, notBefore: Math.max(retryAt ?? 0, now + pause) };
}
