import type { SearchMode, SearchResult, StoredDocument } from "../../shared/api/knowledge.ts";
import type { TenantDb } from "../db/database.ts";
import { type PutOptions, storeDocument } from "../documents/store-document.ts";
import type { Passage } from "../guards/facts.ts";
import type { Embedder } from "../models/embedder.ts";
import type { Reranker } from "../models/reranker.ts";
import { embedChunks, measureScale } from "./chunk-embedding.ts";
import { openChunkStore } from "./chunk-store.ts";
import { excerpt } from "./excerpt.ts";
import { fuse, reranked } from "./fusion.ts";
import type { ChunkIndex } from "./indexes/vector-index.ts";
import { gather, localeOf, type Ranking, rankByLanguage, type SearchLocale } from "./rankings.ts";
import { bareQuestion } from "./terms.ts";

const CHUNKS_A_ROUND = 128;
/** How many chunks each of the two indexes puts forward. */
const CANDIDATES = 24;
/** A reranker reads this many of the best, unless more are asked for. */
const RERANKED = 10;

/** The documents of one tenant's use-case. */
export interface Knowledge {
  /**
   * Stores a document in place of any with the same source, or throws `InputError`.
   * All of it can be found by its words on return. One round of it is embedded; `embedMissing` does the rest.
   */
  put(source: string, bytes: Uint8Array, options?: PutOptions): Promise<StoredDocument>;
  /** Embeds one round of the chunks that have no vectors from the current model. True while more can be done. */
  embedMissing(): Promise<boolean>;
  /** The best `k` chunks by words and meaning, or by words alone when there is no embedding model. */
  search(query: string, k: number, mode?: SearchMode): Promise<SearchResult[]>;
  /** The few sentences that answer the question, word for word, or none when the documents do not cover it. */
  quote(question: string): Promise<Passage[]>;
}

interface KnowledgeOptions {
  scope: TenantDb;
  usecase: string;
  embed: Embedder;
  index: ChunkIndex;
  rerank?: Reranker;
  /** A document or a question that could as well be in any of these is taken to be in the first. */
  locales: readonly SearchLocale[];
}

/** Opens a collection. It costs nothing until it is used. */
export function openKnowledge({ scope, usecase, embed, index, rerank, locales }: KnowledgeOptions): Knowledge {
  const store = openChunkStore(scope, usecase);
  const collection = { locales, embed, index, store };
  const rankingsFor = async (query: string) => rankByLanguage(await gather(query, CANDIDATES, collection));

  return {
    async put(source, bytes, options) {
      const { stored, fresh } = await storeDocument({ scope, usecase, locales }, source, bytes, options);
      const scale = fresh.length > 0 && (await measureScale(embed, localeOf("", locales).search));
      if (scale) await embedChunks(fresh, scale, collection);
      return stored;
    },

    async embedMissing() {
      const scale = await measureScale(embed, localeOf("", locales).search);
      if (!scale) return false;
      const waiting = await store.unembedded(scale.model, CHUNKS_A_ROUND + 1);
      const done = await embedChunks(waiting.slice(0, CHUNKS_A_ROUND), scale, collection);
      return done > 0 && done < waiting.length;
    },

    async search(query, k, mode = "hybrid") {
      const findings = await gather(query, Math.max(k, CANDIDATES), collection, mode);
      const reranker = mode === "hybrid" ? rerank : undefined;
      const fused = fuse(query, findings, mode).slice(0, reranker ? Math.max(k, RERANKED) : k);
      return (reranker ? await reranked(query, fused, reranker) : fused).slice(0, k);
    },

    async quote(question) {
      const passages = firstExcerpt(await rankingsFor(question));
      const bare = passages.length === 0 && bareQuestion(question, localeOf(question, locales).search);
      return bare ? firstExcerpt((await rankingsFor(bare)).map(withNothingMissed)) : passages;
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
