import type { Decision } from "../../shared/api/decisions.ts";

/** A count out of a total. `rate` is null when there was nothing to count. */
export interface Share {
  count: number;
  total: number;
  rate: number | null;
}

export function shareOf<Item>(items: Item[], counts: (item: Item) => boolean): Share {
  const count = items.filter(counts).length;
  return { count, total: items.length, rate: items.length > 0 ? count / items.length : null };
}

/** Groups items by a key, in the keys' order, and sums each group up. */
export function tally<Item, Sum>(items: Item[], key: (item: Item) => string, sum: (group: Item[]) => Sum) {
  const groups = [...Map.groupBy(items, key)].sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(groups.map(([name, group]) => [name, sum(group)]));
}

/** By nearest rank. */
export function percentile(values: number[], share: number): number | null {
  const value = values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
  return value === undefined ? null : Math.round(value);
}

/** What the turns cost, and who did their work. */
export function usageOf(decisions: Decision[]) {
  const total = (values: number[]) => values.reduce((sum, value) => sum + value, 0);
  // A draft ends at the critic if that rejects it, and otherwise at the gate.
  const drafts = decisions
    .flatMap(({ verdicts }) => verdicts)
    .filter(({ author, by, approved }) => author === "model" && (by === "gate" || !approved));
  return {
    tokens: tally(
      decisions.flatMap(({ model_calls }) => model_calls),
      ({ tier }) => `tier${tier}`,
      (calls) => ({
        calls: calls.length,
        prompt_tokens: total(calls.map(({ prompt_tokens }) => prompt_tokens)),
        completion_tokens: total(calls.map(({ completion_tokens }) => completion_tokens)),
      }),
    ),
    rungs: tally(
      decisions.flatMap(({ rungs }) => rungs),
      ({ job }) => job,
      (steps) =>
        tally(
          steps,
          ({ rung }) => rung,
          ([one]) => shareOf(steps, ({ rung }) => rung === one?.rung),
        ),
    ),
    drafts_rejected: shareOf(drafts, ({ approved }) => !approved),
    routed_without_model: shareOf(
      decisions.filter(({ rungs }) => rungs.some(({ job }) => job === "route")),
      ({ model_calls }) => !model_calls.some(({ job }) => job === "route"),
    ),
  };
}
