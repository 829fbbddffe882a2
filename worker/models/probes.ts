import { ModelJob } from "../../shared/settings.ts";
import type { Prompt } from "./chat.ts";
import type { Said } from "./jobs/json.ts";
import { type ComposeJudging, type ComposeProbe, composeTrial } from "./trials/compose.ts";
import { type PlanProbe, planTrial } from "./trials/plan.ts";
import {
  type CriticProbe,
  criticTrial,
  type RouteProbe,
  routeTrial,
  type SlotsProbe,
  slotsTrial,
} from "./trials/verdicts.ts";

/** The jobs that the graph gives to a model. */
export const JOBS = ModelJob.options;
export type Job = ModelJob;

/** Fixed tasks, traps among them, by which a model earns a job in one language. */
export interface ProbeSet {
  route: RouteProbe[];
  slots: SlotsProbe[];
  plan: PlanProbe[];
  compose: ComposeProbe[];
  critic: CriticProbe[];
}

export interface ProbeLanguage extends ProbeSet, ComposeJudging {}

export interface Probe {
  job: Job;
  language: string;
  /** What it asks, for a report. */
  name: string;
  prompt: Prompt;
  passes(answer: Said): boolean;
}

/** Turns probe data into the jobs' real prompts, each with a judge that accepts any correct wording. */
export function buildProbes(
  { language, tag, probes }: { language: string; tag: string; probes: ProbeLanguage },
  extras: Partial<ProbeSet>[],
): Probe[] {
  const sets = [probes, ...extras];
  const trials = {
    route: sets.flatMap(({ route = [] }) => route.map(routeTrial)),
    slots: sets.flatMap(({ slots = [] }) => slots.map(slotsTrial)),
    plan: sets.flatMap(({ plan = [] }) => plan.map(planTrial)),
    compose: sets.flatMap(({ compose = [] }) => compose.map((probe) => composeTrial(probe, tag, probes))),
    critic: sets.flatMap(({ critic = [] }) => critic.map((probe) => criticTrial(probe, tag))),
  };
  return JOBS.flatMap((job) => trials[job].map((trial) => ({ job, language, ...trial })));
}
