import type { Fact } from "../facts.ts";
import { isAny, isValue, type SpanOf } from "./meaning.ts";
import { isNamed, type Referent } from "./referents.ts";
import { type Finding, familyOf, isDenied, isSupposed, prove, REACH, type Scene } from "./scene.ts";
import { totalOf } from "./status-claims.ts";

/** The labels under which a fact proves a promotion. */
const PROMOTIONS = ["promotion", "discount"];

const labelsOf = (fact: Fact) =>
  Object.keys({ ...fact.amounts, ...fact.quantities, ...fact.dates, ...fact.links, ...fact.details });

/** Checks that a fact about the subject proves an action or, where a model denies it, that none does. */
export function checkAction(scene: Scene, index: number, { provedBy }: SpanOf<"action">): Finding {
  const { facts, lexicon, strict } = scene;
  const denied = isDenied(scene, index);
  if (isSupposed(scene, index)) return [];
  const proof = (fact: Fact) => {
    const action = fact.actions?.find((it) => provedBy.includes(it));
    return action === undefined ? undefined : { fact, what: "action" };
  };
  if (denied) return strict && facts.some(proof) ? "unproven_action" : [];
  // An action that belongs to no entity that can be named, such as a hand-off, is about the whole conversation.
  const general = facts.flatMap((fact) => (lexicon.policy.kinds[fact.kind] ? [] : (proof(fact) ?? [])));
  if (general.length > 0) return general;
  const object = scene.subjects.of(scene.subjects.objectOf(index));
  if (strict && object && !facts.some((fact) => proof(fact) && object.kinds.includes(fact.kind)) && !isNamed(object))
    return "unproven_action";
  const doers = facts.filter(proof).flatMap((fact) => familyOf(fact, facts).map(({ kind }) => kind));
  const fits = ({ kinds }: Referent) => kinds.some((kind) => doers.includes(kind));
  const subject = scene.subjects.ofState(index, fits);
  const kin = (fact: Fact) => (fact.about ? [fact] : familyOf(fact, facts)).map(proof).find(Boolean);
  const candidates = (referent: Referent) => (strict || fits(referent) ? referent.facts : facts);
  return prove(scene, subject, kin, candidates) ?? "unproven_action";
}

/** Checks a label that has no value: "I have no delivery date" must be so, as must a model's "there is a link". */
export function checkField(scene: Scene, index: number, { rule }: SpanOf<"field">): Finding {
  const { clause, facts, strict } = scene;
  if (index >= clause.assertsUntil || clause.spans.slice(Math.max(0, index - REACH), index + REACH).some(isValue))
    return [];
  const after = clause.spans.slice(index + 1, index + REACH);
  const late = after.findIndex(
    (span, at) => span.is === "negation" && after.slice(at).some((it) => it.is === "lookup"),
  );
  const denied = isDenied(scene, index, "status") || (late >= 0 && isDenied(scene, index + late + 2));
  if (!denied && (!strict || scene.sentence.heading)) return [];
  // A template's "I found nothing at that price" does not say that there is no price.
  if (!strict && clause.spans.slice(Math.max(0, index - 2), index).some(({ is }) => is === "preposition")) return [];
  const isDated = scene.sentence.clauses.some(({ spans }) => spans.some((span) => span.is === "date"));
  if (!denied && rule.forecast_while && !isDated) return "promise";
  const test = (fact: Fact) => {
    const has = familyOf(fact, facts).some((it) => labelsOf(it).some((label) => rule.labels.includes(label)));
    return has === denied ? undefined : { fact, what: `${denied ? "lacks" : "has"} ${rule.labels[0]}`, minor: !denied };
  };
  const subject = scene.subjects.ofValue(index);
  const stated = prove(scene, subject, test);
  const isVague = !strict && !subject.referents.some((it) => it.facts.length > 0);
  return stated ?? (isVague ? [] : "wrong_detail");
}

/** Checks that what is said to be found exists, and that what is said not to be found does not. */
export function checkLookup(scene: Scene, index: number): Finding {
  const { clause, strict } = scene;
  const near = clause.spans.slice(Math.max(0, index - REACH), index + REACH);
  if (index >= clause.assertsUntil || near.some((span) => isAny(span, "field", "status", "action", "promotion")))
    return [];
  const denied = isDenied(scene, index);
  const subject = scene.subjects.ofState(index, () => true);
  const hasId = (it: Referent) => !it.owner && it.spans.some(({ is }) => is === "id");
  // A template's "I couldn't find that order" is about the one that is missing, whatever else is known.
  if (!strict && !(subject.from === "clause" && subject.referents.some(hasId))) {
    return denied ? scene.facts.flatMap((fact) => (fact.missing ? { fact, what: "status" } : [])) : [];
  }
  const test = (fact: Fact) =>
    (fact.missing === true) === denied ? { fact, what: denied ? "status" : "found", minor: !denied } : undefined;
  const isNone = denied && subject.referents.every((it) => it.facts.length === 0 && totalOf(it, scene) === 0);
  return prove(scene, subject, test, (referent) => referent.facts) ?? (isNone ? [] : "wrong_status");
}

/** "There is no order 7" is a lookup without the word. */
export function checkNegation(scene: Scene, index: number): Finding {
  const { spans } = scene.clause;
  const isBare =
    spans.some((span) => span.is === "auxiliary") && !spans.some((span) => isAny(span, "lookup", "contents"));
  const object = scene.subjects.objectOf(spans[index + 1]?.is === "auxiliary" ? index + 1 : index);
  return scene.strict && isBare && object ? checkLookup(scene, spans.indexOf(object)) : [];
}

/** A promotion needs a fact about its subject, and its denial needs there to be none. */
export function checkPromotion(scene: Scene, index: number): Finding {
  const denied = isDenied(scene, index) || scene.clause.spans.some((span) => span.is === "negation" && span.declines);
  const test = (fact: Fact) => {
    const has = familyOf(fact, scene.facts).some((it) => labelsOf(it).some((label) => PROMOTIONS.includes(label)));
    return has === denied ? undefined : { fact, what: "promotion", minor: denied };
  };
  if (denied && !scene.strict) return [];
  return prove(scene, scene.subjects.ofValue(index), test) ?? "unproven_promotion";
}
