import { type Clause, clausesOf, has, type Piece } from "./price-clauses.ts";
import { isBeyondDoubt } from "./price-doubts.ts";
import { all, isCharge, KINDS, kindsIn, lowers, type Problem, problemOf } from "./price-problem.ts";
import { EARNINGS } from "./price-words.ts";
import type { Vocabulary } from "./vocabulary.ts";
import { minus, number, over, plus, suffixed, times, type Written } from "./written.ts";

const MAX_CHARACTERS = 300;

const writtenOf = ({ is, text }: Piece) => (is === "rate" ? suffixed("%")(number(text)) : number(text));

/** What the question asks for: the price in the end, the change alone, or both. */
function askedOf({ clauses, price, priced, changes }: Problem): Written[] | null {
  const questions = clauses.filter(({ asks, lead }) => asks && lead === "stop");
  const isPart = (clause: Clause) =>
    has(clause, "save") ||
    (kindsIn(clause).length > 0 &&
      !/^(?:a|en) /.test(clause.pieces[0]?.text ?? "") &&
      !(has(clause, "rate") && changes.every(({ kind }) => !isCharge(kind))));
  const parts = questions.filter(isPart);
  const total = changes.reduce(
    (sum, { kind, by }) => (lowers(kind) ? minus : plus)(sum, writtenOf(by)),
    writtenOf(price),
  );
  const [change, another] = changes;
  const part = change?.by.is === "rate" && !another ? times(writtenOf(change.by), writtenOf(price)) : null;
  if (parts.length === 0) {
    // "How much do I leave?" may be the tip or the total, so both are given.
    if (part && change?.kind === "tip" && questions.some((it) => has(it, "leave") && !has(it, "total")))
      return [{ ...part, also: { label: "total", written: total } }];
    return [part && change?.kind === "off" ? { ...total, also: { label: "discount", written: part } } : total];
  }
  if (!change || !part || parts.some((it) => has(it, "total", "final", "to") && !has(it, "save"))) return null;
  if (parts.some((it) => has(it, "save")) && !lowers(change.kind)) return null;
  // In "it is 108 with 8% tax, how much is the tax?" the tax is already in.
  if (!lowers(change.kind) && change.clause.lead === "with" && !change.clause.asks && has(priced, "is", "was", "paid"))
    return null;
  if (!lowers(change.kind)) return [{ ...part, also: { label: "total", written: total } }];
  return parts.length < questions.length ? [{ ...total, also: { label: "discount", written: part } }] : [part];
}

/** One person's share of it, if the problem counts people. */
function sharedOf({ clauses, changes }: Problem, asked: Written[]): Written[] | null {
  const [heads, others] = all(clauses, "heads");
  const asksEach = clauses.some((clause) => clause.asks && has(clause, "each"));
  if (!heads) return changes.length > 0 && all(clauses, "each", "split", "people", "among").length === 0 ? asked : null;
  const isSplit = all(clauses, "split").length > 0 && !clauses.some((it) => it.asks && has(it, "total", ...KINDS));
  // "With 3 friends" may leave out whoever is asking.
  const isOthers = clauses.some(
    ({ lead, pieces }) =>
      pieces[0] === heads &&
      (lead === "with" ||
        (lead === "stop" &&
          all(clauses, "plain").some(({ text }) => /^(?:me|yo|i)$/.test(text)) &&
          pieces[1]?.text !== "of us" &&
          pieces[1]?.text !== "ways")),
  );
  if (others || isOthers || !(asksEach || isSplit) || !/^[1-9]\d*$/.test(heads.text)) return null;
  return asked.map((sum) => over(sum, number(heads.text)));
}

/**
 * The sum for a question about one price and what is done to it: a discount, tip, tax, mark-up, rise or split. The
 * clauses may come in any order, but every word must have a part in it.
 */
export function sumAboutPrice(text: string, vocabulary: Vocabulary): Written[] | null {
  const clauses = text.length <= MAX_CHARACTERS ? clausesOf(text, vocabulary) : null;
  const problem = clauses?.some(({ asks }) => asks) && problemOf(clauses);
  if (!problem || !isBeyondDoubt(problem)) return null;
  if (EARNINGS.test(text) && problem.changes.some(({ kind }) => isCharge(kind))) return null;
  const asked = askedOf(problem);
  return asked && sharedOf(problem, asked);
}
