import type { Candidates, StoredChunk } from "./chunk-store.ts";
import type { Lexicon } from "./lexicon.ts";
import type { Term } from "./terms.ts";
import { cosine } from "./vectors.ts";

/** A query's embedding. */
export interface Meaning {
  model: string;
  vector: Float32Array;
}

/** A sentence, weighed against a query. */
export interface Hit {
  chunk: StoredChunk;
  /** Its place among the chunk's sentences. */
  at: number;
  /** From 0 to 1. */
  score: number;
  /** It is likely enough to answer the query to be shown to a customer. */
  relevant: boolean;
  /** The query's telling terms that it has. */
  terms: Term[];
  signals: Record<string, number>;
}

const KIND_WEIGHT = { subject: 1, other: 1, common: 0.25 };
const STORY_WEIGHT = 0.5;

/** Weighs every sentence of the candidates, best first. */
export function rank(terms: Term[], meaning: Meaning | null, found: Candidates, lexicon: Lexicon): Hit[] {
  const weights = terms.map(({ kind, asked }, at) => {
    const share = Math.max(0, (found.frequencies[at] ?? 0) - 1) / (found.total + 10);
    return KIND_WEIGHT[kind] * (asked ? 1 : STORY_WEIGHT) * (1 - Math.sqrt(share));
  });
  const whole = Math.max(
    0.7,
    weights.reduce((sum, weight) => sum + weight, 0),
  );
  const shareOf = (matches: number[]) => weights.reduce((sum, w, at) => sum + w * (matches[at] ?? 0), 0) / whole;
  const matchesIn = (text: string) => {
    const stems = ` ${lexicon.stems(text)} `;
    return terms.map(({ forms }) =>
      Math.max(...[...forms].map(([form, sure]) => (stems.includes(` ${form} `) ? sure : 0))),
    );
  };
  const either = (rows: number[][]) => terms.map((_, at) => Math.max(...rows.map((row) => row[at] ?? 0)));

  return found.chunks
    .flatMap((chunk) => {
      const inHeadings = matchesIn(chunk.headings.join(" "));
      const inSentences = chunk.sentences.map(({ text }) => matchesIn(text));
      const inChunk = shareOf(either([inHeadings, ...inSentences]));
      const likeness = likenessOf(chunk, meaning);
      return inSentences.map((matches, at): Hit => {
        const words = (shareOf(either([inHeadings, matches])) + shareOf(matches) + inChunk) / 3;
        const score = likeness ? (words + (likeness[at + 1] ?? 0)) / 2 : words;
        const telling = terms.filter(({ kind }, nth) => kind !== "common" && matches[nth]);
        return { chunk, at, score, relevant: score >= 0.5, terms: telling, signals: {} };
      });
    })
    .sort((a, b) => b.score - a.score);
}

/** The likeness to the chunk and then to each sentence: 0 for unrelated text, 1 for the same. */
function likenessOf({ model, floor, vectors }: StoredChunk, meaning: Meaning | null): number[] | undefined {
  if (!meaning || model !== meaning.model || floor === null || floor > 0.99) return undefined;
  return vectors?.map((packed) => Math.max(0, (cosine(meaning.vector, packed) - floor) / (1 - floor)));
}
