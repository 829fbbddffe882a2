import type { Passage } from "../guards/facts.ts";
import type { StoredChunk } from "./chunk-store.ts";
import { isRow } from "./chunks.ts";
import type { SearchLanguage } from "./language.ts";
import { lexiconOf } from "./lexicon.ts";
import type { Hit } from "./relevance.ts";
import { isLabel, isNamed, isTopic, type Term, textTerms } from "./terms.ts";

const MAX_SENTENCES = 3;
/** How far behind the best a sentence may score and still be quoted. */
const MARGIN = { elsewhere: 0.03, sameParagraph: 0.12 };
/** With fewer words than this, a sentence does not say what it is about. */
const MIN_WORDS = 5;

/**
 * Chooses what to quote from ranked sentences, or nothing when none at the top is relevant. After the best come,
 * while there is room: an exception for something that the question names, whatever limits those, and near ties.
 */
export function excerpt(hits: Hit[], language: SearchLanguage): Passage[] {
  const top = hits.find(({ relevant }) => relevant);
  if (!top || (hits[0]?.score ?? 0) - top.score > MARGIN.elsewhere) return [];
  const best = hits.find((hit) => isRowAskedFor(hit, top)) ?? top;

  const chosen = new Set(withAntecedent(best, hits, language));
  const add = (...wanted: (Hit | undefined)[]) => {
    const needed = wanted.flatMap((hit) => (hit ? withAntecedent(hit, hits, language) : []));
    if (new Set([...chosen, ...needed]).size <= MAX_SENTENCES) for (const hit of needed) chosen.add(hit);
  };
  const denials = hits.filter((hit) => hit.chunk.source === best.chunk.source && denies(hit, language));
  // What else a customer may do has no bearing on a time or a cost.
  const givesAspect = best.has.some(({ kind }) => kind === "aspect");
  const exception = denials
    .filter((hit) => !givesAspect || !language.permission.answers.test(textOf(hit)))
    .find(({ has }) => has.some((term) => isNamed(term) && !best.covers.includes(term)));
  add(exception);
  for (const hit of chosen) add(limitOn(hit, hits, language));

  if (denies(best, language)) add(ruleBefore(best, hits));
  else if (best.lacks.length > 0 && !exception && !givesAspect) {
    // The customer's case is one that the rule does not name, so the rule alone could read as a yes.
    const telling = best.covers.filter(({ kind }) => kind !== "common");
    for (const hit of denials) if (telling.every((term) => hit.has.includes(term))) add(hit);
  }
  for (const hit of hits.filter((other) => nearlyTies(other, best))) {
    // A tie from another section is a second guess at the answer, which is not worth a third sentence.
    if (hit.chunk === best.chunk || chosen.size === 1) add(hit, limitOn(hit, hits, language));
  }

  const ordered = exception && chosen.has(exception) ? new Set([exception, ...chosen]) : chosen;
  return [...Map.groupBy(ordered, ({ chunk }) => chunk.source)].map(([source, ofSource]) => ({
    source,
    text: [...Map.groupBy(ofSource, ({ chunk }) => chunk)].map((part) => render(...part, language)).join(" "),
  }));
}

const textOf = ({ chunk, at }: Hit) => chunk.sentences[at]?.text ?? "";
const paragraphOf = ({ chunk, at }: Hit) => chunk.sentences[at]?.paragraph;
const sameParagraph = (a: Hit, b: Hit) => a.chunk === b.chunk && paragraphOf(a) === paragraphOf(b);
const neighbour = (hit: Hit, step: number, hits: Hit[]) =>
  hits.find(({ chunk, at }) => chunk === hit.chunk && at === hit.at + step);

const labelsOf = (hit: Hit) => (isRow(textOf(hit)) ? hit.has.filter(({ text }) => isLabel(text)) : []);

/** The rows of a table differ by a number or a letter, which counts for little in a score. */
const isRowAskedFor = (hit: Hit, top: Hit) =>
  hit.chunk.source === top.chunk.source &&
  top.score - hit.score <= MARGIN.sameParagraph &&
  top.covers.every((term) => hit.covers.includes(term)) &&
  labelsOf(hit).length > labelsOf(top).length;

/** The sentence, after those that it leans on. */
function withAntecedent(hit: Hit, hits: Hit[], language: SearchLanguage, room = MAX_SENTENCES): Hit[] {
  const leans = language.leansBack.test(textOf(hit)) || language.contrasts.test(textOf(hit));
  const before = leans && room > 1 ? neighbour(hit, -1, hits) : undefined;
  return before ? [...withAntecedent(before, hits, language, room - 1), hit] : [hit];
}

const denies = (hit: Hit, { limits }: SearchLanguage) =>
  limits.test(textOf(hit)) || limits.test(hit.chunk.headings.at(-1) ?? "");

/** The sentence before a denial, when it speaks of the same topic and so is what the denial limits. */
function ruleBefore(denial: Hit, hits: Hit[]): Hit | undefined {
  const before = neighbour(denial, -1, hits);
  return before && sameParagraph(before, denial) && before.has.some(isTopic) ? before : undefined;
}

/** What follows the sentence and qualifies it. */
function limitOn(hit: Hit, hits: Hit[], { contrasts, leansBack, limits }: SearchLanguage): Hit | undefined {
  const next = neighbour(hit, 1, hits);
  if (!next) return undefined;
  const text = textOf(next);
  if (contrasts.test(text) || (sameParagraph(hit, next) && (limits.test(text) || leansBack.test(text)))) return next;
  const afterNext = neighbour(hit, 2, hits);
  return afterNext && sameParagraph(hit, afterNext) && contrasts.test(textOf(afterNext)) ? afterNext : undefined;
}

function nearlyTies(hit: Hit, best: Hit): boolean {
  const behind = best.score - hit.score;
  if (!hit.relevant || textOf(hit) === textOf(best)) return false;
  if (labelsOf(best).some((label) => !hit.covers.includes(label))) return false;
  if (sameParagraph(hit, best)) return behind <= MARGIN.sameParagraph;
  return behind <= MARGIN.elsewhere && best.covers.every((term) => term.kind === "common" || hit.covers.includes(term));
}

function render(chunk: StoredChunk, hits: Hit[], language: SearchLanguage): string {
  const sentences = chunk.sentences.filter((_, at) => hits.some((hit) => hit.at === at));
  const text = sentences.map((sentence) => sentence.text).join(" ");
  const heading = chunk.headings.at(-1);
  if (!heading || !(sentences[0]?.bare || needsHeading(text, heading, language))) return text;
  // Only the first sentence under a question is its answer.
  if (heading.endsWith("?") && sentences[0] !== chunk.sentences[0]) return text;
  return `${heading}${/[.:?!]$/.test(heading) ? "" : ":"} ${text}`;
}

/** Whether the text would say something else, or nothing, without its heading. */
function needsHeading(text: string, heading: string, language: SearchLanguage): boolean {
  if (language.leansBack.test(text)) return true;
  if (language.limits.test(heading) && !language.limits.test(text)) return true;
  const lexicon = lexiconOf(language);
  const stems = ` ${lexicon.stems(text)} `;
  const terms = textTerms(heading, lexicon);
  const named = terms.filter(isNamed);
  const isSaid = ({ forms, answer }: Term) =>
    answer?.test(text) || [...forms.keys()].some((form) => stems.includes(` ${form} `));
  if (text.split(" ").length < MIN_WORDS) return !terms.every(isSaid);
  return named.length > 0 && !named.some(isSaid);
}
