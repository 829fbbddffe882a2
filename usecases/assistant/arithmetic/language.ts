import { ENGLISH } from "./english.ts";
import { SPANISH } from "./spanish.ts";
import type { Vocabulary } from "./vocabulary.ts";

const SPANISH_WORDS = /\b(?:el|la|los|las|de|del|es|una?|y|en|con|que|mas|tiene|mide|cuesta|vale|cuanto|cual)\b/g;
const ENGLISH_WORDS = /\b(?:the|of|is|and|in|has|are|it|was|at|with|off|costs|what|how)\b/g;

/** The vocabulary that folded text's own common words point to, since 1.200 is a different number in each. */
export function vocabularyOf(text: string): Vocabulary {
  const count = (words: RegExp) => text.match(words)?.length ?? 0;
  return count(SPANISH_WORDS) > count(ENGLISH_WORDS) ? SPANISH : ENGLISH;
}
