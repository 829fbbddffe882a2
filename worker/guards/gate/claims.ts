import type { Fact } from "../facts.ts";
import type { Lexicon } from "./lexicon.ts";
import { type Clause, isAny, type Rule, type Sentence, type Span } from "./meaning.ts";
import { moodOf } from "./mood.ts";
import type { Scene } from "./scene.ts";
import { checkAction, checkField, checkMention, checkStatus } from "./state-claims.ts";
import { Subject } from "./subject.ts";
import { amountIsTrue, countedBy, dateIsTrue, numberIsTrue, textIsTrue } from "./value-claims.ts";

const isClaim = (span: Span) => isAny(span, "status", "action", "amount", "date", "link", "detail", "repeat");

/** Checks each value and listed phrase of a template against the facts about its subject. Other words pass. */
export function checkClaims(sentences: Sentence[], facts: Fact[], lexicon: Lexicon): Rule[] {
  const fired = new Set<Rule>();
  const subject = new Subject(facts, lexicon.policy);
  for (const { clauses, question } of sentences) {
    for (const [at, clause] of clauses.entries()) {
      if (!subject.enter(clause)) fired.add("wrong_item");
      if (!hasMention(clause) && clause.some(isClaim) && at === 0 && subject.kind === undefined) {
        // "At $5, order 7 is..." names its subject only later.
        subject.enter(clauses.find(hasMention) ?? []);
      }
      for (const [index, span] of clause.entries()) {
        const rule = checkSpan({ clause, question, subject, facts, lexicon }, index, span);
        if (rule) fired.add(rule);
      }
      const hasVerb = clause.some((span) => isAny(span, "auxiliary", "status"));
      if (clause.some(isClaim)) subject.settle(hasVerb ? "fully" : "aside");
    }
    subject.endSentence();
  }
  return [...fired];
}

function hasMention(clause: Clause): boolean {
  return clause.some((span) => isAny(span, "id", "name"));
}

function checkSpan(scene: Scene, index: number, span: Span): Rule | undefined {
  const affirmed = () => moodOf(scene.clause, index, scene.question).is !== "denied";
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
      return checkMention(scene, index, { ...span, is: "id" });
    case "time":
      return "time_promise";
    case "banned":
      return affirmed() ? "promise" : undefined;
    default:
      return undefined;
  }
}
