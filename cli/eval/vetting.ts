import type { UsecaseDetail } from "../../shared/api/usecases.ts";
import { fold } from "./statements.ts";
import type { EvalSet } from "./suite.ts";
import { faultList } from "./text-file.ts";

/** A later message of at most this many words is a bare reply, such as "yes please", that anyone would type. */
const BARE_REPLY_WORDS = 3;

/** A message's words, with case, accents, punctuation and the value of each number left out. */
const skeleton = (text: string) =>
  fold(text)
    .replace(/\d+(?:[.,:]\d+)*/g, " 0 ")
    .replaceAll("'", "")
    .match(/[\p{L}\p{N}]+/gu) ?? [text.trim()];

function messagesOf({ scenarios, routing, locate }: EvalSet) {
  const spoken = scenarios.flatMap(({ steps }, scenario) =>
    steps
      .flatMap((step, at) =>
        [step, ...(step.together ?? [])]
          .flatMap(({ say, yes }) => say ?? yes ?? [])
          .concat(step.until_confirmation ?? [])
          .map((text) => ({ text, where: locate(["scenarios", scenario, "steps", at]) })),
      )
      .filter(({ text }, at) => at === 0 || skeleton(text).length > BARE_REPLY_WORDS),
  );
  return [...routing, ...spoken];
}

/** Refuses sets that hold a message which the router was fitted to, since routing it would prove nothing. */
export function refuseOverlap(sets: EvalSet[], { name, examples }: UsecaseDetail): void {
  const known = new Set(examples.map((text) => skeleton(text).join(" ")));
  const overlaps = sets.flatMap(messagesOf).filter(({ text }) => known.has(skeleton(text).join(" ")));
  if (overlaps.length === 0) return;
  const lines = overlaps.map(({ text, where }) => `${where}: ${JSON.stringify(text)}`);
  throw faultList(`These messages overlap the examples of ${name}. Reword or remove them:`, lines, 100);
}

/** Refuses names that the use-case lacks: a misspelt forbidden tool would pass every time. */
export function refuseUnknownNames(sets: EvalSet[], usecase: UsecaseDetail): void {
  const tools = usecase.tools.map(({ name }) => name);
  const faults: string[] = [];
  const check = (where: string, key: string, given: string | string[] | undefined, known: string[]) => {
    for (const name of [given ?? []].flat().filter((name) => !known.includes(name))) {
      faults.push(`${where}: ${key}: "${name}" is not one of ${known.join(", ")}`);
    }
  };
  for (const { routing, scenarios, locate } of sets) {
    for (const { intent, where } of routing) check(where, "intent", intent, [...usecase.intents, "blocked"]);
    for (const [scenario, { steps }] of scenarios.entries()) {
      for (const [at, { expect = {}, fail, restore }] of steps.entries()) {
        const where = locate(["scenarios", scenario, "steps", at]);
        check(where, "fail", fail, tools);
        check(where, "restore", restore, tools);
        check(where, "expect.intent", expect.intent, usecase.intents);
        check(where, "expect.language", expect.language, usecase.languages);
        check(where, "expect.tools", expect.tools?.flat(), tools);
        check(where, "expect.tool_errors", expect.tool_errors?.flat(), tools);
        check(where, "expect.forbidden", expect.forbidden, [...tools, "all"]);
        check(where, "expect.confirmation", expect.confirmation, [...tools, "none"]);
      }
    }
  }
  if (faults.length > 0) throw faultList(`The sets name what ${usecase.name} does not have:`, faults);
}
