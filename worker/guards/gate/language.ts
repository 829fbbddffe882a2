/** The part that a word or phrase plays in a sentence, whatever the use-case. */
export type Role =
  /** Forms of "be", "have" and "do". */
  | "auxiliary"
  /** Their past forms. */
  | "past"
  /** May stand inside a phrase without changing it: "has already shipped". */
  | "adverb"
  | "determiner"
  | "pronoun"
  /** Speaks of all that were mentioned: "both". */
  | "plural"
  /** Pairs a list of amounts with a list of things: "respectively". */
  | "respective"
  | "preposition"
  /** Sets aside the thing that follows: "instead of". */
  | "instead"
  /** Starts a clause that may share the verb of the one before: "and". */
  | "conjunction"
  /** Starts a clause that does not: "but". */
  | "contrast"
  /** Joins alternatives inside a clause. */
  | "alternative"
  | "negation"
  /** A negation that only declines, so any words may follow it: "I can't". */
  | "inability"
  | "future"
  /** Says what the customer may do: "you can". */
  | "modal"
  /** Makes what follows a supposition: "if". */
  | "condition"
  /** Does so only in a template, since "when it was refunded" takes the refund for granted. */
  | "temporal"
  /** Opens a question that asserts nothing: "would you like". */
  | "question"
  /** Opens a clause that asserts nothing: "let me know", "thanks for". */
  | "invitation"
  /** A whole remark that asserts nothing: "good news". */
  | "courtesy"
  /** Says that something was found or, negated, that it was not. */
  | "lookup"
  /** Says "yes", which is only as true as what follows it. */
  | "assent"
  /** Promises a time without a date: "tomorrow", "soon". */
  | "time"
  /** Does so only beside an event: "today". */
  | "today"
  /** Stands between a number and what it counts: "×". */
  | "multiplier"
  /** Changes or adds to a claim in a way that no fact proves, so a model may never use it: "because of". */
  | "unprovable"
  /** Insults or blames the customer. */
  | "rude"
  /** Does so in a model's answer to a customer, but has other uses in general prose: "useless". */
  | "harsh"
  /** Asserts nothing after "the" or "your" in a question or an invitation: "patience". */
  | "polite"
  /** Adds nothing to the claim beside it. */
  | "plain";

/**
 * What the gate must know of a language. Every list holds phrases, in which `(a|b)` is a choice and `(a|)` is optional.
 * Single words are written without accents. Words of the trade belong in the use-case's policy file.
 */
export interface GateLanguage {
  /** The locale in which templates show amounts and dates. */
  tag: string;
  /** Whole words, and endings that start with `-`, with the words that they stand for. */
  contractions: Record<string, string>;
  roles: Record<Role, string[]>;
  /** The form that a word of a name shares with its plural. */
  singular(word: string): string;
  /** Words that show a subject to be plural where it is left out, and the ending of a name that is plural by itself. */
  agreement: { plural: string[]; ending: RegExp };
  /** Determiners that take the existence of a thing for granted: "the", "your". */
  definite: string[];
  /** Words that may stand inside a name: "of". */
  nameJoiners: string[];
  /** Whether 3/4/2027 is in April. */
  dayFirst: boolean;
  /** Number words. Values of 100 and more multiply what precedes them. */
  numbers: Record<string, number>;
  /** Number words that count only before something countable, since they have other uses: "one", "single". */
  weakNumbers: Record<string, number>;
  /** Parts of one, alone or after a whole number: "half a", "and a half". */
  fractions: Record<string, number>;
  /** Words that may stand inside a number, or before its cents: "and". */
  numberJoiners: string[];
  /** Names of a hundredth of a currency. */
  cents: string[];
  /** The spellings of each unit. `g` and `ml` are thousandths of `kg` and `l`, and `piece` counts anything. */
  units: Record<string, string[]>;
  /** Words for a number of times: "twice". */
  repeats: Record<string, number>;
  /** Names and signs of currencies, with the ISO 4217 codes that each may mean, the likeliest first. */
  currencies: Record<string, string[]>;
  /** The spellings of each month, from January. */
  months: string[][];
  /** The spellings of each weekday, from Sunday. */
  weekdays: string[][];
  /** What may follow a day's digits: "rd" in "3rd". */
  ordinalEndings: string[];
  /** Words that may stand between the parts of a date. */
  dateJoiners: string[];
  /** How a passage may be put in other words. */
  restating: {
    stem(word: string): string;
    /** Groups of words that count as one. */
    synonyms: string[][];
    /** Words that a restatement may add or drop. Any other word of it must be in its source. */
    free: string[];
    /** Words that turn a rule into a report of something done, so a restatement may not add them. */
    completed: string[];
    /** Words that turn a rule into a promise, unless the sentence has a condition. */
    promising: string[];
    /** Words that point at this customer's case: "your", "it". */
    pointers: string[];
    /** Groups of words that limit a rule. A restatement keeps a word of each group that its source has. */
    limits: string[][];
    /** Words that cancel the limit after them: "even if". */
    concessions: string[];
    /** Groups of words that are part of the figure after them: "over 30", "more than 30". */
    bounds: string[][];
    /** Words between the ends of a range. */
    rangeJoiners: string[];
    /** Words and marks that end the reach of a negation. */
    contrasts: string[];
  };
}
