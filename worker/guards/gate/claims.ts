import type { Fact } from "../facts.ts";
import type { Lexicon } from "./lexicon.ts";
import { type Clause, isAny, type Rule, type Sentence, type Span } from "./meaning.ts";
import { checkProse } from "./prose.ts";
import { type Findings, moodIn, NOT_KNOWN, type Scene } from "./scene.ts";
import { checkAction, checkField, checkMention, checkStatus } from "./state-claims.ts";
import { Subject } from "./subject.ts";
import { amountIsTrue, countedBy, dateIsTrue, numberIsTrue, textIsTrue } from "./value-claims.ts";

const isClaim = (span: Span) => isAny(span, "status", "action", "amount", "date", "link", "detail", "repeat");

/** Checks every claim against the facts about its subject. When `strict`, all else must be harmless. */
export function checkClaims(sentences: Sentence[], facts: Fact[], lexicon: Lexicon, strict: boolean): Findings {
  const findings: Findings = { fired: new Set(), stated: new Set(), explained: new Set() };
  const subject = new Subject(facts, lexicon.policy);
  let heading: Clause | undefined;
  for (const [position, sentence] of sentences.entries()) {
    const { clauses, question } = sentence;
    let tentative = false;
    let offering = false;
    let previous: Clause | undefined;
    const scenes = clauses.map((clause, at) => {
      // An offer runs on through a list ("I can track, cancel or change it") until a clause has a verb of its own.
      const hasVerb = clause.some((span) => span.is === "auxiliary");
      const asks =
        question && (isAny(clause[0], "auxiliary", "interrogative") || (!hasVerb && at === clauses.length - 1));
      offering = clause.some((span) => span.is === "offer") || (offering && !hasVerb);
      tentative =
        offering || asks || clause.some((span) => isAny(span, "advice", "condition")) || (tentative && !hasVerb);
      const scene: Scene = { ...findings, clause, question, tentative, offering, strict, subject, facts, lexicon };
      if (!subject.enter(clause)) findings.fired.add("wrong_item");
      if (!hasMention(clause) && clause.some(isClaim) && at === 0 && subject.kind === undefined) {
        // "At $5, order 7 is..." names its subject only later.
        subject.enter(clauses.find(hasMention) ?? []);
      }
      checkClause(scene);
      if (clause.some(isClaim)) {
        subject.settle(hasVerb || clause.some((span) => span.is === "status") ? "fully" : "aside");
        previous = clause;
      } else if (!hasVerb && hasMention(clause) && !clauses.slice(at + 1, at + 9).some((it) => it.some(isClaim))) {
        // A bare mention shares the status before it: "order 1 has shipped, and order 2", or a line under "Shipped:".
        const shared = previous ?? heading;
        if (strict && shared && !tentative) checkClause({ ...scene, clause: shared }, "status");
      }
      return scene;
    });
    if (strict) checkProse(scenes, sentences[position + 1]?.clauses.flat() ?? []);
    if (previous)
      heading = clauses.some((clause) => clause.some((span) => isAny(span, "id", "name"))) ? undefined : previous;
    subject.endSentence();
  }
  return findings;
}

function hasMention(clause: Clause): boolean {
  return clause.some((span) => isAny(span, "id", "name"));
}

function checkClause(scene: Scene, only?: Span["is"]): void {
  scene.clause.forEach((span, index) => {
    const rule = !only || span.is === only ? checkSpan(scene, index, span) : undefined;
    if (rule) scene.fired.add(rule);
  });
}

function checkSpan(scene: Scene, index: number, span: Span): Rule | undefined {
  const affirmed = () => moodIn(scene, index).is !== "denied";
  switch (span.is) {
    case "amount":
      return amountIsTrue(scene, index, span.value, span.currencies) && affirmed() ? undefined : "wrong_amount";
    case "date":
      return dateIsTrue(scene, index, span) && affirmed() ? undefined : "wrong_date";
    case "link":
      return textIsTrue(scene, span) ? undefined : "wrong_link";
    case "detail":
      return textIsTrue(scene, span) ? undefined : "wrong_detail";
    case "number":
      if (span.weak && !countedBy(scene, index)) return undefined;
      if (numberIsTrue(scene, index, span)) return undefined;
      return isAny(scene.clause[index - 1], "noun") ? "wrong_id" : "wrong_number";
    case "repeat":
      return numberIsTrue(scene, index, span) ? undefined : "wrong_number";
    case "code":
      return "wrong_id";
    case "status":
      return checkStatus(scene, index, span);
    case "action":
      return checkAction(scene, index, span);
    case "field":
      return checkField(scene, index, span);
    case "id":
    case "name":
      for (const fact of scene.subject.entities(span.facts[0]?.kind))
        scene.stated.add(`entity ${fact.kind} ${fact.id}`);
      return span.is === "id" ? checkMention(scene, index, { ...span, is: "id" }) : undefined;
    case "noun":
      return checkMention(scene, index, span);
    case "ignorance":
      scene.stated.add(NOT_KNOWN);
      return undefined;
    case "deed":
      scene.stated.add("offer made");
      return undefined;
    case "time":
      return "time_promise";
    case "banned":
      return affirmed() || scene.strict ? "promise" : undefined;
    default:
      return undefined;
  }
}
