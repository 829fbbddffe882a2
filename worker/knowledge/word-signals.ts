import type { Candidates } from "./chunk-store.ts";
import type { Chunk } from "./chunks.ts";
import type { Lexicon } from "./lexicon.ts";
import { isNamed, isTopic, type Term, textTerms } from "./terms.ts";

/** A query's term, weighed against the collection. */
export interface WeighedTerm extends Term {
  /** From 0 to 1: less for an everyday word, one in the story around the question, or one in many chunks. */
  weight: number;
  /** No chunk has it. */
  absent: boolean;
}

/** What the words say of one sentence as an answer. A share is of the weight of all the query's terms. */
export interface WordSignals {
  /** The share in the sentence itself. */
  own: number;
  /** The share in the sentence or its headings. */
  cover: number;
  /** The share anywhere in its chunk. */
  context: number;
  /** The logarithm of the weight in the sentence or its headings: a long question may miss more and still fit. */
  mass: number;
  /** The same, for topics alone. */
  topicMass: number;
  /** 1 if two terms that are not everyday words meet in it. */
  pair: number;
  /** How much of its heading the query names. */
  heading: number;
  /** How much of the sentence the query names. */
  focus: number;
  /** The weight of the topics that its chunk lacks. */
  missedTopic: number;
  /** The weight of what is asked, such as a cost or a time, and not given. */
  missedAspect: number;
  /** The weight of the listed subjects that are asked about and that no document mentions. */
  absentSubject: number;
}

/** One sentence, compared with a query by words. */
export interface WordMatch {
  signals: WordSignals;
  /** The terms in the sentence itself. */
  has: Term[];
  /** Those, and the terms in its headings. */
  covers: Term[];
  /** It has a topic or goods of the query that its headings lack. */
  singledOut: boolean;
  /** The topics that its chunk lacks. */
  lacks: WeighedTerm[];
}

const KIND_WEIGHT = { subject: 1, unlisted: 1, aspect: 0.6, goods: 0.4, common: 0.2 };
const STORY_WEIGHT = 0.5;
/** Keeps a query of one everyday word from being wholly matched. */
const MIN_QUERY_WEIGHT = 0.7;
const MIN_TEXT_WEIGHT = 0.5;
/** Keeps a word in two chunks of three from counting as common. */
const PRIOR_CHUNKS = 10;
/** Beyond this, more misses mean only a longer message. */
const MAX_MISSED_WEIGHT = 1.5;

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

export function weighTerms(terms: Term[], { frequencies, total }: Candidates): WeighedTerm[] {
  return terms.map((term, at) => {
    const frequency = frequencies[at] ?? 0;
    const rarity = 1 - Math.sqrt(Math.max(0, frequency - 1) / (total + PRIOR_CHUNKS));
    // A policy covers a product that it never names.
    const kind = term.kind === "unlisted" && term.placedAsGoods && frequency === 0 ? "goods" : term.kind;
    // In "if it drops, is that covered?" the condition decides the answer.
    const isCentral = term.asked || (term.supposed && kind === "subject");
    const weight = KIND_WEIGHT[kind] * (isCentral ? 1 : STORY_WEIGHT) * rarity;
    return { ...term, kind, weight, absent: frequency === 0 };
  });
}

/** Compares each of the chunk's sentences with the query. */
export function matchWords(terms: WeighedTerm[], { headings, sentences }: Chunk, lexicon: Lexicon): WordMatch[] {
  const whole = Math.max(MIN_QUERY_WEIGHT, sum(terms.map(({ weight }) => weight)));
  const inHeadings = find(terms, headings.join(" "), lexicon);
  const read = sentences.map(({ text }) => ({ text, own: find(terms, text, lexicon) }));
  const inChunk = either(inHeadings, ...read.map(({ own }) => own));
  const lacks = terms.filter((term) => isTopic(term) && !inChunk.has(term));
  const asked = new Set(terms.flatMap(({ forms }) => [...forms.keys()]));
  const heading = shareNamed(headings.at(-1) ?? sentences[0]?.text ?? "", asked, lexicon);

  return read.map(({ text, own }) => {
    const covered = either(inHeadings, own);
    const signals = {
      own: weightOf(own) / whole,
      cover: weightOf(covered) / whole,
      context: weightOf(inChunk) / whole,
      mass: Math.log1p(weightOf(covered)),
      topicMass: Math.log1p(weightOf(covered, isTopic)),
      pair: Math.min(1, [...covered.keys()].filter(({ kind }) => kind !== "common").length / 2),
      heading,
      focus: shareNamed(text, asked, lexicon),
      missedTopic: missed(lacks),
      missedAspect: missed(terms.filter((term) => term.kind === "aspect" && !covered.has(term))),
      absentSubject: missed(lacks.filter(({ kind, asked, absent }) => kind === "subject" && asked && absent)),
    };
    const singledOut = [...own.keys()].some((term) => isNamed(term) && !inHeadings.has(term));
    return { signals, singledOut, has: [...own.keys()], covers: [...covered.keys()], lacks };
  });
}

/** The terms that a text has, each with how surely. */
type Found = Map<WeighedTerm, number>;

function find(terms: WeighedTerm[], text: string, lexicon: Lexicon): Found {
  const stems = ` ${lexicon.stems(text)} `;
  const found: Found = new Map();
  for (const term of terms) {
    let surest = term.answer?.test(text) ? 1 : 0;
    for (const [form, sure] of term.forms) if (sure > surest && stems.includes(` ${form} `)) surest = sure;
    if (surest > 0) found.set(term, surest);
  }
  return found;
}

const either = (...all: Found[]): Found => new Map(all.flatMap((found) => [...found]).sort(([, a], [, b]) => a - b));

const weightOf = (found: Found, keep: (term: Term) => boolean = () => true) =>
  sum([...found].map(([term, sure]) => (keep(term) ? term.weight * sure : 0)));

/** The weight of terms that an answer lacks. No answer is expected to repeat a customer's story. */
export function missed(terms: Pick<WeighedTerm, "weight" | "asked">[]): number {
  return Math.min(MAX_MISSED_WEIGHT, sum(terms.map(({ weight, asked }) => weight * (asked ? 1 : STORY_WEIGHT))));
}

function shareNamed(text: string, asked: Set<string>, lexicon: Lexicon): number {
  const own = textTerms(text, lexicon);
  const named = own.filter((term) => {
    for (const [form, sure] of term.forms) if (sure === 1 && asked.has(form)) return true;
    return false;
  });
  const weigh = (terms: Term[]) => sum(terms.map(({ kind }) => KIND_WEIGHT[kind]));
  return weigh(named) / Math.max(MIN_TEXT_WEIGHT, weigh(own));
}
