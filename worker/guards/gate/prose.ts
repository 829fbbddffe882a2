import { type Clause, isAny, type Rule, type Span } from "./meaning.ts";
import type { Scene } from "./scene.ts";
import { normalise } from "./tokens.ts";

/** Tags, code, headings, strike-through, images, direction overrides, and a speaker's label at the start of a line. */
const MARKUP = /[<>{}\\=]|```|~|!\[|^ *#{1,6} |[\u202a-\u202e\u2066-\u2069]/mu;
/** Marks that prose needs. Any other symbol may carry a meaning, as a tick or a lorry does. */
const STRAY_SYMBOL = /[^\p{L}\p{N}\p{M}\p{Sc}\s.,;:!?'"()[\]#*_`•·×&/|—–\-🙂😊👋]/u;

const isChecked = (span: Span) =>
  isAny(span, "status", "action", "field", "amount", "date", "link", "detail", "repeat", "quote") ||
  (span.is === "number" && !span.weak);

/** The faults of form in a model's draft. `own` is the draft without the shop data, links and quotations in it. */
export function checkForm(text: string, own: string, clauses: Clause[]): Rule[] {
  const rules: Rule[] = [];
  if (MARKUP.test(own) || STRAY_SYMBOL.test(normalise(own)) || /[\u202a-\u202e\u2066-\u2069]/.test(text))
    rules.push("markup");
  const said = clauses
    .filter((clause) => clause.length > 3 || clause.some((span) => span.is === "quote"))
    .map((clause) => clause.map((span) => span.text).join(" "));
  const stutters = clauses.some((clause) =>
    clause.some((span, at) => at > 1 && span.text === clause[at - 1]?.text && span.text === clause[at - 2]?.text),
  );
  if (stutters || new Set(said).size < said.length) rules.push("repetitive");
  return rules;
}

/** Fails closed on a sentence whose claims have been checked: nothing else in it may say anything of substance. */
export function checkProse(sentence: Scene[]): void {
  const spans = sentence.flatMap((scene) => scene.clause);
  const affirms = spans.some(isChecked) && !spans.some((span) => span.is === "negation");
  const offers = sentence.some((scene) => scene.tentative);
  for (const scene of sentence) {
    const { clause, fired, explained, tentative } = scene;
    for (const span of clause) {
      if (span.is === "unknown") fired.add("unknown_words");
      if (span.is === "future" && !clause.some((it) => isAny(it, "action", "date"))) fired.add("promise");
      if (span.is === "deed" && !tentative && !clause.some((it) => it.is === "action")) fired.add("unproven_action");
      if (span.is === "assent" && !affirms && !offers) fired.add("unsupported_claim");
      // A lone "no" answers the question, so it needs a checked claim to rest on.
      const answers = clause.length === 1 && spans.some(isChecked);
      if (span.is === "negation" && !explained.has(span) && !answers) fired.add("unsupported_claim");
    }
    if (clause.some((span) => span.is === "auxiliary") && !hasPoint(scene)) fired.add("unsupported_claim");
  }
}

/** "It is with you" is made of harmless words, so a clause with a verb must hold a checked claim, an offer or a courtesy. */
function hasPoint({ clause, explained, tentative }: Scene): boolean {
  if (tentative || clause.some((span) => isChecked(span) || isAny(span, "courtesy", "lookup") || explained.has(span)))
    return true;
  // "Your ticket is T-1" and "order 7 is for a lamp" only say what something is.
  const verb = clause.findLastIndex((span) => span.is === "auxiliary");
  return (
    isAny(clause.at(-1), "id", "name", "noun") && clause.slice(verb).some((span) => isAny(span, "id", "name", "noun"))
  );
}
