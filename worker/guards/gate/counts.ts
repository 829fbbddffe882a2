import type { Fact } from "../facts.ts";
import { type Clause, isAny, isVerb, type Span, type SpanOf } from "./meaning.ts";
import { entityOf } from "./referents.ts";
import { type Finding, familyOf, isDenied, isSupposed, prove, REACH, type Scene, type Stated } from "./scene.ts";
import { own } from "./tokens.ts";
import { checkUnit, isQuantity } from "./units.ts";
import { checkAmount, entriesOf, labelOf, proveValue } from "./value-claims.ts";

type Count = SpanOf<"number" | "repeat">;

/** The mention that the number at `index` counts: "2 × Rug", "2 open tickets", "2 kg of the rice", "Rug × 2". */
export function countedBy({ spans }: Clause, index: number): Span | undefined {
  const number = spans[index];
  if (number?.is !== "number") return undefined;
  const hasUnit = number.unit !== undefined || !Number.isInteger(number.value);
  const stands = (it: Span) =>
    isAny(it, "multiplier", "status", "adverb", "plain") || (hasUnit && isAny(it, "preposition", "determiner"));
  const next = spans.slice(index + 1, index + 4).find((it) => !stands(it));
  if (isAny(next, "name", "noun")) return next;
  return spans[index - 1]?.is === "multiplier" && spans[index - 2]?.is === "name" ? spans[index - 2] : undefined;
}

/** A number must be the quantity of what it counts, or a quantity or amount under its label. */
export function checkNumber(scene: Scene, index: number, span: Count): Finding {
  const { clause, strict } = scene;
  if (span.is === "repeat") {
    // "A single order at a time" counts nothing.
    const isArticle = span.value === 1 && isAny(clause.spans[index + 1], "noun", "unknown", "plain");
    const isIdle = isSupposed(scene, index) || (isArticle && stockLabels(scene, index).length === 0);
    return isIdle ? [] : (proveCount(scene, index, span) ?? "wrong_number");
  }
  const counted = countedBy(clause, index);
  const isId = !span.weak && !span.unit && clause.spans[index - 1]?.is === "noun";
  if (isId && strict) return "wrong_id";
  if (counted?.is === "noun") return span.weak || isTotal(scene, counted, span.value) ? [] : "wrong_number";
  if (span.weak ? !isCounting(scene, index) : !counted && countsChoices(scene, index, span)) return [];

  // A bare figure after "at" is a price.
  const isPrice =
    strict &&
    !counted &&
    !span.unit &&
    clause.spans[index - 1]?.is === "preposition" &&
    !labelOf(scene, index, ["quantities"]);
  const stated = isPrice ? undefined : proveCount(scene, index, span);
  if (stated) return stated;
  const ofStock = stockLabels(scene, index).length > 0;
  // "1 kg costs $42" gives the basis of a price.
  if (span.unit && span.value === 1 && !ofStock && !isOrdered(scene, index)) return checkUnit(scene, index, span.unit);
  const isLed = isAny(clause.spans[index - 1], "preposition", "field");
  const mayBeMoney = !counted && !span.unit && (isLed || !ofStock);
  const amount = mayBeMoney ? checkAmount(scene, index, { values: [span.value], currencies: [] }) : undefined;
  return Array.isArray(amount) ? amount : isId ? "wrong_id" : "wrong_number";
}

/** The labels of what a model's clause says there is some of: "we have 5". */
function stockLabels({ sentence, clause, strict, lexicon }: Scene, index: number): string[] {
  if (!strict) return [];
  const verbal = sentence.clauses
    .slice(0, sentence.clauses.indexOf(clause) + 1)
    .findLast(({ spans }) => spans.some((span) => isVerb(span) && !lexicon.language.units.piece?.includes(span.text)));
  const near =
    verbal === clause ? clause.spans.slice(Math.max(0, index - REACH), index + REACH) : (verbal?.spans ?? []);
  return near.flatMap((it) => (it.is === "status" ? it.rules.flatMap(({ rule }) => rule.counts ?? []) : []));
}

/** In "charged $5 twice" the count shares the amount's label. */
function countLabelOf(scene: Scene, index: number) {
  const { spans } = scene.clause;
  const shares = spans[index]?.is === "repeat" && spans[index - 1]?.is === "amount";
  return labelOf(scene, shares ? index - 1 : index, ["quantities"]);
}

/** The quantities of a fact that the number at `index` could be. */
function quantitiesOf(scene: Scene, index: number, fact: Fact): [string, number][] {
  const span = scene.clause.spans[index];
  if (span?.is === "number" && span.unit === "%")
    return entriesOf(scene, fact, fact.quantities, { labels: ["discount"] });
  const counted = countedBy(scene.clause, index);
  const all = Object.entries(fact.quantities ?? {});
  const items = all.filter(([label]) => counted?.is === "name" && counted.names.includes(label));
  if (items.length > 0) return items;
  if (!scene.strict && span?.is === "number") return all;
  const labels = stockLabels(scene, index);
  return entriesOf(scene, fact, fact.quantities, countLabelOf(scene, index) ?? (labels[0] ? { labels } : undefined));
}

function proveCount(scene: Scene, index: number, span: Count): Stated[] | undefined {
  const { clause, facts, subjects, strict } = scene;
  const referent = subjects.of(countedBy(clause, index));
  const label = countLabelOf(scene, index);
  const denied = !referent && label !== undefined && isDenied(scene, index, "status", "amount");
  const test = (fact: Fact) => {
    const [name] =
      quantitiesOf(scene, index, fact).find(([, it]) => isQuantity(span, it, fact, scene) !== denied) ?? [];
    return name === undefined ? undefined : { fact, what: `count ${name}`, minor: true };
  };
  const ofFamily = (fact: Fact) => familyOf(fact, facts).map(test).find(Boolean);
  const stated = referent
    ? prove(scene, { referents: [referent], from: "clause" }, ofFamily)
    : proveValue(scene, index, label, test);
  // A template may count what has no name, such as the results of a search.
  const general = strict ? [] : facts.flatMap((fact) => (fact.names ? [] : (test(fact) ?? [])));
  return stated ?? (general.length > 0 ? general : undefined);
}

/** Whether the number at `index` stands before an item of which the customer has asked for some. */
function isOrdered(scene: Scene, index: number): boolean {
  const { facts = [] } = scene.subjects.of(countedBy(scene.clause, index)) ?? {};
  return stockLabels(scene, index).length === 0 && facts.some((fact) => quantitiesOf(scene, index, fact).length > 0);
}

/** "A Cola costs $18" and "one at a time" give no quantity, but "you ordered a Rug" and "one is left" do. */
function isCounting(scene: Scene, index: number): boolean {
  const [previous, span, next] = [-1, 0, 1].map((step) => scene.clause.spans[index + step]);
  if (index >= scene.clause.assertsUntil || isAny(previous, "name", "determiner", "plain", "amount")) return false;
  if (isOrdered(scene, index)) return scene.strict;
  const ofStock = stockLabels(scene, index).length > 0;
  const isArticle = scene.lexicon.roleOf({ key: span?.text ?? "" }) === "determiner";
  return isArticle ? ofStock && (!next || previous?.is === "adverb") : ofStock || next?.is === "field";
}

/** "Three sizes" counts the things that the facts name. */
function countsChoices({ clause, facts }: Scene, index: number, { value, unit, text }: SpanOf<"number">): boolean {
  const named = new Set(facts.filter((fact) => fact.names && !fact.missing).map(entityOf));
  return !unit && !/\d/.test(text) && clause.spans[index + 1]?.is === "plain" && value === named.size;
}

/** "5 orders" needs a fact that counts them, or as many facts. */
function isTotal({ facts, lexicon }: Scene, noun: SpanOf<"noun">, value: number): boolean {
  const label = lexicon.policy.kinds[noun.kind]?.counted_by ?? "";
  const listed = facts.filter((fact) => fact.kind === noun.kind && !fact.missing).length;
  return listed === value || facts.some((fact) => own(fact.quantities, label) === value);
}
