/** The signs in a message that the plans go by, in one language. They are tried on text without accents. */
export interface Cues {
  signs: Record<Sign, RegExp>;
  /** "The first one" to "the fifth one". */
  places: RegExp[];
  /** "The delayed one", by status. */
  statuses: Record<string, RegExp>;
  /** Captures the noun of "my laptop". Global. */
  ownedThing: RegExp;
  words: Record<WordKind, string>;
}

export type Sign =
  // Which order is meant.
  | "newest"
  | "oldest"
  | "anotherOrder"
  | "thatOrder"
  | "it"
  | "mine"
  // Whether a message goes on from the last.
  | "followUp"
  | "bareCost"
  | "bareTime"
  | "bareReturn"
  | "anotherItem"
  | "bareItem"
  | "noIdea"
  /** Without it, a request that points at no order may be a question about policy. */
  | "personal"
  /** "Can I return opened ink?" asks what the rules allow, whether or not it leads to a request. */
  | "inGeneral"
  /** It says what the order should be changed to. */
  | "newDetails"
  /** It is about something other than the refund or ticket just discussed. */
  | "ownSubject"
  | "asksWhy"
  | "asksCost"
  | "asksTime"
  /** It asks about a time limit or opening hours, and not about a wait. */
  | "timeLimit"
  | "awaitsRefund"
  // What it speaks of.
  | "shipping"
  | "refund"
  | "charge"
  | "theMoney"
  | "return"
  | "cancel"
  | "change";

export type WordKind =
  /** Words that go around a reference without adding to it. */
  | "padding"
  /** Words of item names that are too common in a message to point at an item. */
  | "common"
  /** What "my …" may be without naming some particular item. */
  | "generic"
  | "position"
  /** The words of a question that are not its subject. */
  | "asking";
