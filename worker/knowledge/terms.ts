import type { SearchLanguage } from "./language.ts";
import { foldedWords, type Lexicon, lexiconOf } from "./lexicon.ts";

/** One thing that a query speaks of. */
export interface Term {
  /** The stems that a document may use for it, each with how surely it means the same, from 0 to 1. */
  forms: Map<string, number>;
  /** `subject` is one that the language lists, `common` an everyday word, and `other` anything else. */
  kind: "subject" | "common" | "other";
  /** It stands in the question itself, and not in the story told around it. */
  asked: boolean;
}

const MAX_QUERY_CHARS = 4000;
const MAX_TERMS = 40;
const MAX_PHRASE_WORDS = 4;
const SURE = { same: 1, synonym: 0.85, broader: 0.75 };

/** Reads a query into its terms, the question's own first. */
export function termsOf(query: string, language: SearchLanguage): Term[] {
  const lexicon = lexiconOf(language);
  const clauses = query.slice(0, MAX_QUERY_CHARS).split(/(?<=[.!?;,:])\s+|\n| [-–—] /);
  const asks = clauses.map(
    (clause) => clause.includes("?") || language.questionWords.includes(foldedWords(clause)[0] ?? ""),
  );
  const terms = new Map<string, Term>();
  for (const [at, clause] of clauses.entries()) {
    for (const { entry, typed } of entriesOf(lexicon.words(clause), lexicon)) {
      const key = lexicon.synonyms.get(entry)?.[0] ?? entry;
      const term = terms.get(key) ?? { forms: new Map<string, number>(), kind: kindOf(entry, lexicon), asked: false };
      const add = (form: string, sure: number) => term.forms.set(form, Math.max(sure, term.forms.get(form) ?? 0));
      for (const form of lexicon.broader.get(entry) ?? []) add(form, SURE.broader);
      for (const form of lexicon.synonyms.get(entry) ?? []) add(form, SURE.synonym);
      for (const form of [entry, typed]) add(form, SURE.same);
      term.asked ||= asks[at] === true;
      terms.set(key, term);
    }
  }
  const all = [...terms.values()];
  // "My charger smells of smoke, what should I do?" has its whole subject in the story.
  if (!all.some(({ asked, kind }) => asked && kind !== "common")) for (const term of all) term.asked = true;
  return all.sort((a, b) => Number(b.asked) - Number(a.asked)).slice(0, MAX_TERMS);
}

function kindOf(entry: string, { common, synonyms, broader }: Lexicon): Term["kind"] {
  if (common.has(entry) || /^\d|^.$/.test(entry)) return "common";
  return synonyms.has(entry) || broader.has(entry) ? "subject" : "other";
}

const isListed = (entry: string, { stop, common, synonyms, broader }: Lexicon) =>
  stop.has(entry) || common.has(entry) || synonyms.has(entry) || broader.has(entry);

/** Takes the longest listed phrase at each place, and drops the stop words. */
function entriesOf(words: string[], lexicon: Lexicon): { entry: string; typed: string }[] {
  const typed = words.map(lexicon.stem);
  const meant = words.map((word) =>
    lexicon.stem(
      isListed(lexicon.stem(word), lexicon) ? word : (lexicon.spellings.find((right) => isSlip(word, right)) ?? word),
    ),
  );
  const entries = [];
  for (let at = 0; at < words.length; ) {
    let end = Math.min(words.length, at + MAX_PHRASE_WORDS);
    while (end > at + 1 && !isListed(meant.slice(at, end).join(" "), lexicon)) end--;
    const entry = meant.slice(at, end).join(" ");
    if (!lexicon.stop.has(entry)) entries.push({ entry, typed: typed.slice(at, end).join(" ") });
    at = end;
  }
  return entries;
}

/** Whether one slip of the fingers turns `right` into `typed`. The shorter the word, the fewer slips count. */
function isSlip(typed: string, right: string): boolean {
  if (typed.length < 3 || typed[0] !== right[0] || Math.abs(typed.length - right.length) > 1) return false;
  let at = 1;
  while (at < typed.length && typed[at] === right[at]) at++;
  const sameFrom = (inTyped: number, inRight: number) => typed.slice(inTyped) === right.slice(inRight);
  if (typed.length < right.length) return right.length >= 6 && at < typed.length && sameFrom(at, at + 1);
  if (typed.length > right.length) return (right.length >= 6 || typed[at] === typed[at - 1]) && sameFrom(at + 1, at);
  const swapped = typed[at] === right[at + 1] && typed[at + 1] === right[at] && sameFrom(at + 2, at + 2);
  return swapped || (right.length >= 7 && sameFrom(at + 1, at + 1));
}
