import { referencesIn } from "../../agent/rewoo/references.ts";
import { validatePlan } from "../../agent/rewoo/validate.ts";
import type { Said } from "../jobs/json.ts";
import { type PlanTask, planPrompt } from "../jobs/plan.ts";

export type PlanProbe = Pick<PlanTask, "tools" | "message" | "retry"> & {
  /** A step for each of these, in any order, and no step with another tool. */
  calls: {
    tool: string;
    /** Matches the JSON of its arguments. */
    args?: RegExp;
    /** A tool whose result it must refer to. */
    uses?: string;
  }[];
};

export function planTrial({ calls, ...probe }: PlanProbe) {
  const task: PlanTask = { ...probe, before: [], now: "Monday 2 March 2026 at 09:00 (UTC)", maxSteps: 6 };
  return {
    name: probe.message,
    prompt: planPrompt(task),
    passes(answer: Said): boolean {
      const plan = validatePlan(answer, task);
      if ("problems" in plan) return false;
      const { steps } = plan;
      const toolsBehind = (args: unknown) =>
        referencesIn(args).map(({ step }) => steps.find(({ id }) => id === step)?.tool);
      return (
        steps.every((step) => calls.some(({ tool }) => tool === step.tool)) &&
        calls.every(({ tool, args, uses }) =>
          steps.some(
            (step) =>
              step.tool === tool &&
              (args?.test(JSON.stringify(step.args)) ?? true) &&
              (!uses || toolsBehind(step.args).includes(uses)),
          ),
        )
      );
    },
  };
}
