/** One language's signs of personal data. Each but the last two is the source of a pattern, matched in any case. */
export interface PersonalLanguage {
  /** Words before a card's number, which mark even a mistyped one. */
  card: string;
  cvv: string;
  expiry: string;
  phone: string;
  /** Words before a bank account's number. */
  account: string;
  /** Words before a national id that is written as bare digits. */
  nationalId: string;
  /** Words before a long number that is not a person's: an order, a parcel, an operand. */
  impersonal: string;
  /** Words after a number that make it an operand or an amount. */
  reckoned: string;
  /** Words that may stand between a label and its value. */
  linking: string;
  /** Global patterns, whose match is a street address. */
  addresses: RegExp[];
  /** Global patterns, whose match is the name that a speaker gives. */
  names: RegExp[];
}

export type PersonalKind = "card" | "cvv" | "expiry" | "email" | "phone" | "account" | "id" | "address" | "name";

/** A stretch of text, from `start` up to `end`. */
export interface PersonalData {
  kind: PersonalKind;
  start: number;
  end: number;
}
