import type { Fact } from "../facts.ts";
import { isAny, isMention, isValue, type SpanOf } from "./meaning.ts";
import { isNamed, type Referent } from "./referents.ts";
import { type Finding, familyOf, isDenied, isSupposed, leadUp, prove, REACH, type Scene } from "./scene.ts";
import type { Subject } from "./subjects.ts";
import { keyOf, own, tokenize } from "./tokens.ts";

/** The labels under which a fact proves a promotion. */
const PROMOTIONS = ["promotion", "discount"];

const statusOf = (fact: Fact) => (fact.missing ? "missing" : (fact.status ?? "unknown"));
const labelsOf = (fact: Fact) =>
  Object.keys({ ...fact.amounts, ...fact.quantities, ...fact.dates, ...fact.links, ...fact.details });

/** What a status at `index` is said of. */
export function subjectOfStatus(
  { subjects, clause, strict }: Scene,
  index: number,
  { rules }: SpanOf<"status">,
): Subject {
  const fits = ({ kinds }: Referent) => rules.length === 0 || rules.some(({ kind }) => kinds.includes(kind));
  const subject = subjects.ofState(index, fits);
  // "Order 1 has shipped along with order 2" says it of both.
  const trailing = clause.spans.slice(index + 1, index + REACH);
  const isLast = strict && !trailing.some(({ is }) => is === "status");
  const others = isLast ? trailing.flatMap((span) => subjects.of(span) ?? []).filter(fits) : [];
  return { ...subject, referents: [...new Set([...subject.referents, ...others])] };
}

/** Checks a status where it stands, with the negation and tense that lead up to it. */
export function checkStatus(scene: Scene, index: number, span: SpanOf<"status">): Finding {
  const subject = subjectOfStatus(scene, index, span);
  const denied = isDenied(scene, index);
  const { spans } = scene.clause;
  const isOfStock = span.rules.some(({ rule }) => rule.counts) && spans.some(({ is }) => is === "name");
  // Even after "if", a model takes a status for granted in "the delivered cable" and "it was delivered".
  const isTaken = isOfStock || isAny(spans[index - 1], "determiner", "past");
  if (isSupposed(scene, index) && !(scene.strict && isTaken)) return [];
  // In "we have many brands" a template's verb is about something that no fact covers.
  const isProse = spans.slice(Math.max(0, index - 2), index + 3).some((it) => isAny(it, "unknown", "polite", "idiom"));
  const isStock = span.rules.some(({ rule }) => rule.counts);
  const isHeading =
    scene.sentence.heading && !spans.some(isMention) && (!scene.strict || isStock || spans.length === 1);
  if (!scene.strict && subject.from !== "clause" && (isProse || subject.from === "nowhere")) return [];
  if (isHeading || (!scene.strict && !denied && isAny(spans[index + 1], "unknown", "polite") && isStock)) return [];

  const lead = leadUp(scene, index).filter((it) => !isAny(it, "adverb", "negation", "determiner"));
  if (lead.find((it) => it.is !== "auxiliary")?.is === "future" && !denied) return "promise";
  if (scene.strict && lead[0]?.is === "past" && span.rules.every(({ rule }) => rule.ongoing)) return "wrong_status";
  return proveStatus(scene, span, subject, denied);
}

/** Checks that each entity of a subject has a status or, where it is denied, provably lacks it. */
export function proveStatus(scene: Scene, span: SpanOf<"status">, subject: Subject, denied: boolean): Finding {
  const { facts, lexicon, strict } = scene;
  const test = (fact: Fact) => {
    const status = statusOf(fact);
    const key = keyOf(tokenize(fact.status ?? "", lexicon.language));
    if (
      !denied &&
      key !== "" &&
      (span.text === key || span.text === `" ${key} "`) &&
      !span.rules.some((it) => it.rule.implied)
    ) {
      return { fact, what: "status" };
    }
    const proving = ({ kind, rule }: (typeof span.rules)[number]) =>
      kind === fact.kind ? (denied ? rule.false_of : rule.true_of) : [];
    const found = span.rules.find((it) => proving(it).includes(status));
    // "It has shipped" is true of a delivered order, but does not tell its status.
    const tells = found && (proving(found)[0] === status || fact.missing);
    return found && { fact, what: tells ? "status" : "stage", minor: !tells || (found.rule.implied && !denied) };
  };
  const loose = span.rules.find(({ rule }) => rule.any_subject)?.kind;
  const candidates = (referent: Referent) => {
    const fits = span.rules.some(({ kind }) => referent.kinds.includes(kind));
    if (!fits && loose !== undefined) return referent.owner?.facts ?? facts.filter(({ kind }) => kind === loose);
    if (strict && !isNamed(referent) && !isWhole(referent, scene)) return [];
    const kin = referent.facts.flatMap((fact) => familyOf(fact, facts).filter(({ id }) => id === fact.id));
    return strict || fits || span.rules.length === 0 ? kin : facts;
  };
  const stated = prove(scene, subject, test, candidates);
  if (stated) return stated;
  const isNone = (it: Referent) => it.facts.length === 0 && !it.owner && (!strict || totalOf(it, scene) === 0);
  return denied && subject.referents.every(isNone) ? [] : "wrong_status";
}

function totalOf({ kinds }: Referent, { facts, lexicon }: Scene): number | undefined {
  const label = lexicon.policy.kinds[kinds[0] ?? ""]?.counted_by ?? "";
  return facts.map((fact) => own(fact.quantities, label)).find((total) => total !== undefined);
}

/** "Your orders" may be more than the facts hold. */
function isWhole(referent: Referent, scene: Scene): boolean {
  const isPlural = referent.spans.some((span) => span.is === "noun" && span.plural);
  return !isPlural || (totalOf(referent, scene) ?? Math.max(referent.facts.length, 2)) === referent.facts.length;
}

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
  if (
    !strict &&
    !(subject.from === "clause" && subject.referents.some((it) => !it.owner && it.spans.some(({ is }) => is === "id")))
  ) {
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

/** "Shall I add a Pepsi?" must not offer what is known to be out of stock. */
export function checkOffered({ clause, strict, lexicon }: Scene, index: number, { facts }: SpanOf<"name">): Finding {
  const isOffered = clause.spans.slice(0, index).some((span) => isAny(span, "question", "offer", "modal"));
  const isOut = (fact: Fact) =>
    lexicon.policy.kinds[fact.kind]?.statuses.some((rule) => rule.implied && rule.false_of.includes(statusOf(fact)));
  const isAside = clause.spans.slice(Math.max(0, index - 2), index).some((span) => span.is === "instead");
  return strict && isOffered && !isAside && facts.every(isOut) ? "wrong_status" : [];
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
