import type { Fact } from "../facts.ts";
import type { Lexicon } from "./lexicon.ts";
import type { Clause } from "./meaning.ts";
import type { Subject } from "./subject.ts";

/** All that is needed to check one span of a template's clause. */
export interface Scene {
  clause: Clause;
  question: boolean;
  subject: Subject;
  facts: Fact[];
  lexicon: Lexicon;
}

/** Whether a claim has something to be about, and holds for all of it. */
export function holds(entities: Fact[], test: (fact: Fact) => boolean): boolean {
  return entities.length > 0 && entities.every(test);
}
