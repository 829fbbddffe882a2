import { partsOf, type Role } from "./asides.ts";
import type { Rewording, SearchLanguage } from "./language.ts";
import { foldedWords, isListed, type Lexicon, lexiconOf } from "./lexicon.ts";
import { corrected } from "./spelling.ts";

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
  /** Stems that tend to stand in such a sentence. */
  hints: string[];
  /** It stands in the question itself, and not in the story told around it. */
  asked: boolean;
  /** It stands in a condition on the question. */
  supposed?: boolean;
  /** It stands where the name of a product would. */
  placedAsGoods?: boolean;
}

const MAX_QUERY_CHARS = 4000;
const MAX_TERMS = 40;
export const MAX_PHRASE_WORDS = 4;
const SURE = { same: 1, synonym: 0.8, broader: 0.8 };

/** Whether the term can be what a question is about. "How much is the chair?" has none that is. */
export const isTopic = ({ kind }: Term) => kind === "subject" || kind === "unlisted";

/** Whether the term is something that a rule or an exception may name. */
export const isNamed = (term: Term) => isTopic(term) || term.kind === "goods";

/** Whether a word is a number or a single letter. */
export const isLabel = (word: string) => /^\d|^.$/.test(word);

/** A customer's message, read for search. */
export interface Reading {
  /** The question's own come first. */
  terms: Term[];
  /** The message in plain wording, or `null` if it has no slip, shouting or turn of phrase to undo. */
  plain: string | null;
  clauses: { plain: string; role: Role }[];
}

/** Reads a customer's message. */
export function readQuery(query: string, language: SearchLanguage): Reading {
  const message = query.slice(0, MAX_QUERY_CHARS);
  const texts = message.split(/(?<=[.!?;,:])\s+|\n| [-–—] /);
  const first = texts.findIndex((text) => asksOutright(text, language));
  // Alone, "pay by cash" is a question. After one, it is a remark.
  const isRemark = (text: string, at: number) => first >= 0 && at > first && !asksOutright(text, language);
  const typed = texts.map((text, at) => readClause(text, isRemark(text, at), language));
  const clauses = typed.flatMap(({ parts }) => parts);
  const terms = merge(clauses.flatMap((clause) => clause.terms));
  // "My charger smells of smoke, what should I do?" has its whole subject in the story.
  if (!terms.some((term) => term.asked && isTopic(term))) for (const term of terms) term.asked = true;
  const isShouted = !/\p{Ll}/u.test(message) && /\p{Lu}/u.test(message);
  return {
    terms: terms.sort((a, b) => Number(b.asked) - Number(a.asked)).slice(0, MAX_TERMS),
    plain: isShouted || typed.some(({ changed }) => changed) ? typed.map(({ plain }) => plain).join(", ") : null,
    clauses,
  };
}

const reworded = (text: string, { said, plain, only }: Rewording) =>
  only && !only.test(text) ? text : text.replace(said, plain).replace(/ {2,}/g, " ").trim();

const asksOutright = (clause: string, { asides }: SearchLanguage) =>
  /[?¿]/.test(clause) || asides.opener.test(foldedWords(clause).join(" "));

function readClause(clause: string, isRemark: boolean, language: SearchLanguage) {
  const lexicon = lexiconOf(language);
  const typed = foldedWords(clause);
  const meant = typed.map((word) => corrected(word, lexicon));
  const asTyped = new Map(meant.map((word, at) => [word, typed[at]]));
  const plainOf = (text: string) => language.rewordings.reduce(reworded, text);
  const isAsked = !isRemark && (language.asks.test(clause) || language.asks.test(plainOf(meant.join(" "))));
  const parts = partsOf(meant.join(" "), isAsked, language).map(({ text, role }) => {
    const plain = plainOf(text);
    const words = lexicon.words(plain);
    const goods = new Set(plain.match(language.goodsPlaces)?.flatMap(lexicon.words));
    const terms = read(
      words,
      words.map((word) => asTyped.get(word) ?? word),
      lexicon,
    ).map(
      (term): Term => ({
        ...term,
        asked: role === "question",
        supposed: role === "condition",
        placedAsGoods: goods.has(term.text),
      }),
    );
    return { terms, plain, role };
  });
  const plain = parts.flatMap((part) => part.plain || []).join(" ");
  return { parts, plain, changed: plain !== typed.join(" ") };
}

/** The message less its reasons and small talk, or `null` if it has none. What may change the answer stays. */
export function bareQuestion(query: string, language: SearchLanguage): string | null {
  const { clauses } = readQuery(query, language);
  const termsOf = (text: string) => textTerms(text, lexiconOf(language));
  const question = clauses.flatMap(({ plain, role }) => (role === "question" ? plain : [])).join(" ");
  const standsAlone = termsOf(question).some(isTopic) && !language.asides.pointsBack.test(question);
  const last = clauses.findLastIndex(({ role }) => role === "question");
  const isSmallTalk = (story: string, at: number) =>
    standsAlone &&
    !termsOf(story).some(({ kind }) => kind === "subject") &&
    (at > last || !language.asides.subjectFirst.test(story));
  const kept = clauses.filter(({ plain, role }, at) =>
    role === "story" ? !isSmallTalk(plain, at) : role !== "reason",
  );
  return question && kept.length < clauses.length ? punctuated(kept) : null;
}

/** Joins clauses into a message in which each question is marked as one. */
export const punctuated = (clauses: Reading["clauses"]) =>
  clauses.map(({ plain, role }) => plain + (role === "question" ? "?" : ".")).join(" ");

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
    end = Math.min(stems.length, at + (lexicon.phraseOpeners.has(stems[at] ?? "") ? MAX_PHRASE_WORDS : 1));
    while (end > at + 1 && !isListed(stems.slice(at, end).join(" "), lexicon)) end--;
    const entry = stems.slice(at, end).join(" ");
    if (lexicon.stop.has(entry)) continue;
    const forms = new Map<string, number>();
    for (const form of lexicon.synonyms.get(entry) ?? []) forms.set(form, SURE.synonym);
    for (const form of lexicon.broader.get(entry) ?? []) forms.set(form, SURE.broader);
    // What looked like a slip may be a word that the documents use.
    forms.set(entry, SURE.same);
    if (typed !== meant) forms.set(typed.slice(at, end).map(lexicon.stem).join(" "), SURE.same);
    const text = meant.slice(at, end).join(" ");
    const { answer, hints = [] } = lexicon.aspects.get(entry) ?? {};
    terms.push({ text, forms, kind: kindOf(entry, lexicon), answer, hints: hints.map(lexicon.stems), asked: true });
  }
  return terms;
}

/** Synonyms are one term. Their forms open with the same word, the first of their group. */
function merge(terms: Term[]): Term[] {
  const merged = new Map<string | undefined, Term>();
  for (const term of terms) {
    const [key] = term.forms.keys();
    const kept = merged.get(key) ?? term;
    if (kept !== term)
      for (const [form, sure] of term.forms) kept.forms.set(form, Math.max(sure, kept.forms.get(form) ?? 0));
    kept.asked ||= term.asked;
    merged.set(key, kept);
  }
  return [...merged.values()];
}

function kindOf(entry: string, lexicon: Lexicon): Term["kind"] {
  if (lexicon.common.has(entry) || isLabel(entry)) return "common";
  if (lexicon.goods.has(entry)) return "goods";
  if (lexicon.subjects.has(entry)) return "subject";
  return lexicon.aspects.has(entry) ? "aspect" : "unlisted";
}
