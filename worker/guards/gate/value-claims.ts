import { majorUnits } from "../../text/format.ts";
import type { Fact, Money } from "../facts.ts";
import { isAny, type Span } from "./meaning.ts";
import { moodOf } from "./mood.ts";
import { holds, type Scene } from "./scene.ts";
import { keyOf, tokenize } from "./tokens.ts";
import { sameDate } from "./values.ts";

type Of<T extends Span["is"]> = Span & { is: T };

/** How many spans from a value its label may stand. */
const LABEL_REACH = 12;

/** The labels that the nearest fitting word gives a value, as "total" does in "the total is $5". Earlier words win. */
function labelsNear({ clause }: Scene, index: number, fitting: (labels: string[]) => boolean = () => true) {
  const before = clause.slice(Math.max(0, index - LABEL_REACH), index).reverse();
  const [next, ...after] = clause.slice(index + 1, index + LABEL_REACH);
  return [next, ...before, ...after]
    .map((span) => (span?.is === "field" ? span.labels : span?.is === "noun" ? span.subtype?.labels : undefined))
    .find((labels) => labels && labels.length > 0 && fitting(labels));
}

function labelled<T>(record: Record<string, T> = {}, labels = Object.keys(record)): T[] {
  return labels.flatMap((label) => (Object.hasOwn(record, label) ? (record[label] ?? []) : []));
}

/** The subject of a value. Where it does not exist yet, as with a refund that is only offered, its owner stands in. */
function bearers({ subject, lexicon }: Scene): Fact[] {
  const own = subject.entities();
  return own.length > 0 ? own : subject.entities(lexicon.policy.kinds[subject.kind ?? ""]?.belongs_to);
}

/** An amount must be the subject's, in its currency, and under the label that the clause gives it. */
export function amountIsTrue(scene: Scene, index: number, value: number, currencies: string[][]): boolean {
  const otherLabels = new Set(
    scene.facts.flatMap((fact) => Object.keys({ ...fact.dates, ...fact.links, ...fact.details })),
  );
  const labels = labelsNear(scene, index, (some) => !some.every((label) => otherLabels.has(label)));
  const matches = (money: Money) =>
    majorUnits(money) === value && currencies.every((codes) => codes.includes(money.currency));
  const entities = bearers(scene);
  // In "charged $5 twice" the amount is that of one time, which the policy lists before any sum.
  const repeated = isAny(scene.clause[index + 1], "repeat", "number");
  const candidates = (fact: Fact) => labelled(fact.amounts, labels).slice(0, repeated ? 1 : undefined);
  const has = (fact: Fact) => scene.subject.family(fact).some((it) => candidates(it).some(matches));
  return holds(entities, has);
}

/** A date must be the subject's, under the label that the clause gives it. */
export function dateIsTrue(scene: Scene, index: number, { date }: Of<"date">): boolean {
  const dateLabels = new Set(scene.facts.flatMap((fact) => Object.keys(fact.dates ?? {})));
  const lead = scene.clause
    .slice(Math.max(0, index - LABEL_REACH), index)
    .findLast((it) => isAny(it, "field", "status"));
  const labels =
    lead?.is === "field" ? lead.labels : labelsNear(scene, index, (some) => some.some((it) => dateLabels.has(it)));
  const has = (fact: Fact) => labelled(fact.dates, labels).some((iso) => sameDate(date, iso));
  return holds(bearers(scene), (fact) => scene.subject.family(fact).some(has));
}

/** A link or a detail must belong to the subject. */
export function textIsTrue(scene: Scene, span: Span & { facts: Fact[] }): boolean {
  return holds(scene.subject.entities(span.facts[0]?.kind), (fact) => span.facts.includes(fact));
}

/** What the number at `index` counts, if it stands before something countable. */
export function countedBy({ clause }: Scene, index: number): Span | undefined {
  const counted = clause.slice(index + 1, index + 4).find((span) => !isAny(span, "multiplier", "status"));
  return isAny(counted, "name", "noun", "field") ? counted : undefined;
}

/** A number must be the quantity of what it counts, or an amount under a label. */
export function numberIsTrue(scene: Scene, index: number, span: Of<"number" | "repeat">): boolean {
  const { subject, lexicon } = scene;
  const counted = span.is === "number" ? countedBy(scene, index) : undefined;
  // "One order at a time" counts nothing.
  const idiom = span.is === "number" && span.weak;
  if (counted?.is === "noun") return idiom || countIsTrue(scene, counted, span.value);
  const earlier = scene.clause[index - (isAny(scene.clause[index - 1], "multiplier") ? 2 : 1)];
  const item = [counted, earlier].find((it) => it?.is === "name");
  if (item?.is === "name" && counted?.is !== "field") {
    const isItem = (label: string) => ` ${keyOf(tokenize(label, lexicon.language))}`.endsWith(` ${item.text}`);
    const lead = scene.clause.slice(Math.max(0, index - LABEL_REACH), index).findLast((it) => it.is === "id");
    const named = lead?.is === "id" ? lead.facts.filter((fact) => item.facts.includes(fact)) : [];
    return holds(named.length > 0 ? named : subject.entities(item.facts[0]?.kind), (fact) =>
      Object.entries(fact.quantities ?? {}).some(([label, count]) => count === span.value && isItem(label)),
    );
  }
  const labels = labelsNear(scene, index);
  if (!labels) return false;
  if (span.is === "number" && !counted) return amountIsTrue(scene, index, span.value, []);
  const counts = (fact: Fact) => subject.family(fact).flatMap((it) => labelled(it.quantities, labels));
  const mood = moodOf(scene.clause, isAny(earlier, "field") ? index - 1 : index, scene.question);
  if (mood.is === "supposed") return true;
  return holds(bearers(scene), (fact) =>
    counts(fact).some((count) => (count === span.value) !== (mood.is === "denied")),
  );
}

/** "5 orders" needs a fact that counts them, or as many facts. */
function countIsTrue(scene: Scene, noun: Of<"noun">, value: number): boolean {
  const label = scene.lexicon.policy.kinds[noun.kind]?.counted_by;
  const totals = scene.facts.flatMap((fact) => labelled(fact.quantities, label === undefined ? [] : [label]));
  const listed = scene.facts.filter((fact) => fact.kind === noun.kind && !fact.missing).length;
  return totals.includes(value) || listed === value;
}
