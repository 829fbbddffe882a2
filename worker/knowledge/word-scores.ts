import type { Candidates } from "./chunk-store.ts";
import { type Chunk, chunkText } from "./chunks.ts";
import { foldedWords, type Lexicon } from "./lexicon.ts";
import type { Term } from "./terms.ts";
import { sum } from "./word-signals.ts";

/** BM25's usual constants. */
const [SATURATION, LENGTH_WEIGHT] = [1.2, 0.75];
const GRAM_CHARS = 4;
const MAX_GRAMS = 300;

const rarity = (frequency: number, total: number) => Math.log(1 + (total - frequency + 0.5) / (frequency + 0.5));

/** Each chunk's BM25, as a share of what a chunk of average length would get for having every term once. */
export function bm25(terms: Term[], { chunks, frequencies, total }: Candidates, lexicon: Lexicon): number[] {
  // Two spaces between stems, so that a stem that is repeated is counted each time.
  const spaced = (stems: string) => ` ${stems.replaceAll(" ", "  ")} `;
  const texts = chunks.map((chunk) => spaced(lexicon.stems(chunkText(chunk))));
  const average = sum(texts.map(({ length }) => length)) / texts.length;
  const weights = terms.map((_, at) => rarity(frequencies[at] ?? 0, total));
  const forms = terms.map((term) => [...term.forms].map(([form, sure]) => ({ form: spaced(form), sure })));
  return texts.map((text) => {
    const damping = SATURATION * (1 - LENGTH_WEIGHT + (LENGTH_WEIGHT * text.length) / average);
    const scores = forms.map((ofTerm, at) => {
      const times = sum(ofTerm.map(({ form, sure }) => sure * (text.includes(form) ? text.split(form).length - 1 : 0)));
      return ((weights[at] ?? 0) * times * (SATURATION + 1)) / (times + damping);
    });
    return sum(scores) / (sum(weights) || 1);
  });
}

const padded = (text: string) => ` ${foldedWords(text).join(" ")} `;

function gramsOf(text: string): string[] {
  const grams = foldedWords(text).flatMap((bare) => {
    const word = ` ${bare} `;
    return Array.from({ length: Math.max(1, word.length - GRAM_CHARS + 1) }, (_, at) =>
      word.slice(at, at + GRAM_CHARS),
    );
  });
  return [...new Set(grams)].slice(0, MAX_GRAMS);
}

/**
 * For each chunk, the share of the query's spelling that its best sentence has, with its headings. Runs of letters
 * match where stems do not: a misspelt name, a compound, an irregular form. One that few of the chunks have counts more.
 */
export function sentenceOverlap(query: string, chunks: Chunk[]): number[] {
  const texts = chunks.map(({ headings, sentences }) => {
    const above = padded(headings.join(" "));
    return sentences.map(({ text }) => above + padded(text));
  });
  const wholes = texts.map((sentences) => sentences.join(""));
  const grams = gramsOf(query).map((gram) => ({
    gram,
    weight: rarity(wholes.filter((whole) => whole.includes(gram)).length, chunks.length),
  }));
  const weightIn = (text: string) => sum(grams.map(({ gram, weight }) => (text.includes(gram) ? weight : 0)));
  const whole = sum(grams.map(({ weight }) => weight)) || 1;
  return texts.map((sentences) => Math.max(0, ...sentences.map(weightIn)) / whole);
}
