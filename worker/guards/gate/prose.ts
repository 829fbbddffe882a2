import { type Clause, isAny, type Rule, type Span } from "./meaning.ts";
import type { Scene } from "./scene.ts";
import { kindsOf } from "./subject.ts";

const isChecked = (span: Span) =>
  isAny(span, "status", "action", "field", "amount", "date", "link", "detail", "repeat", "quote") ||
  (span.is === "number" && !span.weak);

/** Fails closed on a sentence whose claims have been checked: nothing else in it may say anything of substance. */
export function checkProse(sentence: Scene[], nextSentence: Span[]): void {
  const own = sentence.flatMap((scene) => scene.clause);
  const answer = own.length > 2 ? own : [...own, ...nextSentence.filter((span) => span.is !== "quote")];
  let polite = false;
  for (const scene of sentence) {
    const { clause, fired } = scene;
    for (const [index, span] of clause.entries()) {
      const rule = checkWord(scene, index, span, answer);
      if (rule) fired.add(rule);
    }
    const hasVerb = clause.some((span) => span.is === "auxiliary");
    const supported = hasVerb ? verbsHavePoints(scene) : polite || fragmentHasPoint(scene);
    if (!supported || placesMoney(scene)) fired.add("unsupported_claim");
    polite = clause.some((span) => span.is === "courtesy") || (polite && !hasVerb);
  }
}

/** A "yes" or a lone "no" replies to a question that the gate cannot see, so `answer` must go on to a checked claim. */
function checkWord(scene: Scene, index: number, span: Span, answer: Span[]): Rule | undefined {
  const { clause, explained, lexicon } = scene;
  const negative = (it: Span) => it.text.split(" ").some((key) => lexicon.roleOf({ key }) === "negation");
  switch (span.is) {
    case "unknown":
      return "unknown_words";
    case "future": {
      const next = clause.slice(index + 1).find((it) => !isAny(it, "auxiliary", "adverb"));
      const harmless = isAny(next, "action") || (scene.offering && isAny(next, "neutral", "courtesy"));
      return harmless || clause.some((it) => it.is === "date") ? undefined : "promise";
    }
    case "neutral": {
      const besideClaim = !scene.offering && clause.some((it) => isAny(it, "status", "action", "amount"));
      return besideClaim && !lexicon.companions.has(span.text) ? "unsupported_claim" : undefined;
    }
    case "amount":
      return lexicon.language.restating.bounds.includes(clause[index - 1]?.text ?? "") ? "wrong_amount" : undefined;
    case "action": {
      // A ticket's "created" does not prove "I've created an order".
      const object = clause.slice(index + 1).find((it) => !isAny(it, "determiner", "adverb"));
      const owner = object && kindsOf(object).some((kind) => !lexicon.policy.kinds[kind]?.belongs_to);
      return owner ? "unproven_action" : undefined;
    }
    case "deed":
      return scene.offering ? undefined : "unproven_action";
    case "assent": {
      const grounded = answer.some((it) => isChecked(it) || isAny(it, "offer", "advice", "interrogative"));
      return grounded && !answer.some(negative) ? undefined : "unsupported_claim";
    }
    case "negation": {
      const lone = clause.every((it) => it === span || it.is === "adverb") && answer.some(isChecked);
      return lone || explained.has(span) || isAny(clause[0], "condition") ? undefined : "unsupported_claim";
    }
    case "status":
      return hasForeignSubject(clause, index, span) ? "unsupported_claim" : undefined;
    default:
      return undefined;
  }
}

function isPoint({ clause, explained }: Scene, span: Span): boolean {
  const mentions = (it: Span) => isAny(it, "id", "name", "noun", "pronoun", "plural", "neutral");
  if (span.is === "lookup")
    return clause.length <= 3 ? isAny(clause[0], "pronoun") : clause.slice(clause.indexOf(span)).some(mentions);
  return isChecked(span) || isAny(span, "courtesy", "ignorance", "offer", "advice") || explained.has(span);
}

function fragmentHasPoint(scene: Scene): boolean {
  const { clause, tentative } = scene;
  if (tentative || !clause.some((span) => isAny(span, "neutral", "plural", "pronoun"))) return true;
  return clause.some((span) => isPoint(scene, span) || isAny(span, "id", "name", "noun"));
}

/** "I'm glad you have it" has only harmless words, so each verb must lead to a claim, an offer or a courtesy. */
function verbsHavePoints(scene: Scene): boolean {
  const { clause, explained, question } = scene;
  const opens = (at: number) => {
    const previous = clause.slice(0, at).findLast((span) => !isAny(span, "adverb", "negation"));
    return isAny(clause[at], "auxiliary") && !isAny(previous, "auxiliary", "preposition", "offer", "advice", "future");
  };
  const verbs = [...clause.keys()].filter(opens);
  const asks = isAny(clause[0], "condition") || (question && isAny(clause[0], "auxiliary", "interrogative"));
  return verbs.every((verb, nth) => {
    const before = clause.slice(verbs[nth - 1] ?? 0, verb);
    const after = clause.slice(verb, verbs[nth + 1]);
    if ((asks && (nth === 0 || question)) || after.some((span) => isPoint(scene, span))) return true;
    if (before.some((span) => span.is === "negation" && explained.has(span))) return true;
    if (scene.tentative && before.some((span) => span.is === "interrogative")) return true;
    // "Your ticket is T-1" and "order 7 is for a lamp" only say what something is, .
    const identifies =
      before.some((span) => isAny(span, "id", "name", "noun")) && after.some((it) => isAny(it, "id", "name"));
    return identifies;
  });
}

/** The spans that are the object of a preposition. */
function objects(clause: Clause): Span[] {
  let governed = false;
  return clause.filter((span) => {
    const result = governed && !isAny(span, "determiner", "preposition", "adverb");
    if (result || span.is === "preposition") governed = !result;
    return result;
  });
}

/** "The payment for order 7 is processing" gives a status to something of which no fact speaks. */
function hasForeignSubject(clause: Clause, index: number, status: Span & { is: "status" }): boolean {
  const before = clause.slice(0, index);
  if (isAny(clause[index - 1], "determiner")) return false;
  const oblique = objects(before);
  const heads = before.filter(
    (span, at) =>
      isAny(span, "id", "name", "noun", "pronoun", "plural", "field", "neutral", "amount") &&
      !oblique.includes(span) &&
      !(span.is === "id" && oblique.some((it) => it === before[at - 1])),
  );
  if (heads.length > 0 && heads.every((span) => span.is === "amount")) {
    return before.some((span) => span.is === "auxiliary") && !status.rules.some(({ rule }) => rule.any_subject);
  }
  return isAny(heads.at(-1), "field", "neutral");
}

/** "Your $5 refund is in your account" has a true amount and only harmless words, yet says that money has moved. */
function placesMoney({ clause, offering, lexicon }: Scene): boolean {
  const isMoney = (span: Span) => span.is === "noun" && span.subtype?.is_money === true;
  const money = clause.findIndex((span) => span.is === "amount" || isMoney(span));
  const offered = offering && clause.some((span) => span.is === "deed");
  if (money < 0 || offered || clause.some((span) => isAny(span, "status", "action"))) return false;
  const [lead, rest] = [clause.slice(0, money), clause.slice(money)];
  const presented = clause.some(isMoney) && lead.some((span) => isAny(span, "courtesy", "offer", "advice"));
  const labelled = clause.some((span) => isAny(span, "field", "noun", "id", "name"));
  const owned = !labelled && clause.some((span) => lexicon.language.persons.includes(span.text));
  const placed = objects(rest).some((span) => isAny(span, "neutral", "pronoun"));
  const vague = rest.some(
    (span, at) => isAny(span, "lookup", "courtesy", "neutral") && !rest.slice(at).some(isChecked),
  );
  return presented || owned || placed || vague || isAny(rest.at(-1), "preposition");
}
