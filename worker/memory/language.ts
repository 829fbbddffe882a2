/** Of these a customer has one, so a newer one replaces the older. */
export const SINGLE_KINDS = [
  "name",
  "address",
  "location",
  "email",
  "phone",
  "contact",
  "language",
  "delivery",
  "diet",
] as const;

export const FACT_KINDS = [...SINGLE_KINDS, "allergy", "preference", "note"] as const;
export type FactKind = (typeof FACT_KINDS)[number];

/** A way of stating a fact, matched at the start of a clause. What it leaves is read as another clause. */
export interface Telling {
  kind: FactKind;
  /** Its group `value` is the fact itself. */
  pattern: RegExp;
  /** The same words could be a request, as "I prefer a refund" is, so they give way to one. */
  tentative?: true;
  /** The value counts only when it is capitalized as a name is. */
  proper?: true;
}

/** A way of asking what is remembered. */
export interface Asking {
  /** With no kind, its group `topic` says what is asked about. */
  pattern: RegExp;
  about?: FactKind | "everything";
  /** The same words could be a request, as "do you remember my order?" is, so they give way to one. */
  tentative?: true;
  /** It asks what was ordered, so an episode that ended in a write comes first. */
  ofWrites?: true;
}

type Theme =
  | "work"
  | "schedule"
  | "home"
  | "access"
  | "family"
  | "pets"
  | "health"
  | "food"
  | "pastimes"
  | "devices"
  | "transport"
  | "money"
  | "age"
  | "studies"
  | "languages";

/** A small embedding model finds "pets" no more like "my dog barks" than like any other sentence about oneself. */
export type Themes = Record<Theme, { asked: RegExp; told: RegExp }>;

export type MemoryPhrase =
  | "noted"
  | "thanks"
  | "thanksByName"
  | "onlyANote"
  | "notChecked"
  | "anonymous"
  | "secret"
  | "told"
  | "asked"
  | "lastTime"
  | "ownWords"
  | "nothing"
  | "nothingExact"
  | "nothingAtAll"
  | "forgotten"
  | "forgottenThis"
  | "forgottenAll";

/** What memory knows of a language. Patterns see lower-case text with no accents, apostrophes or outer punctuation. */
export interface MemoryLanguage {
  /** Where another clause starts inside a sentence. Global. */
  boundary: RegExp;
  /** Words whose full stop does not end a sentence. */
  abbreviations: string[];
  /** Words that add nothing at the start of a clause, and at its end. */
  opening: RegExp;
  closing: RegExp;
  /** A clause that asks a question or makes a request. */
  asks: RegExp;
  /** A question about the customer, which a memory may answer. */
  wonders: RegExp;
  /** Such a question that asks about them, and not about something that they bought. */
  ofSelf: RegExp;
  tellings: Telling[];
  /** A clause that says how things are with the customer, in any words. */
  describes: RegExp;
  /** "Just so you know", which offers the statements of its message as facts. */
  informs: RegExp;
  /** Words that make a statement a wish, a fault or a matter of the moment. */
  troubles: RegExp;
  /** Words of dealings with the business, which its records answer and no memory does. */
  dealings: RegExp;
  /** "Remember that", which makes a fact of whatever follows. With its group `task` it is tentative. */
  remember: RegExp;
  /** "Please remember that", which makes a fact of the clause before it. */
  rememberThat: RegExp;
  /** What a note is about, so that a newer one on the same subject replaces it. */
  subject: RegExp;
  /** Ways of taking a fact back, each with the group `topic`, which is empty for "forget that". */
  forgettings: RegExp[];
  askings: Asking[];
  /** The topics that name a kind of fact. */
  topics: Partial<Record<FactKind, RegExp>>;
  themes: Themes;
  /** A topic that means all that is known. */
  everything: RegExp;
  /** Words of a topic that say nothing of it, such as "about". Global. */
  filler: RegExp;
  /** An earlier conversation, such as "last time". */
  past: RegExp;
  /** A request that points back at what was discussed, such as "the order I asked about". */
  pointsBack: RegExp;
  /** A password or the like, which is never kept. */
  secret: RegExp;
  /** `{name}` is filled in. The customer's words follow a phrase that ends in a colon. */
  phrases: Record<MemoryPhrase, string>;
}
