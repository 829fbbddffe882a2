import { type Clause, isAny, isMention, isValue, isVerb, type Sentence, type Span } from "./meaning.ts";
import type { Scene } from "./scene.ts";

const isClaim = (span: Span) =>
  isValue(span) || isAny(span, "status", "action", "field", "lookup", "contents", "promotion", "quote", "banned");

/**
 * The rule that makes a model's draft fail closed. Where a clause asserts, each of its words must be one that the gate
 * can read, each negation must belong to a claim that was checked, and a verb must have such a claim to carry.
 */
export function isAccountedFor({ sentence, clause, used, subjects, lexicon }: Scene): boolean {
  const { spans, assertsUntil } = clause;
  if (spans.some((span) => span.is === "unprovable")) return false;
  const asserted = spans.slice(0, assertsUntil);
  const has = (...kinds: Span["is"][]) => asserted.some((span) => isAny(span, ...kinds));
  const leadsIn = isLeadIn(sentence, clause);
  // Any words may say what the agent cannot do.
  const unread = asserted.find((span, at) => declines(span) || (span.is === "unknown" && !isChoosing(asserted, at)));
  if (!leadsIn && unread?.is === "unknown") return false;
  
  if (!isVerdict(clause) && asserted.some((span) => span.is === "negation" && !span.declines && !used.has(span))) return false;
  if (has("future", "modal") && !has("field", "action") && !(has("modal") && has("amount")) && !leadsIn && assertsUntil === spans.length) return false;
  if (has("temporal") && !has("idiom")) return false;

  if (sentence.question && sentence.clauses.every((it) => it.assertsUntil === it.spans.length)) return false;
  if (asserted.some((span, at) => span.is === "amount" && isBare(sentence, clause, at))) return false;
  // "Here is your refund of $5" has a true amount, and seems to say that it was paid.
  const all = sentence.clauses.flatMap((it) => it.spans);
  const isCase = (span: Span) => subjects.of(span)?.kinds.some((kind) => lexicon.policy.kinds[kind]?.belongs_to);
  const isMoney = asserted.some((span) => span.is === "noun" && span.subtype?.is_money && isCase(span));
  if (isMoney && !all.some((span) => isAny(span, "status", "action", "negation"))) return false;

  const isRemark = has("idiom") || leadsIn || asserted.some(declines) || (assertsUntil < spans.length && !asserted.some(isMention)) || introduces(sentence, clause);
  const identifies = asserted.at(-1)?.is === "id" && has("noun", "plain");
  const speaks = asserted.some(isVerb) || (has("pronoun") && !has("courtesy"));
  return asserted.some((span) => isClaim(span) || used.has(span)) || isRemark || identifies || !speaks;
}

const declines = (span: Span) => span.is === "negation" && span.declines === true;

/** The verb of "you could pick up a Cola for $18", which adds nothing to the name and its price. */
function isChoosing(spans: Span[], index: number): boolean {
  const start = spans.findIndex((span) => span.is === "modal");
  const name = spans.findIndex((span) => span.is === "name");
  const isShort = start >= 0 && start < index && index - start <= 2 && index < name;
  const isVariant = index === name - 1 && index - start > 1 && spans[index - 1]?.is !== "unknown";
  return isShort && !isVariant && spans.slice(name).some((span) => span.is === "amount");
}

/** Any words may lead up to a true link or a list, unless they report something. */
function isLeadIn({ clauses, heading }: Sentence, clause: Clause): boolean {
  const { spans } = clause;
  const isReport = spans[0]?.is === "pronoun" && !isAny(spans[1], "future", "adverb");
  if (isReport || spans.some((span) => isAny(span, "past", "status", "action", "amount", "banned") || (span.is === "noun" && span.subtype))) return false;
  const next = clauses[clauses.indexOf(clause) + 1];
  return spans.at(-1)?.is === "link" || (next ? next.after === "pause" && next.spans[0]?.is === "link" : heading);
}

/** Whether nothing says what an amount is the price of: "here is your $5", "good news: $5". */
function isBare({ clauses }: Sentence, clause: Clause, index: number): boolean {
  const [previous, next] = [clause.spans[index - 1], clause.spans[index + 1]];
  if (isAny(next, "name", "noun", "field", "promotion") || clause.spans.some(({ is }) => is === "unit")) return false;
  if (isAny(previous, "determiner", "action")) return true;
  if (previous?.is === "status") return !previous.rules.some(({ rule }) => rule.counts);
  if (clause.spans.some((span) => isMention(span) || isVerb(span))) return false;
  const earlier = clauses.slice(0, clauses.indexOf(clause)).flatMap(({ spans }) => spans);
  const nearest = earlier.findLast((span) => isMention(span) || isAny(span, "amount", "status", "field"));
  return nearest ? nearest.is === "amount" : !clauses.some(({ spans }) => spans.some(isMention));
}

/** "Here are your orders:" */
function introduces({ clauses, heading }: Sentence, clause: Clause): boolean {
  const next = clauses[clauses.indexOf(clause) + 1];
  return next ? next.after === "pause" && next.spans.some((it) => isMention(it) || isValue(it) || it.is === "status") : heading;
}

/** "Yes", "not yet". */
function isVerdict({ spans }: Clause): boolean {
  const words = spans.filter((span) => !isAny(span, "adverb", "plain", "courtesy", "today"));
  return words.length === 1 && isAny(words[0], "assent", "negation");
}

/** A "yes" or "no" is proved by nothing but a claim after it, and "yes, we have none" contradicts itself. */
export function hasBareVerdict(sentences: Sentence[]): boolean {
  const clauses = sentences.flatMap((sentence) => sentence.clauses);
  return clauses.some((clause, at) => {
    if (!isVerdict(clause)) return false;
    const next = clauses.slice(at + 1).find((it) => it.spans.some(isClaim) || it.assertsUntil < it.spans.length);
    return !next || next.spans.some((span) => span.is === "quote");
  });
}

/** Whether a name is pieced together from two true ones: "Desk Rug", or one drink in the size of another. */
export function hasSplicedName(spans: Span[]): boolean {
  return spans.some((span, at) => {
    if (span.is !== "name") return false;
    const isSize = /^\d/.test(span.text) && (spans[at - 1]?.is === "preposition" || spans[at - 1]?.text === "(");
    const previous = spans[at - (isSize ? 2 : 1)];
    return previous?.is === "name" && !previous.names.some((name) => span.names.includes(name));
  });
}

/** Whether most of a draft's words are none that the language has. */
export function isForeign(sentences: Sentence[]): boolean {
  const words = sentences.flatMap(({ clauses }) => clauses.flatMap(({ spans }) => spans));
  const prose = words.filter((span) => !isValue(span) && !isAny(span, "id", "name"));
  return prose.length >= 3 && prose.filter((span) => span.is === "unknown").length > prose.length * 0.6;
}
