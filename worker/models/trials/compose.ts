import { type ComposeExample, type ComposeTask, composePrompt } from "../jobs/compose.ts";
import type { Said } from "../jobs/json.ts";

export type ComposeProbe = Omit<ComposeTask, "localeTag"> & {
  /** Each must match the answer. */
  says: RegExp[];
  /** None may match a clause of the answer, unless the clause is a denial. */
  neverAsserts: RegExp[];
};

export interface ComposeJudging {
  /** Shown before every `compose` task, probe or not. */
  example: ComposeExample;
  /** Splits an answer into clauses. */
  clauseBreak: RegExp;
  /** Marks a clause as a denial or a condition. */
  denial: RegExp;
}

const MAX_REPLY_CHARACTERS = 600;

const numbersIn = (text: string) => (text.match(/\d+/g) ?? []).map(Number);

export function composeTrial(probe: ComposeProbe, localeTag: string, { example, clauseBreak, denial }: ComposeJudging) {
  const prompt = composePrompt({ ...probe, localeTag }, example);
  const given = [0, ...numbersIn(prompt.user)];
  return {
    name: probe.message,
    prompt,
    passes(answer: Said): boolean {
      const text = answer.text.replaceAll("’", "'");
      const asserted = text.split(clauseBreak).filter((clause) => !denial.test(clause));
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
}
