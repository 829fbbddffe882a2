import { jsonSchemaOf, type Said, withoutBlanks } from "../../models/jobs/json.ts";
import { type PlanTask, readSteps, type ToolOutline } from "../../models/jobs/plan.ts";
import { isWrite } from "../../tools/tool.ts";
import { isSameCall, type Step } from "../plans.ts";
import { guessedNumbers } from "./grounding.ts";
import { leavesOf, referencesIn } from "./references.ts";
import { schemasAt } from "./schemas.ts";

const MAX_PROBLEMS = 6;

export type Validation = { steps: Step[] } | { problems: string[] };

/** The steps in rounds, each needing only earlier rounds. Steps in a cycle, and those that wait on them, are left out. */
export function inRounds(steps: Step[]): Step[][] {
  const rounds: Step[][] = [];
  for (;;) {
    const done = new Set(rounds.flat().map(({ id }) => id));
    const ready = steps.filter(
      ({ id, args }) => !done.has(id) && referencesIn(args).every(({ step }) => done.has(step)),
    );
    if (ready.length === 0) return rounds;
    rounds.push(ready);
  }
}

/** An argument that holds a reference has no value yet. The executor checks it once it has. */
function* argumentProblems({ id, args }: Step, tool: ToolOutline): Generator<string> {
  const waiting = leavesOf(args).filter(({ leaf }) => referencesIn(leaf).length > 0);
  for (const { path, message } of tool.input.safeParse(args).error?.issues ?? []) {
    const isWaiting = waiting.some(({ at }) => at.every((key, index) => String(path[index]) === key));
    if (!isWaiting) yield `${id}: args${path.map((key) => `.${String(key)}`).join("")}: ${message}`;
  }
}

function* problemsOf(steps: Step[], task: PlanTask, numberWords: Record<string, number>): Generator<string> {
  const toolOf = (step: Step | undefined) => task.tools.find(({ name }) => name === step?.tool);
  if (steps.length > task.maxSteps) return yield `It has ${steps.length} steps, and ${task.maxSteps} is the most.`;

  let isLinked = true;
  for (const [index, step] of steps.entries()) {
    const { id, args } = step;
    const earlier = steps.slice(0, index);
    const tool = toolOf(step);
    const twin = earlier.find((other) => isSameCall(other, step));
    if (!/^E\d+$/.test(id) || earlier.some((other) => other.id === id))
      yield `Step ${index + 1} needs an id of its own, such as E${index + 1}.`;
    if (twin) yield `${id} repeats ${twin.id}. Refer to #${twin.id} instead.`;
    if (!tool) {
      yield `${id}: the tool must be one of ${task.tools.map(({ name }) => name).join(", ")}.`;
      continue;
    }
    if (isWrite(tool) && index < steps.length - 1) yield `${id}: ${tool.name} writes, so it must be the last step.`;
    yield* argumentProblems(step, tool);

    const references = referencesIn(args);
    for (const { step: wanted, path } of references) {
      const source = steps.find((other) => other.id === wanted);
      const from = toolOf(source);
      isLinked &&= source !== undefined;
      if (!source) yield `${id}: there is no step ${wanted}.`;
      else if (from && isWrite(from)) yield `${id}: ${wanted} writes, and has no result to use.`;
      else if (from && schemasAt(jsonSchemaOf(from.output, "output"), path).length === 0)
        yield `${id}: the result of ${wanted} has no ${path.join(".")}.`;
    }
    if ("computes" in tool && tool.computes && references.length === 0) {
      for (const number of guessedNumbers(args, [...task.before, task.message], numberWords))
        yield `${id}: ${number} comes neither from the customer nor from an earlier step.`;
    }
  }
  if (isLinked && inRounds(steps).flat().length < steps.length) yield "Its references go round in a circle.";
}

/** Reads a planner's answer. Each problem is worded for the planner to repair. */
export function validatePlan(answer: Said, task: PlanTask, numberWords: Record<string, number> = {}): Validation {
  const steps = readSteps(answer)?.map((step) => {
    const tool = task.tools.find(({ name }) => name === step.tool);
    return tool ? { ...step, args: withoutBlanks(step.args, jsonSchemaOf(tool.input, "input")) } : step;
  });
  if (!steps) return { problems: [answer.cut ? "It was too long." : "It is not JSON of the form asked for."] };
  const problems = [...problemsOf(steps, task, numberWords)].slice(0, MAX_PROBLEMS);
  return problems.length > 0 ? { problems } : { steps };
}
