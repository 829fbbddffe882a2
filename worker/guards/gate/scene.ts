import type { Fact } from "../facts.ts";
import type { Lexicon } from "./lexicon.ts";
import type { Clause, Rule, Span } from "./meaning.ts";
import { type Mood, moodOf } from "./mood.ts";
import type { Subject } from "./subject.ts";

/** What checking a text has shown so far. */
export interface Findings {
  fired: Set<Rule>;
  /** Keys of the true things that the text states, for comparing a draft with the template's answer. */
  stated: Set<string>;
  /** Negations and other spans that a verified claim accounts for. */
  explained: Set<Span>;
}

/** All that is needed to check one span of a clause. */
export interface Scene extends Findings {
  clause: Clause;
  question: boolean;
  /** The clause asks, offers, advises or supposes, so it reports nothing. */
  tentative: boolean;
  /** The clause is part of an offer or a question, so it may name something that the agent could do. */
  offering: boolean;
  /** A model wrote it, so whatever cannot be verified fails. */
  strict: boolean;
  subject: Subject;
  facts: Fact[];
  lexicon: Lexicon;
}

/** The key under which a text admits that something is not known. */
export const NOT_KNOWN = "not known";

/** The mood of a claim. A model gets no credit for supposing the past ("once it was refunded") or for asking itself. */
export function moodIn({ clause, question, strict, lexicon }: Scene, index: number): Mood {
  const mood = moodOf(clause, index, question && !strict);
  if (!strict || mood.is !== "supposed") return mood;
  const past = clause.slice(0, index).some((span) => lexicon.language.restating.completed.includes(span.text));
  return past ? { is: "asserted" } : mood;
}

/** Whether a claim has something to be about, and holds for all of it. */
export function holds(entities: Fact[], test: (fact: Fact) => boolean): boolean {
  return entities.length > 0 && entities.every(test);
}

/** Records that the text states something true of each entity. */
export function state(scene: Findings, entities: Fact[], what: string): void {
  for (const { kind, id } of entities) scene.stated.add(`${what} of ${kind} ${id}`);
}
