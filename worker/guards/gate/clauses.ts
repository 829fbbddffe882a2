import { type Clause, isAny, isValue, isVerb, type Sentence, type Span } from "./meaning.ts";

/** A longer sentence is read in pieces, which keeps the work linear. */
const MAX_SENTENCE_SPANS = 200;

/** Groups spans into sentences of clauses, dropping the marks between them. */
export function splitSentences(spans: Span[]): Sentence[] {
  const sentences: Sentence[] = [];
  let clauses: Clause[] = [];
  let bracketed = false;
  let length = 0;
  const open = (after: Clause["after"], first: Span[] = []) => {
    const last = clauses.at(-1);
    if (last?.spans.length === 0 && last.after !== "pause" && after === "pause") return;
    const leadsOn = first[0]?.is === "condition" && last?.spans.length === 0 && last.after !== "pause";
    clauses.push({ spans: first, after, leadsOn, assertsUntil: 0 });
  };
  const close = (question: boolean, heading: boolean) => {
    const filled = clauses.filter((clause) => clause.spans.length > 0);
    if (filled.length > 0) sentences.push({ clauses: markAssertions(filled, question), question, heading });
    clauses = [];
    length = 0;
    bracketed = false;
    open("stop");
  };
  open("stop");
  for (const [at, span] of spans.entries()) {
    if (++length > MAX_SENTENCE_SPANS) close(false, false);
    const current = clauses.at(-1)?.spans ?? [];
    if (span.text === "(" || span.text === ")") bracketed = span.text === "(";
    // None of "(Lamp and Mat, $5)", "Total: $5" and a link on the line after its label is two clauses.
    const next = spans[at + 1];
    const labels = current.some((it) => it.is === "field") && !current.some(isValue);
    const leads = labels && (isValue(next) || (next?.text === "\n" && spans[at + 2]?.is === "link"));
    if (span.is === "mark" || (bracketed && isAny(span, "pause", "conjunction"))) continue;
    if (span.text === ":" ? leads : span.text === "\n" && labels && next?.is === "link") continue;
    if (span.text === "," && spans[at - 1]?.is === "status" && endsChoice(spans.slice(at + 1, at + 5))) continue;
    if (span.is === "stop") close(span.text === "?", spans[at - 1]?.text === ":");
    else if (span.is === "pause" || span.is === "conjunction" || span.is === "contrast") open(span.is);
    else if (isAny(span, "condition", "temporal") || span.text === "¿") open("contrast", [span]);
    else current.push(span);
  }
  close(false, false);
  return sentences;
}

/** What follows a comma of "not packed, shipped, or delivered", all of which one negation governs. */
function endsChoice(following: Span[]): boolean {
  const words = following.filter(({ text }) => text !== ",");
  const [first, second] = words[0]?.is === "status" ? words.slice(1) : words;
  return first?.is === "alternative" && second?.is === "status";
}

/** A question asserts nothing from its opening words on, and an invitation nothing up to the next statement. */
function markAssertions(clauses: Clause[], question: boolean): Clause[] {
  let asking = false;
  let inviting = false;
  return clauses.map((clause) => {
    const { spans, after } = clause;
    const isStatement = spans.some((span) => isVerb(span) || span.is === "pronoun");
    const continues = (asking && after !== "contrast") || (inviting && after === "conjunction" && !isStatement);
    const opener = spans.findIndex(
      (span) => isAny(span, "invitation", "condition", "offer") || (question && span.is === "question"),
    );
    asking ||= question && spans.some((span) => span.is === "question");
    inviting = continues || opener >= 0;
    return { ...clause, assertsUntil: continues ? 0 : opener >= 0 ? opener : spans.length };
  });
}
