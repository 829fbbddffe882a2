import type { Fact } from "../facts.ts";
import { isAny, type Rule, type Span } from "./meaning.ts";
import { lackOf, moodOf } from "./mood.ts";
import { holds, type Scene } from "./scene.ts";
import { kindsOf } from "./subject.ts";
import { keyOf, tokenize } from "./tokens.ts";

type Of<T extends Span["is"]> = Span & { is: T };

/** Checks that each entity which a status is said of has it or, where it is denied, provably lacks it. */
export function checkStatus(scene: Scene, index: number, span: Of<"status">): Rule | undefined {
  const mood = moodOf(scene.clause, index, scene.question);
  if (mood.is === "supposed") return undefined;
  if (mood.is === "promised") return "promise";

  const rulesFor = (fact: Fact) => span.rules.filter((it) => it.kind === fact.kind).map((it) => it.rule);
  const verbatim = ({ status }: Fact) => {
    const key = keyOf(tokenize(status ?? "", scene.lexicon.language));
    return span.text === key || span.text === `" ${key} "`;
  };

  // A shop may use for its orders a word that the policy knows of another kind, such as "pending".
  const kind = scene.subject.entities().some(verbatim)
    ? scene.subject.entities()[0]?.kind
    : statusKind(scene, index, span);
  const entities = scene.subject.group(kind);

  const proves = (side: "true_of" | "false_of") => (fact: Fact) =>
    rulesFor(fact).some((rule) => rule[side].includes(fact.status ?? ""));
  if (mood.is === "denied") return entities.every(proves("false_of")) ? undefined : "wrong_status";
  return holds(entities, (fact) => verbatim(fact) || proves("true_of")(fact)) ? undefined : "wrong_status";
}

function statusKind({ clause, subject }: Scene, index: number, { rules }: Of<"status">): string | undefined {
  const next = clause[index + 1];
  const attributed = next && kindsOf(next)[0];
  const own = attributed ?? subject.kind;
  const loose = rules.find(({ rule }) => rule.any_subject);
  if (own !== undefined && rules.some(({ kind }) => kind === own)) return own;
  return loose?.kind ?? rules[0]?.kind ?? own;
}

/** Checks that a fact about the subject proves an action or, where it is denied, that none does. */
export function checkAction(scene: Scene, index: number, { provedBy }: Of<"action">): Rule | undefined {
  const { subject, facts, lexicon } = scene;
  const mood = moodOf(scene.clause, index, scene.question);
  if (mood.is === "supposed" || mood.is === "denied") return undefined;
  const proves = (fact: Fact) => fact.actions?.some((action) => provedBy.includes(action)) === true;
  // An action that belongs to no entity that can be named, such as a hand-off, is about the whole conversation.
  const general = facts.some((fact) => proves(fact) && !lexicon.policy.kinds[fact.kind]);
  const own = subject.entities();
  const proven = general || holds(own, (fact) => proves(fact) || (!fact.about && subject.family(fact).some(proves)));
  return proven ? undefined : "unproven_action";
}

/** Checks that the subject lacks a field that is said to be lacking. */
export function checkField(scene: Scene, index: number, { labels }: Of<"field">): Rule | undefined {
  const { clause, subject } = scene;
  if (isAny(clause[index + 1], "repeat") || (isAny(clause[index + 1], "number") && isAny(clause[index + 2], "field")))
    return;
  const has = (fact: Fact) =>
    Object.keys({ ...fact.amounts, ...fact.quantities, ...fact.dates, ...fact.links, ...fact.details }).some((label) =>
      labels.includes(label),
    );
  const known = (fact: Fact) => subject.family(fact).some(has);
  const own = subject.entities();
  const entities = own.length > 0 ? own : subject.entities(scene.lexicon.policy.kinds[subject.kind ?? ""]?.belongs_to);
  return lackOf(clause, index) && entities.some(known) ? "wrong_detail" : undefined;
}

/** Checks that an id which is said not to exist does not, and that any other fits its noun. */
export function checkMention(scene: Scene, index: number, span: Of<"id">): Rule | undefined {
  const { clause } = scene;
  const kind = kindsOf(span)[0];
  const before = clause.slice(Math.max(0, index - 4), index);
  const afterOther = before.some((it) => kindsOf(it).some((other) => other !== kind) || it.is === "field");
  const spokenOfField = clause.slice(index, index + 4).some((it) => isAny(it, "field", "status", "action"));
  if (!afterOther && !spokenOfField && lackOf(clause, index)) {
    return span.facts.every((fact) => fact.missing) ? undefined : "wrong_status";
  }
  const noun = clause[index - 1];
  const subtype = noun?.is === "noun" ? noun.subtype : undefined;
  const fits = !subtype || span.facts.some((fact) => fact.details?.[subtype.detail] === subtype.value);
  return fits ? undefined : "wrong_detail";
}
