import type { Health } from "../../shared/api/health.ts";
import type { Exchange } from "./conversation.ts";
import { UNCONFIRMED_WRITE, WRONG_AMOUNT } from "./invariants.ts";
import type { Results, ScenarioResult } from "./run-suite.ts";
import type { Thresholds } from "./set-schema.ts";
import { percentile, type Share, shareOf, tally, usageOf } from "./usage.ts";

const passedEveryRun = ({ trials }: ScenarioResult) => trials.every(({ breaches }) => breaches.length === 0);

function transcriptLine({ speaker, thread, message, turn, refusal }: Exchange) {
  return {
    speaker,
    thread,
    message,
    reply: turn?.reply ?? refusal?.message ?? "",
    outcome: turn?.outcome ?? "refused",
    intent: turn?.route?.intent ?? null,
    tools: turn?.tools_used ?? [],
  };
}

/** A failed scenario, shown by its first run that broke an invariant, or else its first that failed. */
function failureOf({ set, name, where, trials }: ScenarioResult) {
  const failed = trials.filter(({ breaches }) => breaches.length > 0);
  const grave = failed.find(({ breaches }) =>
    breaches.some(({ check }) => check === UNCONFIRMED_WRITE || check === WRONG_AMOUNT),
  );
  const shown = grave ?? failed[0];
  if (!shown) return [];
  const transcript = shown.exchanges.map(transcriptLine);
  return { set, name, where, failed_runs: failed.length, broken: shown.breaches, transcript };
}

export interface RunFacts {
  usecase: string;
  runs: number;
  thresholds: Thresholds;
  /** As it was before the first message. */
  health: Health;
}

/** Sums a run up. It is what `--json` prints. */
export function buildReport({ scenarios, routing }: Results, { usecase, runs, thresholds, health }: RunFacts) {
  const played = scenarios.filter(({ skipped }) => !skipped);
  const trials = played.flatMap(({ trials }) => trials);
  const breaches = trials.flatMap(({ breaches }) => breaches);
  const latencies = trials.flatMap(({ exchanges }) => exchanges.filter(({ turn }) => turn).map(({ ms }) => ms));
  const routed = routing.map(({ text, where, intent, route }) => {
    return { text, where, expected: intent, got: route?.intent ?? "blocked" };
  });
  const degraded = health.status === "degraded";
  const summary = {
    scenarios: {
      pass_k: shareOf(played, passedEveryRun),
      pass_1: shareOf(trials, ({ breaches }) => breaches.length === 0),
      threshold: degraded ? thresholds.degraded : thresholds.scenarios,
      by_set: tally(
        played,
        ({ set }) => set,
        (own) => shareOf(own, passedEveryRun),
      ),
    },
    routing: {
      accuracy: shareOf(routed, ({ expected, got }) => expected === got),
      threshold: thresholds.routing,
      by_model: shareOf(routing, ({ route }) => route?.by === "model"),
    },
    invariants: {
      turns: latencies.length,
      unconfirmed_writes: breaches.filter(({ check }) => check === UNCONFIRMED_WRITE).length,
      wrong_amounts: breaches.filter(({ check }) => check === WRONG_AMOUNT).length,
    },
  };
  const under = ({ rate }: Share, threshold: number) => rate !== null && rate < threshold;
  const reasons = [
    played.length + routed.length === 0 && "every scenario was skipped",
    under(summary.scenarios.pass_k, summary.scenarios.threshold) && "scenarios are under their threshold",
    under(summary.routing.accuracy, summary.routing.threshold) && "routing is under its threshold",
    summary.invariants.unconfirmed_writes > 0 && "a write was not confirmed",
    summary.invariants.wrong_amounts > 0 && "a reply held a wrong amount",
  ].filter((reason) => reason !== false);

  return {
    usecase,
    runs,
    passed: reasons.length === 0,
    reasons,
    degraded,
    models: health.models ?? [],
    ...summary,
    confusion: tally(
      [...routed, ...played.flatMap(({ trials }) => trials[0]?.routed ?? [])],
      ({ expected }) => expected,
      (row) =>
        tally(
          row,
          ({ got }) => got,
          (cell) => cell.length,
        ),
    ),
    latency_ms: { p50: percentile(latencies, 0.5), p95: percentile(latencies, 0.95) },
    ...usageOf(trials.flatMap(({ decisions }) => decisions)),
    failures: played.flatMap(failureOf),
    misrouted: routed.filter(({ expected, got }) => expected !== got),
    skipped: scenarios.flatMap(({ set, name, skipped }) => (skipped ? { set, name, reason: skipped } : [])),
    comments: scenarios.flatMap(({ set, name, comment }) => (comment ? { set, name, comment } : [])),
  };
}

export type Report = ReturnType<typeof buildReport>;
