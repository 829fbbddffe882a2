import type { Passage } from "../guards/facts.ts";
import type { StoredChunk } from "./chunk-store.ts";
import type { SearchLanguage } from "./language.ts";
import { lexiconOf } from "./lexicon.ts";
import type { Hit } from "./relevance.ts";
import { isNamed, isTopic, type Term, textTerms } from "./terms.ts";

const MAX_SENTENCES = 3;
/** How far behind the best a sentence may score and still be quoted. */
const MARGIN = { elsewhere: 0.04, sameParagraph: 0.12 };
/** With fewer words than this, a sentence does not say what it is about. */
const MIN_WORDS = 5;

/**
 * Chooses what to quote from ranked sentences, or nothing when none at the top is relevant. After the best come,
 * while there is room: an exception for something that the question names, the sentences that limit those, and near ties.
 */
export function excerpt(hits: Hit[], language: SearchLanguage): Passage[] {
  const best = hits.find(({ relevant }) => relevant);
  if (!best || (hits[0]?.score ?? 0) - best.score > MARGIN.elsewhere) return [];

  const chosen = new Set(withAntecedent(best, hits, language));
  const add = (hit: Hit | undefined) => {
    const fresh = hit ? withAntecedent(hit, hits, language).filter((needed) => !chosen.has(needed)) : [];
    if (chosen.size + fresh.length <= MAX_SENTENCES) for (const needed of fresh) chosen.add(needed);
  };
  add(namedException(best, hits, language));
  for (const hit of chosen) add(limitOn(hit, hits, language));
  for (const hit of hits.filter((other) => nearlyTies(other, best))) {
    const limit = limitOn(hit, hits, language);
    // A rule is left out sooner than quoted without its exception.
    const whole = new Set([...chosen, ...withAntecedent(hit, hits, language), limit ?? hit]);
    if (whole.size <= MAX_SENTENCES) for (const needed of whole) chosen.add(needed);
  }

  return [...Map.groupBy(chosen, ({ chunk }) => chunk.source)].map(([source, ofSource]) => ({
    source,
    text: [...Map.groupBy(ofSource, ({ chunk }) => chunk)].map((part) => render(...part, language)).join(" "),
  }));
}

const textOf = ({ chunk, at }: Hit) => chunk.sentences[at]?.text ?? "";
const paragraphOf = ({ chunk, at }: Hit) => chunk.sentences[at]?.paragraph;
const sameParagraph = (a: Hit, b: Hit) => a.chunk === b.chunk && paragraphOf(a) === paragraphOf(b);
const neighbour = (hit: Hit, step: number, hits: Hit[]) =>
  hits.find(({ chunk, at }) => chunk === hit.chunk && at === hit.at + step);

/** The sentence, after those that it leans on. */
function withAntecedent(hit: Hit, hits: Hit[], language: SearchLanguage, room = MAX_SENTENCES): Hit[] {
  const leans = language.leansBack.test(textOf(hit)) || language.contrasts.test(textOf(hit));
  const before = leans && room > 1 ? neighbour(hit, -1, hits) : undefined;
  return before ? [...withAntecedent(before, hits, language, room - 1), hit] : [hit];
}

/** A denial in the same document that has a word of the question which the best sentence lacks. */
function namedException(best: Hit, hits: Hit[], { limits }: SearchLanguage): Hit | undefined {
  return hits.find(
    (hit) =>
      hit.chunk.source === best.chunk.source &&
      limits.test(`${hit.chunk.headings.at(-1) ?? ""} ${textOf(hit)}`) &&
      hit.has.some((term) => isNamed(term) && !best.covers.includes(term)),
  );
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
  if (!hit.relevant) return false;
  if (sameParagraph(hit, best)) return behind <= MARGIN.sameParagraph;
  return behind <= MARGIN.elsewhere && best.covers.every((term) => !isTopic(term) || hit.covers.includes(term));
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
  if (language.leansBack.test(text) || text.split(" ").length < MIN_WORDS) return true;
  if (language.limits.test(heading) && !language.limits.test(text)) return true;
  const lexicon = lexiconOf(language);
  const stems = ` ${lexicon.stems(text)} `;
  const named = textTerms(heading, lexicon).filter(isNamed);
  const isSaid = ({ forms, answer }: Term) =>
    answer?.test(text) || [...forms.keys()].some((form) => stems.includes(` ${form} `));
  return named.length > 0 && !named.some(isSaid);
}
