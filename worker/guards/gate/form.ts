import { type Clause, isAny, type Rule, type Span } from "./meaning.ts";

/** Fences, strike-through, images, headings and direction overrides, which change what a reader sees. */
const MARKUP = /```|~~|!\[|^ *#{1,6} \D|[\u202a-\u202e\u2066-\u2069]/mu;
/** The marks that prose needs. Any other symbol may carry a meaning, as a tick or a lorry does. */
const PLAIN_MARK = /^(?:["'()[\]#•·/\-🙂😊👋]|\d+ [.)])$/u;

/** The faults of form in a model's draft. */
export function checkForm(text: string, spans: Span[], clauses: Clause[]): Rule[] {
  const rules: Rule[] = [];
  const speakerLabel = spans[0]?.is === "courtesy" && spans[1]?.text === ":" && !spans[0].text.includes(" ");
  const stray = spans.some((span) => span.is === "mark" && !PLAIN_MARK.test(span.text));
  if (speakerLabel || stray || MARKUP.test(text)) rules.push("markup");
  const said = clauses
    .filter((clause) => clause.some((span) => isAny(span, "quote", "courtesy", "offer", "advice", "id")))
    .filter((clause) => clause.length > 2 || isAny(clause[0], "quote"))
    .map((clause) => clause.map((span) => span.text).join(" "));
  const counts = Map.groupBy(clauses, (clause) => clause.map((span) => span.text).join(" "));
  const named = new Set(spans.filter((span) => isAny(span, "id", "name")).map((span) => span.text)).size;
  const loops = [...counts.values()].some((same) => same.length > Math.max(2, named));
  const stutters = spans.some(
    (span, at) => span.is !== "stop" && [1, 2].every((gap) => spans[at + gap]?.text === span.text),
  );
  if (loops || stutters || new Set(said).size < said.length) rules.push("repetitive");
  if (isAny(spans.at(-1), "conjunction", "determiner", "preposition", "auxiliary", "pause", "condition", "offer")) {
    rules.push("incomplete");
  }
  return rules;
}
