import type { SearchLanguage } from "./language.ts";
import { type Lexicon, lexiconOf } from "./lexicon.ts";

/** One thing that a text speaks of. */
export interface Term {
  /** Its words, with slips corrected. */
  text: string;
  /** The stems that a document may use for it, each with how surely it means the same, from 0 to 1. */
  forms: Map<string, number>;
  /** Which of the language's lists has it. */
  kind: "subject" | "aspect" | "goods" | "common" | "unlisted";
  /** For an aspect, what a sentence that gives it looks like. */
  answer: RegExp | undefined;
  /** It stands in the question itself, and not in the story told around it. */
  asked: boolean;
}

const MAX_QUERY_CHARS = 4000;
const MAX_TERMS = 40;
const MAX_PHRASE_WORDS = 4;
const SURE = { same: 1, synonym: 0.8, broader: 0.8 };

/** Whether the term can be what a question is about. "How much is the chair?" has none that is. */
export const isTopic = ({ kind }: Term) => kind === "subject" || kind === "unlisted";

/** Whether the term is something that a rule or an exception may name. */
export const isNamed = (term: Term) => isTopic(term) || term.kind === "goods";

/** Reads a customer's message into its terms, the question's own first. */
export function queryTerms(query: string, language: SearchLanguage): Term[] {
  const lexicon = lexiconOf(language);
  const clauses = query.slice(0, MAX_QUERY_CHARS).split(/(?<=[.!?;,:])\s+|\n| [-–—] /);
  const terms = merge(
    clauses.flatMap((clause) => {
      const typed = lexicon.words(clause);
      const meant = typed.map((word) => corrected(word, lexicon));
      return read(meant, typed, lexicon).map((term) => ({ ...term, asked: language.asks.test(clause) }));
    }),
  );
  // "My charger smells of smoke, what should I do?" has its whole subject in the story.
  if (!terms.some((term) => term.asked && isTopic(term))) for (const term of terms) term.asked = true;
  return terms.sort((a, b) => Number(b.asked) - Number(a.asked)).slice(0, MAX_TERMS);
}

/** Reads a document's sentence or heading into its terms. */
export function textTerms(text: string, lexicon: Lexicon): Term[] {
  const words = lexicon.words(text);
  return merge(read(words, words, lexicon));
}

/** Takes the longest listed phrase at each place, and drops the stop words. */
function read(meant: string[], typed: string[], lexicon: Lexicon): Term[] {
  const stems = meant.map(lexicon.stem);
  const terms: Term[] = [];
  for (let at = 0, end = 0; at < stems.length; at = end) {
    end = Math.min(stems.length, at + MAX_PHRASE_WORDS);
    while (end > at + 1 && !isListed(stems.slice(at, end).join(" "), lexicon)) end--;
    const entry = stems.slice(at, end).join(" ");
    if (lexicon.stop.has(entry)) continue;
    const forms = new Map<string, number>();
    for (const form of lexicon.synonyms.get(entry) ?? []) forms.set(form, SURE.synonym);
    for (const form of lexicon.broader.get(entry) ?? []) forms.set(form, SURE.broader);
    // What looked like a slip may be a word that the documents use.
    forms.set(entry, SURE.same).set(typed.slice(at, end).map(lexicon.stem).join(" "), SURE.same);
    const text = meant.slice(at, end).join(" ");
    terms.push({ text, forms, kind: kindOf(entry, lexicon), answer: lexicon.aspects.get(entry), asked: true });
  }
  return terms;
}

/** Synonyms are one term. Their forms open with the same word, the first of their group. */
function merge(terms: Term[]): Term[] {
  const merged = new Map<string | undefined, Term>();
  for (const term of terms) {
    const [key] = term.forms.keys();
    const kept = merged.get(key) ?? term;
    for (const [form, sure] of term.forms) kept.forms.set(form, Math.max(sure, kept.forms.get(form) ?? 0));
    kept.asked ||= term.asked;
    merged.set(key, kept);
  }
  return [...merged.values()];
}

function kindOf(entry: string, lexicon: Lexicon): Term["kind"] {
  if (lexicon.common.has(entry) || /^\d|^.$/.test(entry)) return "common";
  if (lexicon.goods.has(entry)) return "goods";
  if (lexicon.subjects.has(entry)) return "subject";
  return lexicon.aspects.has(entry) ? "aspect" : "unlisted";
}

const isListed = (entry: string, { stop, common, goods, subjects, aspects }: Lexicon) =>
  [stop, common, goods, subjects, aspects].some((list) => list.has(entry));

function corrected(word: string, lexicon: Lexicon): string {
  if (lexicon.spellings.has(word) || isListed(lexicon.stem(word), lexicon)) return word;
  for (const right of lexicon.spellings) if (isSlip(word, right)) return right;
  return word;
}

/** Whether one slip of the fingers turns `right` into `typed`. The shorter the word, the fewer slips count. */
function isSlip(typed: string, right: string): boolean {
  if (typed.length < 3 || typed[0] !== right[0] || Math.abs(typed.length - right.length) > 1) return false;
  let at = 1;
  while (at < typed.length && typed[at] === right[at]) at++;
  const sameFrom = (inTyped: number, inRight: number) => typed.slice(inTyped) === right.slice(inRight);
  if (typed.length < right.length) return right.length >= 6 && sameFrom(at, at + 1);
  if (typed.length > right.length) return (right.length >= 6 || typed[at] === typed[at - 1]) && sameFrom(at + 1, at);
  const swapped = typed[at] === right[at + 1] && typed[at + 1] === right[at] && sameFrom(at + 2, at + 2);
  return swapped || (right.length >= 7 && sameFrom(at + 1, at + 1));
}
