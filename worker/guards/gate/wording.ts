import { type Clause, isAny, isMention, isValue, isVerb, type Sentence, type Span } from "./meaning.ts";
import type { Scene } from "./scene.ts";

const isClaim = (span: Span) =>
  isValue(span) || isAny(span, "status", "action", "field", "lookup", "contents", "promotion", "quote", "banned");

const declines = (span: Span) => span.is === "negation" && span.declines === true;
const isUnread = (span: Span | undefined) => isAny(span, "unknown", "polite");
const has = (spans: Span[], ...kinds: Span["is"][]) => spans.some((span) => isAny(span, ...kinds));

/** The ways in which the asserting part of a clause may say more than was checked. */
const GAPS: ((said: Span[], scene: Scene) => boolean)[] = [
  function unknownWord(said, { sentence, clause }) {
    // Any words may say what the agent cannot do.
    const first = said.find((span, at) => declines(span) || (isUnread(span) && !isChoosing(said, at)));
    return isUnread(first) && !isLeadIn(sentence, clause);
  },
  // "Sorry for the wait" asserts nothing, but "sorry for the charger that I sent" does.
  function presupposition(_, { clause: { spans }, lexicon }) {
    return spans.some((span, at) => {
      if (span.is !== "unknown") return false;
      const [earlier, previous] = [spans[at - 2], spans[at - 1]];
      const isDefinite =
        lexicon.language.definite.includes(previous?.text.split(" ").at(-1) ?? "") && earlier?.is !== "adverb";
      return span.capital || isDefinite || (previous?.is === "pronoun" && isAny(earlier, "unknown", "noun", "name"));
    });
  },
  function absentThing(said, { sentence, subjects }) {
    const isAbsent = said.some((span) => span.is === "noun" && subjects.of(span)?.facts.length === 0);
    return (
      isAbsent &&
      !sentence.clauses.some(({ spans }) => spans.some((span) => isClaim(span) || isAny(span, "negation", "idiom")))
    );
  },
  // "Shall I add it?" and "I can add it" are offers, but "I add it" is a report.
  function offerAsReport(_, { sentence, clause, lexicon }) {
    const isOpen = sentence.question || sentence.clauses.some(({ spans }) => has(spans, "condition", "invitation"));
    const isAble = ({ text }: Span) => text.split(" ").some((key) => lexicon.roleOf({ key }) === "future");
    return !isOpen && clause.spans.some((span) => span.is === "offer" && !isAble(span));
  },
  function strayNegation(said, { clause, used }) {
    return !isVerdict(clause) && said.some((span) => span.is === "negation" && !span.declines && !used.has(span));
  },
  function promiseOrCondition(said, { sentence, clause }) {
    const isProved =
      has(said, "action", "date", "link") ||
      (has(said, "field") && has(said, "negation")) ||
      (has(said, "modal") && has(said, "amount", "field"));
    const leadsOn = said.length < clause.spans.length || isLeadIn(sentence, clause);
    return (has(said, "future", "modal") && !isProved && !leadsOn) || (has(said, "temporal") && !has(said, "idiom"));
  },
  // "If it is late you get double" has no comma to show where the supposition ends.
  function hiddenConsequence(_, { sentence, clause }) {
    const isLast = !sentence.question && sentence.clauses.at(-1) === clause;
    return (
      isLast &&
      clause.leadsOn === true &&
      clause.spans.length > 1 &&
      !has(clause.spans, "invitation", "courtesy", "offer")
    );
  },
  function statementAsQuestion(_, { sentence }) {
    return sentence.question && sentence.clauses.every((it) => it.assertsUntil === it.spans.length);
  },
  function bareAmount(said, { sentence, clause }) {
    const isPaired = sentence.clauses.some(({ spans }) => has(spans, "respective"));
    return !isPaired && said.some((span, at) => span.is === "amount" && isBare(sentence, clause, at));
  },
  // "Here is your refund of $5" has a true amount, and seems to say that it was paid.
  function moneyWithoutStatus(said, { sentence, clause, lexicon }) {
    const isTaken = (at: number) =>
      !sentence.question && lexicon.language.definite.includes(clause.spans[at - 1]?.text ?? "");
    const isMoney = clause.spans
      .filter((_, at) => at < said.length || isTaken(at))
      .some((span) => span.is === "noun" && span.subtype?.is_money);
    return isMoney && !sentence.clauses.some(({ spans }) => has(spans, "status", "action", "negation"));
  },
  function verbWithoutClaim(said, { sentence, clause, used }) {
    const speaks = said.some(isVerb) || (has(said, "pronoun") && !has(said, "courtesy"));
    const claims = said.some((span) => isClaim(span) || used.has(span) || declines(span) || span.is === "idiom");
    const identifies = said.at(-1)?.is === "id" && said.at(-2)?.is === "auxiliary" && has(said, "noun", "plain");
    const invites = said.length < clause.spans.length && !said.some(isMention);
    return speaks && !(claims || identifies || invites || introduces(sentence, clause) || isLeadIn(sentence, clause));
  },
];

/** The rule that makes a model's draft fail closed: a clause may assert nothing but what has been checked. */
export function isAccountedFor(scene: Scene): boolean {
  const { spans, assertsUntil } = scene.clause;
  const { unprovable } = scene.lexicon.language.roles;
  // "Never" is read as a negation first, so it is sought by its text.
  const isUnprovable = spans.some((span) => span.is === "unprovable" || unprovable.includes(span.text));
  return !isUnprovable && !GAPS.some((gap) => gap(spans.slice(0, assertsUntil), scene));
}

/** The verb of "you could pick up a Cola for $18", which adds nothing to the name and its price. */
function isChoosing(spans: Span[], index: number): boolean {
  const start = spans.findIndex((span) => span.is === "modal");
  const name = spans.findIndex((span) => span.is === "name");
  const isShort = start >= 0 && start < index && index - start <= 2 && index < name;
  const isVariant = index === name - 1 && index - start > 1 && !isUnread(spans[index - 1]);
  return isShort && !isVariant && spans.slice(name).some((span) => span.is === "amount");
}

/** Any words may lead up to a true link or a list, unless they report something. */
function isLeadIn({ clauses, heading }: Sentence, clause: Clause): boolean {
  const { spans } = clause;
  const isReport = spans[0]?.is === "pronoun" && !isAny(spans[1], "future", "adverb");
  const isOfMoney = spans.some((span) => span.is === "noun" && span.subtype?.is_money);
  if (isReport || isOfMoney || has(spans, "past", "status", "action", "amount", "banned")) return false;
  const next = clauses[clauses.indexOf(clause) + 1];
  return spans.at(-1)?.is === "link" || (next ? next.after === "pause" && next.spans[0]?.is === "link" : heading);
}

/** Whether nothing says what an amount is the price of: "here is your $5", "good news: $5". */
function isBare({ clauses }: Sentence, clause: Clause, index: number): boolean {
  const [previous, next] = [clause.spans[index - 1], clause.spans[index + 1]];
  // "$5 for both" is a sum, which no price proves.
  if (next?.is === "plural" || (next?.is === "preposition" && clause.spans[index + 2]?.is === "plural")) return true;
  if (isAny(next, "name", "noun", "field", "promotion") || clause.spans.some(({ is }) => is === "unit")) return false;
  if (isAny(previous, "determiner", "action")) return true;
  if (previous?.is === "status") return !previous.rules.some(({ rule }) => rule.counts) && !has(clause.spans, "id");
  if (clauses.length === 1 && clause.spans.length === 1) return false;
  if (clause.spans.some((span) => isMention(span) || isVerb(span))) return false;
  const earlier = clauses.slice(0, clauses.indexOf(clause)).flatMap(({ spans }) => spans);
  const nearest = earlier.findLast((span) => isMention(span) || isAny(span, "amount", "status", "field"));
  return nearest ? nearest.is === "amount" : !clauses.some(({ spans }) => spans.some(isMention));
}

/** "Here are your orders:" */
function introduces({ clauses, heading }: Sentence, clause: Clause): boolean {
  const next = clauses[clauses.indexOf(clause) + 1];
  return next
    ? next.after === "pause" && next.spans.some((it) => isMention(it) || isValue(it) || it.is === "status")
    : heading;
}

/** "Yes", "not yet". */
export function isVerdict({ spans }: Clause): boolean {
  const words = spans.filter((span) => !isAny(span, "adverb", "plain", "courtesy", "today"));
  return words.length === 1 && isAny(words[0], "assent", "negation");
}

/** A "yes" or "no" is proved by nothing but a claim after it. */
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
