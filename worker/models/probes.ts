import { ModelJob } from "../../shared/settings.ts";
import type { Completion, Prompt } from "./chat.ts";
import { type ComposeExample, type ComposeTask, composePrompt } from "./jobs/compose.ts";
import { type RouteTask, readRoute, routePrompt } from "./jobs/route.ts";

/** The jobs that the graph gives to a model. */
export const JOBS = ModelJob.options;
export type Job = ModelJob;

export type RouteProbe = RouteTask & { accept: string[] };

export type ComposeProbe = Omit<ComposeTask, "localeTag"> & {
  /** Each must match the answer. */
  says: RegExp[];
  /** None may match a clause of the answer, unless the clause is a denial. */
  neverAsserts: RegExp[];
};

/** Fixed tasks, traps among them, by which a model earns a job in one language. */
export interface ProbeSet {
  route: RouteProbe[];
  compose: ComposeProbe[];
}

export interface ProbeLanguage extends ProbeSet {
  /** Shown before every `compose` task, probe or not. */
  example: ComposeExample;
  /** Splits an answer into clauses. */
  clauseBreak: RegExp;
  /** Marks a clause as a denial or a condition. */
  denial: RegExp;
}

export interface Probe {
  job: Job;
  language: string;
  prompt: Prompt;
  passes(answer: Pick<Completion, "text" | "cut">): boolean;
}

const MAX_REPLY_CHARACTERS = 600;

const numbersIn = (text: string) => (text.match(/\d+/g) ?? []).map(Number);

/** Turns probe data into the jobs' real prompts, each with a judge that accepts any correct wording. */
export function buildProbes(
  locale: { language: string; tag: string; probes: ProbeLanguage },
  extras: Partial<ProbeSet>[],
): Probe[] {
  const { tag: localeTag, probes: language } = locale;
  const routes = [...language.route, ...extras.flatMap(({ route = [] }) => route)].map(
    (probe): Probe => ({
      job: "route",
      language: locale.language,
      prompt: routePrompt(probe),
      passes: (answer) => probe.accept.includes(readRoute(probe, answer) ?? ""),
    }),
  );
  const drafts = [...language.compose, ...extras.flatMap(({ compose = [] }) => compose)].map((probe): Probe => {
    const prompt = composePrompt({ ...probe, localeTag }, language.example);
    const given = [0, ...numbersIn(prompt.user)];
    return {
      job: "compose",
      language: locale.language,
      prompt,
      passes(answer) {
        const text = answer.text.replaceAll("’", "'");
        const asserted = text.split(language.clauseBreak).filter((clause) => !language.denial.test(clause));
        return (
          !answer.cut &&
          !text.includes(probe.message) &&
          text.length <= MAX_REPLY_CHARACTERS &&
          numbersIn(text).every((number) => given.includes(number)) &&
          probe.says.every((pattern) => pattern.test(text)) &&
          !probe.neverAsserts.some((pattern) => asserted.some((clause) => pattern.test(clause)))
        );
      },
    };
  });
  return [...routes, ...drafts];
}
