import type { Fact } from "../facts.ts";
import { inBaseUnit } from "./names.ts";
import { type Finding, familyOf, prove, type Scene } from "./scene.ts";
import { tokenize } from "./tokens.ts";

const isMeasure = (unit: string) => ["kg", "l"].includes(inBaseUnit(1, unit).unit);

/** The unit in which an entity is sold. */
function unitOf(fact: Fact, { facts, lexicon }: Scene): string | undefined {
  const text = familyOf(fact, facts).find((it) => it.details?.unit)?.details?.unit;
  return text && lexicon.units.longest(tokenize(text, lexicon.language), 0)?.values[0];
}

/** Whether a number, in the unit that the reply gives it, is this quantity of an entity. */
export function isQuantity(said: { value: number; unit?: string }, count: number, fact: Fact, scene: Scene): boolean {
  if (said.unit === undefined || (!scene.strict && said.value === count)) return said.value === count;
  const sold = unitOf(fact, scene) ?? "piece";
  const [theirs, ours] = [inBaseUnit(said.value, said.unit), inBaseUnit(count, sold)];
  return theirs.value === ours.value && (theirs.unit === ours.unit || ![said.unit, sold].some(isMeasure));
}

/** "$42 a kilo" must be said of something that is sold by the kilo, or in packs of one. */
export function checkUnit(scene: Scene, index: number, unit: string): Finding {
  const { strict, clause, subjects, lexicon } = scene;
  if (!strict || index >= clause.assertsUntil) return [];
  const isPack = (name: string) => {
    const tokens = tokenize(name, lexicon.language);
    return tokens.some(({ key }, at) => key === "1" && lexicon.units.longest(tokens, at + 1)?.values[0] === unit);
  };
  const test = (fact: Fact) => {
    const sold = unitOf(fact, scene) ?? "piece";
    const fits = unit === sold || ![unit, sold].some(isMeasure) || fact.names?.some(isPack);
    // An order of several items has a total, and no price for each.
    const isSeveral = (fact.names ?? []).reduce((sum, name) => sum + (fact.quantities?.[name] ?? 1), 0) > 1;
    return fits && !(isSeveral && clause.spans.some(({ is }) => is === "amount"))
      ? { fact, what: "unit", minor: true }
      : undefined;
  };
  const object = subjects.of(subjects.objectOf(index));
  return (
    prove(scene, object ? { referents: [object], from: "clause" } : subjects.ofValue(index), test) ?? "wrong_detail"
  );
}
