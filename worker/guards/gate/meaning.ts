import type { Fact } from "../facts.ts";
import type { Role } from "./language.ts";
import type { StatusRule, SubtypeRule } from "./policy.ts";

/** A calendar date with the parts that a reply gave. Months count from 1, and weekdays from 0 for Sunday. */
export interface SaidDate {
  year?: number;
  month: number;
  day: number;
  weekday?: number;
}

/** What a stretch of a reply means to the gate. */
export type Meaning =
  | { is: Role }
  | { is: "noun"; kind: string; plural: boolean; subtype?: SubtypeRule }
  /** `facts` are all those that have this id, name, detail or link. */
  | { is: "id" | "name" | "detail" | "link"; facts: Fact[] }
  /** No rules means a shop's own status, which must match a fact's word for word. */
  | { is: "status"; rules: { kind: string; rule: StatusRule }[] }
  | { is: "field"; labels: string[] }
  | { is: "action"; provedBy: string[] }
  /** Each entry of `currencies` holds the codes that one sign or word beside the number may mean. */
  | { is: "amount"; value: number; currencies: string[][] }
  | { is: "number"; value: number; weak: boolean }
  | { is: "repeat"; value: number }
  | { is: "date"; date: SaidDate }
  | { is: "banned" | "code" | "quote" | "mark" | "pause" | "stop" | "unknown" };

/** A meaning, with the keys of the tokens that carry it. */
export type Span = Meaning & { text: string };

/** The spans between two commas or conjunctions. */
export type Clause = Span[];

/** A sentence or a line. */
export interface Sentence {
  clauses: Clause[];
  question: boolean;
}

/** The reasons for which the gate rejects a draft. docs/gate.md explains each. */
export type Rule =
  | "wrong_amount"
  | "wrong_number"
  | "wrong_id"
  | "wrong_item"
  | "wrong_date"
  | "wrong_link"
  | "wrong_detail"
  | "wrong_status"
  | "unproven_action"
  | "promise"
  | "time_promise"
  | "unsupported_claim"
  | "incomplete"
  | "empty"
  | "too_long"
  | "repetitive"
  | "markup";

/** Whether a span means one of these things. */
export function isAny(span: Span | undefined, ...kinds: Meaning["is"][]): boolean {
  return span !== undefined && kinds.includes(span.is);
}
