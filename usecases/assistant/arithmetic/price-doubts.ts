import { type Clause, has } from "./price-clauses.ts";
import { all, isAlike, isCharge, KINDS, kindsIn, lowers, type Problem } from "./price-problem.ts";

const MOVED = /^(?:went|rose|fell|grew|dropped|subio|bajo|subieron|bajaron)$/;

const says = ({ pieces }: Pick<Clause, "pieces">, words: RegExp) => pieces.some(({ text }) => words.test(text));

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
    // In "it is 110, and went up 10%" the rise may be in the price already.
    const isHistory = has(priced, "is") && !has(priced, "was") && clause.pieces.some(({ text }) => MOVED.test(text));
    return (
      isHistory || (!clause.asks && (clause.lead === "after" || wasDone || (comesFirst && clause.lead === "with")))
    );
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
      : !has(clause, "save") && (!has(clause, "each") || (has(clause, "split") && clause !== priced)));
  // "25 per person" is not a bill to be split.
  if (priced.pieces[priced.pieces.findIndex(({ is }) => is === "amount") + 1]?.is === "each") return false;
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

/** Money that someone has or gets is not a price, and a total or a sum paid may have its tax in it already. */
function isPrice({ clauses, price, priced, changes }: Problem): boolean {
  const before = priced.pieces.slice(0, priced.pieces.indexOf(price));
  const isHeld = says({ pieces: before.slice(-1) }, /^(?:have|has|had|gets?|got|tengo|tiene|tenemos)$/);
  const isReceived = clauses.some(
    (it) => it.asks && !has(it, "off") && says(it, /^(?:get|have|make|spend|tengo|dan)$/),
  );
  const isTaxed = changes.some(
    ({ kind, clause }) => (kind === "tax" || kind === "fee") && !says(clause, /^(?:add|sumar|sumarle|agregar|anadir)$/),
  );
  const isTotal = !priced.asks && (has(priced, "paid") || says({ pieces: before }, /total|^all in$/));
  const wasBought = changes.some(({ kind }) => lowers(kind)) && says({ pieces: before }, /^(?:got|salio|salio en)$/);
  // As in "116 with tax", where the rate comes later.
  const isIncluded = clauses.some(
    (it) => !it.asks && it.lead === "with" && kindsIn(it).length > 0 && !has(it, "rate", "amount"),
  );
  return !(
    isHeld ||
    (isReceived && changes.some(({ kind }) => isCharge(kind))) ||
    (isTaxed && isTotal) ||
    wasBought ||
    isIncluded
  );
}

/** "10% down" is a deposit, "with the coupon it is 30" is the new price, and nothing is cut by more than it costs. */
function areChanges({ price, changes }: Problem): boolean {
  return changes.every(({ kind, by, clause }) => {
    const at = clause.pieces.indexOf(by);
    const before = clause.pieces.slice(0, at);
    const isDeposit = kind === "down" && clause.pieces.slice(at).some(({ text }) => text === "down");
    const isBareSubject = clause.lead === "stop" && !says({ pieces: before }, /^it(?:'s)?$|^that's$|ed$/);
    const isNewPrice =
      by.is === "amount" &&
      ["is", "was"].includes(before.at(-1)?.is ?? "") &&
      has({ pieces: before }, ...KINDS) &&
      !isBareSubject;
    const isTooMuch = lowers(kind) && Number(by.text) > (by.is === "rate" ? 100 : Number(price.text));
    return !(isDeposit || isNewPrice || isTooMuch);
  });
}

/** A question may not be about the rate, another period, or what the price was before. */
const asksForMoneyNow = ({ clauses }: Problem) =>
  clauses.every(
    (it) =>
      !it.asks ||
      ((has(it, "rate") || !says(it, /^rate$/)) &&
        (has(it, "period") || !says(it, /\b(?:year|month|week|weekend)$/)) &&
        (!has(it, "was") || has(it, "tip", "tax", "off", "fee"))),
  );

/** Whether a problem has only one reading. */
export const isBeyondDoubt = (problem: Problem) =>
  [isPrice, startsFromPrice, areChanges, hasNothingElse, hasOneOrder, asksForMoneyNow].every((holds) => holds(problem));
