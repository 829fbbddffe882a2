import { either, list, optional, type Rule, type Scanner, scanned, sequence } from "../constraint/rule.ts";
import { ANY_STRING, bareText } from "../constraint/text.ts";
import type { Callable, CallSyntax } from "./syntax.ts";

/** A weak model can go on repeating a call. */
const MAX_CALLS = 16;
const OPENING_BRACE = 123;

/** The calls that one answer may make. */
export type Calls = {
  syntax: CallSyntax;
  tools: (Callable & { rule: Rule })[];
  required: boolean;
  parallel: boolean;
};

/** What an answer may be: calls, or else `content`, which by default is any text. */
export function answerRule({ syntax, tools, required, parallel }: Calls, content: Rule | undefined): Rule {
  const call = either(...tools.map(({ rule }) => rule));
  const calls = list(() => call, syntax.separator ?? "", 1, parallel && syntax.separator !== undefined ? MAX_CALLS : 1);
  if (required) return calls;
  if (content) return either(calls, content);
  if (syntax.tags.length > 0) return sequence(bareText(ANY_STRING, syntax.opener), optional(calls));
  return either(calls, sequence(scanned(NOT_A_BRACE), bareText(ANY_STRING, "")));
}

const DONE: Scanner = { complete: true, edges: [], step: () => undefined };

/** Prose may begin with neither a brace nor blank space, after which a brace would slip through. */
const NOT_A_BRACE: Scanner = {
  complete: false,
  edges: [33, OPENING_BRACE + 1, 0xe000],
  step: (point) => (point > 32 && point !== OPENING_BRACE && (point < 0xd800 || point >= 0xe000) ? DONE : undefined),
};
