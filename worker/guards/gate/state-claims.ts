import type { Fact } from "../facts.ts";
import { isAny, type Rule, type Span } from "./meaning.ts";
import { lackOf } from "./mood.ts";
import { holds, moodIn, NOT_KNOWN, type Scene, state } from "./scene.ts";
import { kindsOf } from "./subject.ts";
import { keyOf, tokenize } from "./tokens.ts";

type Of<T extends Span["is"]> = Span & { is: T };

/** Checks that each entity which a status is said of has it or, where it is denied, provably lacks it. */
export function checkStatus(scene: Scene, index: number, span: Of<"status">): Rule | undefined {
  const mood = moodIn(scene, index);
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

  if (mood.is === "denied") {
    scene.explained.add(mood.by);
    if (entities.length === 0 && (!scene.strict || noneExist(scene, kind))) return undefined;
    const denials = (fact: Fact) => rulesFor(fact).filter((rule) => rule.false_of.includes(fact.status ?? ""));
    if (!holds(entities, (fact) => denials(fact).length > 0)) return "wrong_status";
    state(
      scene,
      entities.filter((fact) => denials(fact).some((rule) => rule.false_of.length === 1)),
      "status",
    );
    return undefined;
  }
  const proofs = (fact: Fact) => rulesFor(fact).filter((rule) => rule.true_of.includes(fact.status ?? ""));
  if (!holds(entities, (fact) => verbatim(fact) || proofs(fact).length > 0)) return "wrong_status";
  const exact = (fact: Fact) => verbatim(fact) || proofs(fact).some((rule) => rule.true_of[0] === fact.status);
  state(scene, entities.filter(exact), "status");
  return undefined;
}

function statusKind({ clause, subject, strict }: Scene, index: number, { rules }: Of<"status">): string | undefined {
  const next = clause[index + 1];
  const attributed = next && kindsOf(next)[0];
  const own = attributed ?? subject.kind;
  const loose = rules.find(({ rule }) => rule.any_subject);
  if (own !== undefined && rules.some(({ kind }) => kind === own)) return own;
  return loose?.kind ?? (strict ? own : undefined) ?? rules[0]?.kind ?? own;
}

function noneExist({ facts, lexicon }: Scene, kind: string | undefined): boolean {
  const label = lexicon.policy.kinds[kind ?? ""]?.counted_by ?? "";
  return facts.some((fact) => fact.quantities?.[label] === 0);
}

/** Checks that a fact about the subject proves an action or, where it is denied, that none does. */
export function checkAction(scene: Scene, index: number, { provedBy }: Of<"action">): Rule | undefined {
  const { subject, facts, lexicon } = scene;
  const mood = moodIn(scene, index);
  if (mood.is === "supposed") return undefined;
  const proves = (fact: Fact) => fact.actions?.some((action) => provedBy.includes(action)) === true;
  // An action that belongs to no entity that can be named, such as a hand-off, is about the whole conversation.
  const general = facts.some((fact) => proves(fact) && !lexicon.policy.kinds[fact.kind]);
  const own = subject.entities();
  const proven = general || holds(own, (fact) => proves(fact) || (!fact.about && subject.family(fact).some(proves)));
  if (mood.is === "denied") {
    scene.explained.add(mood.by);
    return proven && scene.strict ? "unproven_action" : undefined;
  }
  if (!proven) return "unproven_action";
  scene.stated.add(`action ${provedBy.join()}`);
  return undefined;
}

/** Checks that the subject has a field that is spoken of, and lacks one that is said to be lacking. */
export function checkField(scene: Scene, index: number, { labels }: Of<"field">): Rule | undefined {
  const { clause, subject, strict } = scene;
  if (isAny(clause[index + 1], "repeat") || (isAny(clause[index + 1], "number") && isAny(clause[index + 2], "field")))
    return;
  const has = (fact: Fact) =>
    Object.keys({ ...fact.amounts, ...fact.quantities, ...fact.dates, ...fact.links, ...fact.details }).some((label) =>
      labels.includes(label),
    );
  const known = (fact: Fact) => subject.family(fact).some(has);
  const own = subject.entities();
  const entities = own.length > 0 ? own : subject.entities(scene.lexicon.policy.kinds[subject.kind ?? ""]?.belongs_to);
  const negation = lackOf(clause, index);
  if (negation) {
    scene.explained.add(negation);
    scene.stated.add(NOT_KNOWN);
    return entities.some(known) || (strict && entities.length === 0) ? "wrong_detail" : undefined;
  }
  if (!strict) return undefined;
  if (moodIn(scene, index).is === "promised") return "promise";
  return scene.tentative || holds(entities, known) ? undefined : "unsupported_claim";
}

/** Checks that an entity which is spoken of exists, and that one which is said not to exist does not. */
export function checkMention(scene: Scene, index: number, span: Of<"noun" | "id">): Rule | undefined {
  const { clause, subject, strict } = scene;
  const kind = kindsOf(span)[0];
  const entities = span.is === "id" ? span.facts : subject.entities(kind);
  const before = clause.slice(Math.max(0, index - 4), index);
  const afterOther = before.some((it) => kindsOf(it).some((other) => other !== kind) || it.is === "field");
  const spokenOfField = clause.slice(index, index + 4).some((it) => isAny(it, "field", "status", "action"));
  const negation = afterOther || spokenOfField ? undefined : lackOf(clause, index);
  if (negation) {
    scene.explained.add(negation);
    scene.stated.add(NOT_KNOWN);
    const absent = entities.length > 0 ? entities.every((fact) => fact.missing) : noneExist(scene, kind);
    return absent || (!strict && span.is === "noun") ? undefined : "wrong_status";
  }
  if (span.is === "id") {
    const noun = clause[index - 1];
    const subtype = noun?.is === "noun" ? noun.subtype : undefined;
    if (subtype && !entities.some((fact) => fact.details?.[subtype.detail] === subtype.value)) return "wrong_detail";
    const found = before.some((it) => it.is === "lookup");
    return strict && found && !scene.tentative && entities.every((fact) => fact.missing) ? "wrong_status" : undefined;
  }
  const offered = scene.offering && clause.slice(0, index).some((it) => it.is === "deed");
  if (!strict || offered || !scene.lexicon.policy.kinds[span.kind]?.belongs_to) return undefined;
  if (clause.some((it) => it.is === "status" && it.rules.some(({ rule }) => rule.any_subject))) return undefined;
  if (before.some((it) => it.is === "negation") && clause.some((it) => isAny(it, "action", "status"))) return undefined;
  const { subtype } = span;
  const fits = (fact: Fact) => !subtype || fact.details?.[subtype.detail] === subtype.value;
  return holds(entities, fits) ? undefined : "unproven_action";
}
