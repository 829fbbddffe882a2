import { type Clause, isAny, type Span } from "./meaning.ts";

/** How a clause puts a claim forward. */
export type Mood = { is: "asserted" | "supposed" | "promised" | "denied" };

/** How far the gate looks from a claim for the words that govern it. */
const REACH = 8;

/** Finds the mood of the claim at `index` from the words that lead up to it. */
export function moodOf(clause: Clause, index: number, question: boolean): Mood {
  const start = Math.max(0, index - REACH);
  let negation: Span | undefined;
  let pastSubject = false;
  let reachedStart = start === 0;
  for (const span of clause.slice(start, index).reverse()) {
    if (span.is === "condition") return { is: "supposed" };
    if (span.is === "future" && !pastSubject) return { is: "promised" };
    if (span.is === "negation" && !pastSubject && !negation) negation = span;
    else if (isAny(span, "pronoun", "id", "name")) pastSubject = true;
    else if (!isAny(span, "auxiliary", "adverb", "determiner", "noun")) {
      reachedStart = false;
      break;
    }
  }
  if (negation) return { is: "denied" };
  return { is: question && reachedStart && pastSubject && isAny(clause[0], "auxiliary") ? "supposed" : "asserted" };
}

/** The negation that says the thing at `index` is lacking: "I don't have a date", "a date isn't available". */
export function lackOf(clause: Clause, index: number): Span | undefined {
  for (const span of clause.slice(Math.max(0, index - REACH), index).reverse()) {
    if (span.is === "negation") return span;
    if (!isAny(span, "auxiliary", "adverb", "determiner", "lookup", "alternative", "field", "noun")) break;
  }
  const after = clause.slice(index + 1, index + REACH);
  const at = after.findIndex((span) => span.is === "negation");
  const between = after.slice(0, at).every((span) => !isAny(span, "status", "action", "amount", "date"));
  const then = after.slice(at + 1).find((span) => !isAny(span, "auxiliary", "adverb"));
  return at >= 0 && between && isAny(then, "lookup") ? after[at] : undefined;
}
