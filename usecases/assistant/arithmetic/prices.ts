import { type Clause, clausesOf, has, type Piece } from "./price-clauses.ts";
import { EARNINGS } from "./price-words.ts";
import type { Vocabulary } from "./vocabulary.ts";
import { minus, number, over, plus, suffixed, times, type Written } from "./written.ts";

const KINDS = ["off", "down", "up", "markup", "tip", "tax", "fee"] as const;
type Kind = (typeof KINDS)[number];

/** Something that is added to the price or taken from it. */
interface Change {
  kind: Kind;
  by: Piece;
  clause: Clause;
}

interface Problem {
  clauses: Clause[];
  price: Piece;
  /** The clause that gives the price. */
  priced: Clause;
  changes: Change[];
}

const MAX_CHARACTERS = 300;
const MAX_CHANGES = 3;

const lowers = (kind: Kind) => kind === "off" || kind === "down";
const isCharge = (kind: Kind) => kind === "tip" || kind === "tax" || kind === "fee";
const isAlike = (a: Kind, b: Kind) => a === b || (!isCharge(a) && !isCharge(b) && lowers(a) === lowers(b));
const kindsIn = (clause: Clause) => KINDS.filter((kind) => has(clause, kind));
const all = (clauses: Clause[], ...roles: Piece["is"][]) =>
  clauses.flatMap(({ pieces }) => pieces.filter(({ is }) => roles.includes(is)));

function kindOf(clause: Clause): Kind | undefined {
  const [kind, ...others] = kindsIn(clause);
  if (kind) return others.every((other) => isAlike(kind, other)) ? kind : undefined;
  return has(clause, "leave") ? "tip" : has(clause, "sale") ? "off" : undefined;
}

/** The first amount is the price. Every other number must be a change whose own clause says what kind. */
function problemOf(clauses: Clause[]): Problem | null {
  const [price] = all(clauses, "amount");
  const priced = clauses.find(({ pieces }) => price && pieces.includes(price));
  if (!price || !priced) return null;
  const changes: Change[] = [];
  for (const clause of clauses) {
    const [by, another] = all([clause], "amount", "rate").filter((piece) => piece !== price);
    if (!by) continue;
    const kind = kindOf(clause);
    const before = clause.pieces.slice(0, clause.pieces.indexOf(by));
    // "Goes up to 120" and "is reduced, at 60" give the new price.
    const isReached = before.findLast(({ is }) => is !== "the")?.is === "to" || has({ pieces: before }, "in");
    const isVague = by.is === "amount" && (kindsIn(clause).length === 0 || has(clause, "total", "pay", "paid"));
    if (!kind || another || isReached || isVague || (by.is === "amount" && clause === priced)) return null;
    changes.push({ kind, by, clause });
  }
  return changes.length <= MAX_CHANGES ? { clauses, price, priced, changes } : null;
}

/** Whether the amount is surely the price before the changes, and not the price after them or one of them. */
function startsFromPrice({ clauses, price, priced, changes }: Problem): boolean {
  const before = priced.pieces.slice(0, priced.pieces.indexOf(price));
  const named = before.findLastIndex(({ is }) => is === "rate" || KINDS.some((kind) => kind === is));
  const isChangeItself = named >= 0 && has({ pieces: before.slice(named) }, "is", "was", "of", "to", "total");
  const isUntold = kindsIn(priced).length > 0 && !changes.some(({ clause }) => clause === priced);
  const isDiscounted = changes.some(({ kind }) => lowers(kind));
  const isPaid = has({ pieces: before }, "sale") || (isDiscounted && has(priced, "paid"));
  const isNew = !priced.asks && has({ pieces: before }, "final");
  const isOutcome = changes.some(({ clause }) => {
    const comesFirst = clauses.indexOf(clause) < clauses.indexOf(priced);
    const wasDone =
      comesFirst && clause.pieces.some(({ text }) => /ed$|ron$|io$|^(?:went|rose|fell|got|bajo)$/.test(text));
    return !clause.asks && (clause.lead === "after" || wasDone || (comesFirst && clause.lead === "with"));
  });
  const isLimit = ["in", "to"].includes(before.at(-1)?.is ?? "") && !isUntold && named >= 0;
  return !(isChangeItself || isUntold || isPaid || isNew || isOutcome || isLimit);
}

/** Whether every word has been accounted for: nothing else is priced, counted, changed or asked about. */
function hasNothingElse({ clauses, priced, changes }: Problem): boolean {
  const scene = clauses.slice(0, clauses.indexOf(priced) + 1);
  const known = all(
    scene.filter((clause) => clause === priced || !clause.asks),
    "noun",
    "period",
  ).map(({ text }) => text);
  const isExplained = (clause: Clause) =>
    kindsIn(clause).every((kind) => changes.some((change) => isAlike(kind, change.kind))) &&
    all([clause], "noun", "period").every(({ text }) => known.includes(text)) &&
    (clause.asks
      ? !has(clause, "usual", "untaxed") && (!has(clause, "was") || !has(clause, "total"))
      : !has(clause, "save") && (!has(clause, "each") || has(clause, "split")));
  const repeats = changes.some(({ clause }) => has(clause, "period") && clause !== priced);
  const isMarkedUp = changes.some(({ kind }) => kind === "markup");
  const asksCost = isMarkedUp && clauses.some((clause) => clause.asks && has(clause, "cost", "pay"));
  return clauses.every(isExplained) && !repeats && !asksCost;
}

/** A tip may be on the bill or on the bill with its tax, and two discounts may add up or not, unless an order is given. */
function hasOneOrder({ clauses, changes }: Problem): boolean {
  return changes.every(({ kind, by, clause }, at) =>
    changes.slice(0, at).every((earlier) => {
      const between = clauses.slice(clauses.indexOf(earlier.clause) + 1, clauses.indexOf(clause) + 1);
      const areAmounts = by.is === "amount" && earlier.by.is === "amount";
      return areAmounts || all(between, "next").length > 0 || (lowers(earlier.kind) && isCharge(kind));
    }),
  );
}

const writtenOf = ({ is, text }: Piece) => (is === "rate" ? suffixed("%")(number(text)) : number(text));

/** What the question asks for: the price in the end, the change alone, or both. */
function askedOf({ clauses, price, priced, changes }: Problem): Written[] | null {
  const questions = clauses.filter(({ asks, lead }) => asks && lead === "stop");
  const isPart = (clause: Clause) =>
    has(clause, "save") ||
    (kindsIn(clause).length > 0 && !(has(clause, "rate") && changes.every(({ kind }) => !isCharge(kind))));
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
  if (!problem || !startsFromPrice(problem) || !hasNothingElse(problem) || !hasOneOrder(problem)) return null;
  if (EARNINGS.test(text) && problem.changes.some(({ kind }) => isCharge(kind))) return null;
  const asked = askedOf(problem);
  return asked && sharedOf(problem, asked);
}
