import { detectLanguage } from "../../../locales/detect.ts";
import type { Locale } from "../../../locales/locale.ts";
import { indexTerms, wordsIn } from "./terms.ts";

export const MOODS = ["positive", "negative", "neutral"] as const;
type Mood = (typeof MOODS)[number];

/** One language's words of praise and blame. Its lists of single words are in lower case, without accents or apostrophes. */
export interface SentimentLanguage {
  /** Words and phrases, each with a weight from -3 to 3. A final `*` stands for any ending, and 0 keeps a greeting from counting. */
  weights: [term: string, weight: number][];
  /** Words that reverse a term shortly after them. */
  negations: string[];
  /** Words that strengthen the term after them. */
  intensifiers: string[];
  /** Words such as "but". What follows one counts for more than what went before. */
  contrasts: string[];
  /** What a caller may call each mood. */
  names: Record<Mood, string[]>;
}

interface Weighed {
  term: string;
  /** What it adds to the sum. */
  weight: number;
  negated: boolean;
}

const PAUSE = /[,;:.!?](?=\s|$)|[\n()¡¿—]/;
const NEGATION_REACH = 4;
/** "Not good" is nearly as bad as "bad", while "not bad" is faint praise. */
const NEGATED = { praise: -0.75, blame: -0.4 };
const INTENSIFIED = 1.3;
const BEFORE_CONTRAST = 0.5;
/** Brings a sum into the range from -1 to 1, where a single term of weight 2 gives about a half. */
const SOFTENING = 12;
const NEUTRAL_WITHIN = 0.1;

type Finder = ReturnType<typeof indexTerms<number>>;

/** Each term in the text, with whether a negation in its own clause reverses it. */
export function findWeighed(text: string, find: Finder, languages: SentimentLanguage[]) {
  const isA = (kind: "negations" | "intensifiers" | "contrasts") => (word: string) =>
    languages.some((language) => language[kind].includes(word));
  const clauses = text.split(PAUSE).map(wordsIn);
  const lastContrast = clauses.flat().findLastIndex(isA("contrasts"));
  let offset = 0;
  return clauses.flatMap((words) => {
    const start = offset;
    offset += words.length;
    return find(words).map(({ term, value, at }, index, all) => {
      const previous = all[index - 1];
      // A negation is spent on the first term after it, and one inside a phrase belongs to that phrase.
      const near = words.slice(Math.max(0, at - NEGATION_REACH, previous ? previous.at + previous.length : 0), at);
      const before = near.slice(near.findLastIndex(isA("contrasts")) + 1);
      const negated = before.some(isA("negations"));
      const isIntense = !negated && before.slice(-1).some(isA("intensifiers"));
      return {
        term,
        value,
        negated,
        stress: (isIntense ? INTENSIFIED : 1) * (start + at < lastContrast ? BEFORE_CONTRAST : 1),
      };
    });
  });
}

const finders = new WeakMap<SentimentLanguage, Finder>();

function weigh(text: string, language: SentimentLanguage): Weighed[] {
  const find = finders.get(language) ?? indexTerms(language.weights);
  finders.set(language, find);
  const found = findWeighed(text, find, [language]).filter(({ value }) => value !== 0);
  return found.map(({ term, value, negated, stress }) => {
    const reversal = value > 0 ? NEGATED.praise : NEGATED.blame;
    return { term, weight: value * stress * (negated ? reversal : 1), negated };
  });
}

/** From -1 to 1. A text too short to show its language is read in the one that knows most of its words. */
export function sentimentOf(text: string, locales: readonly Locale[]) {
  const shown = detectLanguage(text, locales, "");
  const readings = locales.map(({ language, sentiment }) => ({ language, matches: weigh(text, sentiment) }));
  const { matches = [] } =
    readings.find(({ language, matches }) => language === shown && matches.length > 0) ??
    readings.sort((a, b) => b.matches.length - a.matches.length)[0] ??
    {};
  const sum = matches.reduce((total, { weight }) => total + weight, 0);
  const score = sum / Math.sqrt(sum ** 2 + SOFTENING);
  const mood: Mood = Math.abs(score) < NEUTRAL_WITHIN ? "neutral" : score > 0 ? "positive" : "negative";
  return { score, mood, matches };
}
