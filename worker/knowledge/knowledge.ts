import type { TenantDb } from "../db/database.ts";
import type { Passage } from "../guards/facts.ts";
import { InputError } from "../input-error.ts";
import type { Embedder } from "../models/embedder.ts";
import { decodeText } from "../text/decode.ts";
import { embedChunks, measureScale } from "./chunk-embedding.ts";
import { openChunkStore } from "./chunk-store.ts";
import { chunkDocument, chunkText } from "./chunks.ts";
import { excerpt } from "./excerpt.ts";
import { lexiconOf } from "./lexicon.ts";
import { localeOf, type Ranking, rankByLanguage, type SearchLocale } from "./rankings.ts";
import { bareQuestion } from "./terms.ts";
import { localVectorIndex } from "./vector-index.ts";

/** The largest document that `put` takes. */
export const MAX_DOCUMENT_BYTES = 1024 * 1024;
/** The local vector index reads a whole collection for each search. */
const MAX_COLLECTION_CHUNKS = 10_000;
const MAX_SOURCE_CHARS = 200;
const CHUNKS_A_ROUND = 128;
/** How many chunks each of the two indexes puts forward. */
const CANDIDATES = 24;

/** A chunk that a search found. */
export interface SearchResult {
  source: string;
  text: string;
  /** From 0 to 1. */
  score: number;
  /** Whether it is likely to answer the query, and not merely the nearest that there is. */
  relevant: boolean;
}

/** The documents of one tenant's use-case. */
export interface Knowledge {
  /**
   * Stores a Markdown or plain-text document in place of any with the same source, or throws `InputError`.
   * All of it can be found by its words on return. One round of it is embedded; `embedMissing` does the rest.
   */
  put(source: string, bytes: Uint8Array): Promise<{ source: string; chunks: number }>;
  /** Embeds one round of the chunks that have no vectors from the current model. True while more can be done. */
  embedMissing(): Promise<boolean>;
  /** The best `k` chunks by words and meaning, or by words alone when there is no embedding model. */
  search(query: string, k: number): Promise<SearchResult[]>;
  /** The few sentences that answer the question, word for word, or none when the documents do not cover it. */
  quote(question: string): Promise<Passage[]>;
}

interface KnowledgeOptions {
  scope: TenantDb;
  usecase: string;
  embed: Embedder;
  /** A document or a question that could as well be in any of these is taken to be in the first. */
  locales: readonly SearchLocale[];
}

/** Opens a collection. It costs nothing until it is used. */
export function openKnowledge({ scope, usecase, embed, locales }: KnowledgeOptions): Knowledge {
  const store = openChunkStore(scope, usecase);
  const index = localVectorIndex(scope, usecase);
  const rankingsFor = (query: string, limit: number) => rankByLanguage(query, limit, { locales, embed, index, store });

  return {
    async put(source, bytes) {
      const { chunks, locale } = readDocument(source, bytes, locales);
      const total = chunks.length + (await store.countOthers(source));
      if (total > MAX_COLLECTION_CHUNKS) {
        throw new InputError(
          `With "${source}" the documents of ${usecase} would have ${total} chunks, and the limit is ` +
            `${MAX_COLLECTION_CHUNKS}. Shorten it, or replace another document with a shorter one.`,
        );
      }
      const { stems } = lexiconOf(locale.search);
      const rows = chunks.map((chunk) => ({ ...chunk, id: crypto.randomUUID(), stems: stems(chunkText(chunk)) }));
      await store.replace(source, locale.language, rows);
      const scale = await measureScale(embed, locale.search);
      if (scale) await embedChunks(rows, scale, { embed, index, store });
      return { source, chunks: rows.length };
    },

    async embedMissing() {
      const scale = await measureScale(embed, localeOf("", locales).search);
      if (!scale) return false;
      const waiting = await store.unembedded(scale.model, CHUNKS_A_ROUND + 1);
      const done = await embedChunks(waiting.slice(0, CHUNKS_A_ROUND), scale, { embed, index, store });
      return done > 0 && done < waiting.length;
    },

    async search(query, k) {
      const ranked = (await rankingsFor(query, Math.max(k, CANDIDATES))).flatMap(({ hits }) => hits);
      const byChunk = Map.groupBy(
        ranked.sort((a, b) => b.score - a.score),
        ({ chunk }) => chunk,
      );
      return [...byChunk].slice(0, Math.max(k, 0)).map(([chunk, hits]) => ({
        source: chunk.source,
        text: chunkText(chunk),
        score: hits[0]?.score ?? 0,
        relevant: hits.some(({ relevant }) => relevant),
      }));
    },

    async quote(question) {
      const passages = firstExcerpt(await rankingsFor(question, CANDIDATES));
      const bare = passages.length === 0 && bareQuestion(question, localeOf(question, locales).search);
      return bare ? firstExcerpt((await rankingsFor(bare, CANDIDATES)).map(withNothingMissed)) : passages;
    },
  };
}

const firstExcerpt = (rankings: Ranking[]) =>
  rankings.map(({ hits, language }) => excerpt(hits, language)).find((passages) => passages.length > 0) ?? [];

/** A second try is held to more: the chunk must have every topic of the question itself. */
const withNothingMissed = ({ language, hits }: Ranking): Ranking => ({
  language,
  hits: hits.map((hit) => ({ ...hit, relevant: hit.relevant && !hit.lacks.some(({ asked }) => asked) })),
});

function readDocument(source: string, bytes: Uint8Array, locales: readonly SearchLocale[]) {
  if (!source.trim() || source.length > MAX_SOURCE_CHARS || /\p{Cc}/u.test(source)) {
    throw new InputError(`source must be a name of 1 to ${MAX_SOURCE_CHARS} characters on one line, such as a file's.`);
  }
  if (bytes.length > MAX_DOCUMENT_BYTES) {
    throw new InputError(
      `"${source}" has ${bytes.length} bytes, and the limit is ${MAX_DOCUMENT_BYTES}. Split it into several documents.`,
    );
  }
  const text = decodeText(bytes);
  const locale = localeOf(text, locales);
  const chunks = chunkDocument(text, locale.search);
  if (chunks.length === 0) throw new InputError(`"${source}" is empty: it has no text to search.`);
  return { chunks, locale };
}
