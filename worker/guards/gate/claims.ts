import type { Fact } from "../facts.ts";
import { checkNumber, checkUnit } from "./counts.ts";
import { isAny, isMention, isVerb, type Rule, type Sentence, type Span, type SpanOf } from "./meaning.ts";
import { Misreadings } from "./misreadings.ts";
import { type Finding, isDenied, type Scene, type Stated } from "./scene.ts";
import { checkAction, checkField, checkLookup, checkPromotion, checkStatus, proveStatus } from "./state-claims.ts";
import { Subjects } from "./subjects.ts";
import { checkAmount, checkDate, checkText } from "./value-claims.ts";
import { isAccountedFor } from "./wording.ts";

/** How to read one draft. `focus` is what "your order" means before any is named. */
export type Setting = Pick<Scene, "facts" | "lexicon" | "strict" | "today"> & { focus?: Fact[] };

/** A status that later words may borrow, as "Pepsi" does in "we have Cola and Pepsi". */
interface Lent {
  span: SpanOf<"status">;
  denied: boolean;
}

/** Checks each claim of a reply against the facts about its subject, and gives what the reply truly states. */
export function checkClaims(sentences: Sentence[], setting: Setting): { fired: Rule[]; stated: Stated[] } {
  const fired = new Set<Rule>();
  const stated: Stated[] = [];
  const note = (finding: Finding) => (typeof finding === "string" ? fired.add(finding) : stated.push(...finding));
  const subjects = new Subjects(setting.facts, setting.lexicon.policy, setting.focus ?? []);
  const misreadings = new Misreadings();
  const used = new Set<Span>();
  let heading: Lent | undefined;
  for (const sentence of sentences) {
    if (!subjects.enterSentence(sentence)) fired.add("wrong_item");
    const isItem = !sentence.clauses.some(({ spans }) => spans.some((span) => span.is === "status"));
    let lent = isItem ? heading : undefined;
    for (const [at, clause] of sentence.clauses.entries()) {
      subjects.enterClause(clause);
      const scene: Scene = { ...setting, sentence, clause, subjects, used };
      for (const [index, span] of clause.spans.entries()) {
        const finding = checkSpan(scene, index, span);
        note(finding);
        note(misreadings.check(scene, index, span, typeof finding === "string" ? [] : finding));
      }
      if (!setting.strict) continue;
      const waits = sentence.clauses[at + 1]?.spans.some(isVerb) && !sentence.clauses[at + 1]?.spans.some(isMention);
      if (lent && !waits) note(checkBorrowed(scene, lent));
      const index = clause.spans.findLastIndex((span, place) => span.is === "status" && place < clause.assertsUntil);
      const span = clause.spans[index];
      if (span?.is === "status") lent = { span, denied: isDenied(scene, index) };
      else if (clause.spans.some(isVerb)) lent = undefined;
      if (!isAccountedFor(scene)) fired.add("unsupported_claim");
    }
    if (sentence.heading || !isItem) heading = sentence.heading ? lent : undefined;
  }
  return { fired: [...fired], stated };
}

/** A clause with no verb says of its own subject what the last one said: "and Pepsi", "but not Pepsi". */
function checkBorrowed(scene: Scene, { span, denied }: Lent): Finding {
  const { spans, after, assertsUntil } = scene.clause;
  const fits = (kinds: string[]) => span.rules.some(({ kind }) => kinds.includes(kind));
  const referents = spans.slice(0, assertsUntil).flatMap((it) => scene.subjects.of(it) ?? []);
  if (spans.some(isVerb) || !referents.some(({ kinds }) => fits(kinds))) return [];
  const negation = spans.find((it) => it.is === "negation");
  const agrees = spans.some((it) => it.is === "assent") || (after === "contrast" && denied);
  if (negation) scene.used.add(negation);
  const subject = { referents: referents.filter(({ kinds }) => fits(kinds)), from: "clause" as const };
  return proveStatus(scene, span, subject, negation !== undefined || (denied && !agrees));
}

function checkSpan(scene: Scene, index: number, span: Span): Finding {
  switch (span.is) {
    case "amount":
      return checkAmount(scene, index, span);
    case "number":
    case "repeat":
      return checkNumber(scene, index, span);
    case "unit":
      return checkUnit(scene, index, span.unit);
    case "date":
      return checkDate(scene, index, span);
    case "link":
    case "detail":
      return checkText(scene, index, span);
    case "status":
      return checkStatus(scene, index, span);
    case "action":
      return checkAction(scene, index, span);
    case "field":
      return checkField(scene, index, span);
    case "lookup":
      return checkLookup(scene, index);
    case "promotion":
      return checkPromotion(scene, index);
    case "banned":
      return isDenied(scene, index, "status", "action") ? [] : "promise";
    case "time":
      return "time_promise";
    case "today":
      return index < scene.clause.assertsUntil && scene.clause.spans.some(isEvent) ? "time_promise" : [];
    case "code":
      return "wrong_id";
    case "rude":
      return "tone";
    default:
      return [];
  }
}

function isEvent(span: Span): boolean {
  if (span.is === "status") return !span.rules.some(({ rule }) => rule.counts);
  return span.is === "field" ? span.rule.forecast_while !== undefined : isAny(span, "future", "action");
}
