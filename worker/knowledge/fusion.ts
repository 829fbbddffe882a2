import type { SearchMode, SearchResult } from "../../shared/api/knowledge.ts";
import type { Reranker } from "../models/reranker.ts";
import { chunkText } from "./chunks.ts";
import { lexiconOf } from "./lexicon.ts";
import { bestLikeness } from "./meaning-signals.ts";
import type { Findings } from "./rankings.ts";
import { rank } from "./relevance.ts";
import { isTopic } from "./terms.ts";
import { bm25, sentenceOverlap } from "./word-scores.ts";

/**
 * The rules for quoting are strict about a word that the documents lack. A question that names this many things
 * may lack one, and any chunk that reaches this score is then relevant too.
 */
const FLOOR = { topics: 3, score: 0.3 };

const mean = (a: number, b: number | undefined) => (b === undefined ? a : (a + b) / 2);

/**
 * Scores the candidates, best first. Half of a score is the chunk's best sentence as a quote, and half is its words
 * and its meaning in equal parts. Each is on a fixed scale, so a best match that is poor keeps a low score.
 */
export function fuse(asked: string, findings: Findings[], mode: SearchMode): SearchResult[] {
  const results = findings.flatMap(({ language, isForeign, query, found }) => {
    const byTerms = bm25(query.terms, found, lexiconOf(language));
    const bySpelling = sentenceOverlap(isForeign ? query.text : asked, found.chunks);
    const sentences = Map.groupBy(rank(query, found, language), ({ chunk }) => chunk);
    const isSpecific = query.terms.filter(isTopic).length >= FLOOR.topics;
    return found.chunks.map((chunk, at) => {
      const hits = sentences.get(chunk) ?? [];
      const words = mean(byTerms[at] ?? 0, bySpelling[at]);
      const meaning = query.meaning ? bestLikeness(query.meaning, chunk) : undefined;
      const score = Math.min(1, mean(mean(words, meaning), hits[0]?.score));
      return {
        source: chunk.source,
        text: chunkText(chunk),
        score: mode === "vectors" ? (meaning ?? 0) : score,
        relevant: hits.some(({ relevant }) => relevant) || (isSpecific && score >= FLOOR.score),
      };
    });
  });
  return results.sort((a, b) => b.score - a.score);
}

/** The results in the reranker's order and with its scores, or as they are if it gives none. */
export async function reranked(query: string, results: SearchResult[], rerank: Reranker): Promise<SearchResult[]> {
  const texts = results.map(({ text }) => text);
  const scores = results.length > 0 ? await rerank(query, texts) : null;
  if (!scores) return results;
  return results.map((result, at) => ({ ...result, score: scores[at] ?? 0 })).sort((a, b) => b.score - a.score);
}
