import type { Fact } from "../facts.ts";
import { isAny, type Span, type SpanOf } from "./meaning.ts";
import { inBaseUnit } from "./names.ts";
import { entityOf } from "./referents.ts";
import { type Finding, familyOf, isDenied, isSupposed, prove, REACH, type Scene } from "./scene.ts";
import { own, tokenize } from "./tokens.ts";
import { checkAmount, entriesOf, labelOf, proveValue } from "./value-claims.ts";

const MEASURES = ["kg", "l"];

/** The unit in which an entity is sold. */
function unitOf(fact: Fact, { facts, lexicon }: Scene): string | undefined {
  const text = familyOf(fact, facts).find((it) => it.details?.unit)?.details?.unit;
  return text && lexicon.units.longest(tokenize(text, lexicon.language), 0)?.values[0];
}

/** Whether a number, in the unit that the reply gives it, is this quantity of an entity. */
function isQuantity(said: { value: number; unit?: string }, count: number, fact: Fact, scene: Scene): boolean {
  if (said.unit === undefined) return said.value === count;
  const sold = unitOf(fact, scene);
  const [theirs, ours] = [inBaseUnit(said.value, said.unit), inBaseUnit(count, sold ?? said.unit)];
  const isMeasured = MEASURES.includes(theirs.unit) || MEASURES.includes(ours.unit);
  if (!scene.strict && said.value === count) return true;
  return theirs.value === ours.value && (!isMeasured || (theirs.unit === ours.unit && sold !== undefined));
}

/** The mention that the number at `index` counts: "2 × Rug", "2 open tickets", "Rug × 2". */
export function countedBy({ clause: { spans } }: Pick<Scene, "clause">, index: number): Span | undefined {
  const number = spans[index];
  const hasUnit = number?.is === "number" && (number.unit !== undefined || !Number.isInteger(number.value));
  const next = spans
    .slice(index + 1, index + 4)
    .find((it) => !isAny(it, "multiplier", "status", "adverb", "plain") && !(hasUnit && it.is === "preposition"));
  if (isAny(next, "name", "noun")) return next;
  return spans[index - 1]?.is === "multiplier" && spans[index - 2]?.is === "name" ? spans[index - 2] : undefined;
}

/** A number must be the quantity of what it counts, or a quantity or amount under its label. */
export function checkNumber(scene: Scene, index: number, span: SpanOf<"number" | "repeat">): Finding {
  const { clause, facts, strict } = scene;
  const weak = span.is === "number" && span.weak;
  const counted = span.is === "number" ? countedBy(scene, index) : undefined;
  const isId = span.is === "number" && !weak && !span.unit && clause.spans[index - 1]?.is === "noun";
  if (isId && strict) return "wrong_id";
  if (counted?.is === "noun") return weak || isTotal(scene, counted, span.value) ? [] : "wrong_number";

  // "Three sizes" counts the things that the facts name.
  const named = new Set(facts.filter((fact) => fact.names && !fact.missing).map(entityOf));
  if (!counted && span.unit === undefined && clause.spans[index + 1]?.is === "plain" && named.size > 1 && span.value === named.size && /\p{L}/u.test(span.text)) return [];

  const near = clause.spans.slice(Math.max(0, index - REACH), index + REACH);
  const stock = near.flatMap((it) => (it.is === "status" ? it.rules.flatMap(({ rule }) => rule.counts ?? []) : []));
  const field = labelOf(scene, index, ["quantities"]);
  const label = field ?? (stock.length > 0 && strict ? { labels: stock } : undefined);
  const counts = (fact: Fact): [string, number][] => {
    const items = Object.entries(fact.quantities ?? {}).filter(
      ([it]) => counted?.is === "name" && counted.names.includes(it),
    );
    return items.length > 0 ? items : entriesOf(scene, fact, fact.quantities, span.unit === "%" ? undefined : label);
  };
  const referent = scene.subjects.of(counted);
  // "A Cola costs $18" and "one at a time" count nothing, but "you ordered a Rug" does.
  const isOrdered = referent?.facts.some((fact) => counts(fact).length > 0) && stock.length === 0;
  if (weak && !isCounting(scene, index, counted ? isOrdered === true : undefined, stock.length > 0)) return [];
  if (span.is === "repeat" && isSupposed(scene, index)) return [];

  const denied = !counted && field !== undefined && isDenied(scene, index, "status", "amount");
  const test = (fact: Fact) => {
    const entries =
      span.unit === "%" ? entriesOf(scene, fact, fact.quantities, { labels: ["discount"] }) : counts(fact);
    const all = strict
      ? entries
      : [
          ...entries,
          ...(field && span.is === "repeat"
            ? []
            : Object.entries(counted && entries.length > 0 && !field ? {} : (fact.quantities ?? {}))),
        ];
    const [name] = all.find(([, count]) => isQuantity(span, count, fact, scene) !== denied) ?? [];
    return name === undefined ? undefined : { fact, what: `count ${name}`, minor: true };
  };
  const ofFamily = (fact: Fact) => familyOf(fact, facts).map(test).find(Boolean);
  const stated = referent
    ? prove(scene, { referents: [referent], from: "clause" }, ofFamily)
    : proveValue(scene, index, label, test);
  if (stated) return stated;
  if (span.is === "number" && !counted && span.unit === undefined) {
    const isCount = strict && stock.length > 0 && !isAny(clause.spans[index - 1], "preposition", "field");
    const amount = isCount ? "wrong_number" : checkAmount(scene, index, { values: [span.value], currencies: [] });
    if (typeof amount !== "string") return amount;
  }
  // "1 kg costs $42" gives the basis of a price.
  const isBasis =
    span.is === "number" && span.value === 1 && span.unit !== undefined && stock.length === 0 && !isOrdered;
  if (isBasis) return checkUnit(scene, index, span.unit ?? "");
  // A template may count what has no name, such as the results of a search.
  const general = strict ? [] : facts.flatMap((fact) => (fact.names ? [] : (test(fact) ?? [])));
  if (general.length > 0) return general;
  return isId ? "wrong_id" : "wrong_number";
}

/** Whether "a" or "one" gives a quantity. `isOrdered` says whether the item after it, if there is one, has one. */
function isCounting(
  { clause, strict, lexicon }: Scene,
  index: number,
  isOrdered: boolean | undefined,
  ofStock: boolean,
) {
  const [previous, span, next] = [-1, 0, 1].map((step) => clause.spans[index + step]);
  if (index >= clause.assertsUntil || isAny(previous, "name", "determiner", "plain", "amount")) return false;
  if (isOrdered) return strict;
  if (lexicon.roleOf({ key: span?.text ?? "" }) === "determiner") return strict && ofStock && !next;
  return next?.is === "field" || (strict && ofStock);
}

/** "$42 a kilo" must be said of something that is sold by the kilo, or in packs of one. */
export function checkUnit(scene: Scene, index: number, unit: string): Finding {
  if (!scene.strict || index >= scene.clause.assertsUntil) return [];
  const test = (fact: Fact) => {
    const isPack = fact.names?.some((name) => {
      const tokens = tokenize(name, scene.lexicon.language);
      return tokens.some(
        ({ key }, at) => key === "1" && scene.lexicon.units.longest(tokens, at + 1)?.values[0] === unit,
      );
    });
    const sold = unitOf(fact, scene) ?? "piece";
    const isMeasured = [unit, sold].some((it) => MEASURES.includes(inBaseUnit(1, it).unit));
    return isPack || unit === sold || !isMeasured ? { fact, what: "unit", minor: true } : undefined;
  };
  const object = scene.subjects.of(scene.subjects.objectOf(index));
  const subject = object ? { referents: [object], from: "clause" as const } : scene.subjects.ofValue(index);
  return prove(scene, subject, test) ?? "wrong_detail";
}

/** "5 orders" needs a fact that counts them, or as many facts. */
function isTotal({ facts, lexicon }: Scene, noun: SpanOf<"noun">, value: number): boolean {
  const label = lexicon.policy.kinds[noun.kind]?.counted_by ?? "";
  const listed = facts.filter((fact) => fact.kind === noun.kind && !fact.missing).length;
  return listed === value || facts.some((fact) => own(fact.quantities, label) === value);
}
