import type { Fact } from "../facts.ts";
import { isAny, isMention, type Span, type SpanOf } from "./meaning.ts";
import { isNamed, type Referent } from "./referents.ts";
import { type Finding, familyOf, isDenied, isSupposed, leadUp, prove, REACH, type Scene } from "./scene.ts";
import type { Subject } from "./subjects.ts";
import { keyOf, own, tokenize } from "./tokens.ts";

const statusOf = (fact: Fact) => (fact.missing ? "missing" : (fact.status ?? "unknown"));
const isOfStock = ({ rules }: SpanOf<"status">) => rules.some(({ rule }) => rule.counts);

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
  const next = scene.clause.spans[index + 1];
  const isZero =
    scene.strict && next?.is === "number" && next.value === 0 && span.rules.some(({ rule }) => rule.implied);
  const denied = isDenied(scene, index) !== isZero;
  if (scene.strict ? isUnasserted(scene, index, span) : isProse(scene, index, span, subject)) return [];
  const lead = leadUp(scene, index).filter((it) => !isAny(it, "adverb", "negation", "determiner"));
  if (lead.find((it) => it.is !== "auxiliary")?.is === "future" && !denied) return "promise";
  if (scene.strict && lead[0]?.is === "past" && span.rules.every(({ rule }) => rule.ongoing)) return "wrong_status";
  return proveStatus(scene, span, subject, denied);
}

/** Whether a model only supposes a status, or heads a list with it, whose lines are then checked. */
function isUnasserted(scene: Scene, index: number, span: SpanOf<"status">): boolean {
  const { spans } = scene.clause;
  if (scene.sentence.heading && !spans.some(isMention) && (isOfStock(span) || spans.length === 1)) return true;
  // Even after "if", "the delivered cable" and "it was delivered" take the status for granted.
  const isTaken =
    isAny(spans[index - 1], "determiner", "past") || (isOfStock(span) && spans.some(({ is }) => is === "name"));
  return isSupposed(scene, index) && !isTaken;
}

/** Whether a template's words are about something that no fact covers, as in "we have many brands". */
function isProse(scene: Scene, index: number, span: SpanOf<"status">, { referents, from }: Subject): boolean {
  const { spans } = scene.clause;
  const isFree = (it: Span | undefined) => isAny(it, "unknown", "polite", "idiom");
  if (isSupposed(scene, index) || (isOfStock(span) && isFree(spans[index + 1]) && !isDenied(scene, index))) return true;
  if (spans.some(isMention)) return false;
  const fits = ({ kinds }: Referent) => span.rules.some(({ kind, rule }) => rule.any_subject || kinds.includes(kind));
  if (scene.sentence.heading || from === "nowhere" || (span.rules.length > 0 && !referents.some(fits))) return true;
  return from !== "clause" && spans.slice(Math.max(0, index - 2), index + 3).some(isFree);
}

/** Checks that each entity of a subject has a status or, where it is denied, provably lacks it. */
export function proveStatus(scene: Scene, span: SpanOf<"status">, subject: Subject, denied: boolean): Finding {
  const { facts, lexicon, strict } = scene;
  const test = (fact: Fact) => {
    const status = statusOf(fact);
    const key = keyOf(tokenize(fact.status ?? "", lexicon.language));
    const isVerbatim = key !== "" && [key, `" ${key} "`].includes(span.text);
    if (isVerbatim && !denied) return { fact, what: "status" };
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

/** How many of its kind there are, if a fact says. */
export function totalOf({ kinds }: Referent, { facts, lexicon }: Scene): number | undefined {
  const label = lexicon.policy.kinds[kinds[0] ?? ""]?.counted_by ?? "";
  return facts.map((fact) => own(fact.quantities, label)).find((total) => total !== undefined);
}

/** "Your orders" may be more than the facts hold. */
function isWhole(referent: Referent, scene: Scene): boolean {
  const isPlural = referent.spans.some((span) => span.is === "noun" && span.plural);
  return !isPlural || (totalOf(referent, scene) ?? Math.max(referent.facts.length, 2)) === referent.facts.length;
}

/** "Shall I add a Pepsi?" must not offer what is known to be out of stock. */
export function checkOffered({ clause, strict, lexicon }: Scene, index: number, { facts }: SpanOf<"name">): Finding {
  const isOffered = clause.spans.slice(0, index).some((span) => isAny(span, "question", "offer", "modal"));
  const isOut = (fact: Fact) =>
    lexicon.policy.kinds[fact.kind]?.statuses.some((rule) => rule.implied && rule.false_of.includes(statusOf(fact)));
  const isAside = clause.spans.slice(Math.max(0, index - 2), index).some((span) => span.is === "instead");
  return strict && isOffered && !isAside && facts.every(isOut) ? "wrong_status" : [];
}
