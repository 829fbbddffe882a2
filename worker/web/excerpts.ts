import type { SearchLanguage } from "../knowledge/language.ts";
import { lexiconOf } from "../knowledge/lexicon.ts";
import { endsSentence } from "../knowledge/sentences.ts";
import { isNamed, readQuery, textTerms } from "../knowledge/terms.ts";

export interface Sentence {
  text: string;
  heading: string;
}

const MAX_EXCERPTS = 3;
const MAX_WORDS = 40;
const OPENING = { sentences: 5, characters: 500 };
/** The share of the best score that another sentence needs. */
const NEAR_BEST = 0.75;
const HEADING_WEIGHT = 0.6;
const COMMON_WEIGHT = 0.5;
const PREFIX = { letters: 5, weight: 0.6 };
const ANSWER_BONUS = 1;

/** The first few sentences, passing over captions and labels where there is prose. */
export function opening(sentences: Sentence[]): string[] {
  const texts = [...new Set(sentences.map(({ text }) => text))];
  const prose = texts.filter(endsSentence);
  const chosen: string[] = [];
  for (const text of prose.length > 0 ? prose : texts) {
    if (chosen.length === OPENING.sentences || chosen.join(" ").length > OPENING.characters) break;
    chosen.push(text);
  }
  return chosen;
}

/** A long stem counts for something where it only starts a word, as "visit" does "visitors". */
function presence(stem: string, stems: string): number {
  if (stems.includes(` ${stem} `)) return 1;
  return stem.length >= PREFIX.letters && stems.includes(` ${stem}`) ? PREFIX.weight : 0;
}

function scoresOf(sentences: Sentence[], question: string, language: SearchLanguage, isLiteral = false): number[] {
  const lexicon = lexiconOf(language);
  const { stems } = lexicon;
  const padded = sentences.map(({ text, heading }) => ({ text: ` ${stems(text)} `, heading: ` ${stems(heading)} ` }));
  const terms = isLiteral
    ? question.split(/\s+/, MAX_WORDS).flatMap((word) => textTerms(word, lexicon))
    : readQuery(question, language).terms;
  const weighed = terms.map((term) => {
    const sureness = (text: string) =>
      Math.max(0, ...[...term.forms].map(([form, sure]) => sure * presence(form, text)));
    const found = padded.map(({ text, heading }) => Math.max(sureness(text), HEADING_WEIGHT * sureness(heading)));
    const rarity = Math.log(1 + sentences.length / Math.max(1, found.filter(Boolean).length));
    return found.map((weight) => weight * rarity * (term.kind === "common" ? COMMON_WEIGHT : 1));
  });
  const hasSubject = terms.some(isNamed);
  return sentences.map(({ text }, at) => {
    // Some other thing's price is no answer to "how much is a croissant?".
    if (hasSubject && !terms.some((term, index) => isNamed(term) && weighed[index]?.[at])) return 0;
    const looksRight = terms.some(({ answer }) => answer && text.search(answer) >= 0);
    return weighed.reduce((sum, weights) => sum + (weights[at] ?? 0), looksRight ? ANSWER_BONUS : 0);
  });
}

/** The sentences that share most of a question's rarer words, in the page's order. None if no sentence shares any. */
export function bearingOn(question: string, sentences: Sentence[], language: SearchLanguage): string[] {
  const reworded = scoresOf(sentences, question, language);
  // The rewordings suit a shop's policies, and may put words that a page lacks for those that it has.
  const scores = reworded.some(Boolean) ? reworded : scoresOf(sentences, question, language, true);
  const best = scores.reduce((most, score) => Math.max(most, score), 0);
  const chosen = [...scores.entries()]
    .filter(([, score]) => score > 0 && score >= NEAR_BEST * best)
    .sort(([, a], [, b]) => b - a)
    .slice(0, MAX_EXCERPTS)
    .flatMap(([at]) => (at > 0 && language.leansBack.test(sentences[at]?.text ?? "") ? [at - 1, at] : [at]));
  return [...new Set(chosen.sort((a, b) => a - b).flatMap((at) => sentences[at]?.text ?? []))];
}
