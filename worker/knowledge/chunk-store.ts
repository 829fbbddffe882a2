import { and, count, eq, inArray, isNull, ne, or, type SQL, sql } from "drizzle-orm";
import { commit, type TenantDb } from "../db/database.ts";
import { knowledgeChunks as chunks } from "../db/schema/knowledge.ts";
import type { Chunk } from "./chunks.ts";

/** A chunk as it is stored. */
export interface StoredChunk extends Chunk {
  id: string;
  source: string;
  position: number;
  language: string;
  model: string | null;
  floor: number | null;
  vectors: string[] | null;
}

/** The chunks that may bear on a query, and how common its terms are in their collection. */
export interface Candidates {
  chunks: StoredChunk[];
  /** The number of chunks in the collection. */
  total: number;
  /** For each term, the number of chunks that have it. */
  frequencies: number[];
}

export type ChunkStore = ReturnType<typeof openChunkStore>;

/** The chunks of one tenant's use-case, with their word index. */
export function openChunkStore(scope: TenantDb, usecase: string) {
  const { db, tenant } = scope;
  const owned = and(eq(chunks.tenant, tenant), eq(chunks.usecase, usecase));
  const { id, source, position, headings, sentences, model, floor, vectors } = chunks;
  // The unary plus keeps SQLite from walking the whole collection's index when it has keys to look up.
  const ownedByKey = sql`+${chunks.tenant} = ${tenant} and +${chunks.usecase} = ${usecase}`;
  const matching = (expression: SQL) =>
    sql`knowledge_words match 'collection:' || hex(${tenant}) || 'x' || hex(${usecase}) || ' AND stems:(' || ${expression} || ')'`;

  return {
    /** Chunks that have no vectors from this model. */
    async unembedded(current: string, limit: number): Promise<(Chunk & { id: string })[]> {
      return db
        .select({ id, headings, sentences })
        .from(chunks)
        .where(and(owned, or(isNull(model), ne(model, current))))
        .limit(limit);
    },

    /** A chunk that was replaced in the meantime is passed over. */
    async saveVectors(scale: { model: string; floor: number }, rows: { id: string; vectors: string[] }[]) {
      await commit(
        scope,
        rows.map((row) =>
          db
            .update(chunks)
            .set({ ...scale, vectors: row.vectors })
            .where(and(ownedByKey, eq(id, row.id))),
        ),
      );
    },

    /**
     * The `limit` best chunks by words, and those with the given ids, in one call. A term is a list of
     * alternatives, each of them stems with spaces between, so none holds anything that FTS5 reads as syntax.
     */
    async candidates(terms: string[][], ids: string[], limit: number): Promise<Candidates> {
      const anyOf = (forms: string[]) => forms.map((form) => `"${form}"`).join(" OR ") || '""';
      const byWords = sql`(select rowid from knowledge_words where ${matching(sql`${anyOf([...new Set(terms.flat())])}`)}
        order by bm25(knowledge_words, 0, 1) limit ${limit})`;
      const byId = sql`(select value from json_each(${JSON.stringify(ids)}))`;
      const [found, [size], counts] = await db.batch([
        db
          .select({ id, source, position, language: chunks.language, headings, sentences, model, floor, vectors })
          .from(chunks)
          .where(and(ownedByKey, or(inArray(chunks.seq, byWords), inArray(id, byId))))
          .orderBy(source, position),
        db.select({ total: count() }).from(chunks).where(owned),
        db
          .select({ chunks: sql<number>`(select count(*) from knowledge_words where ${matching(sql`term.value`)})` })
          .from(sql`json_each(${JSON.stringify(terms.map(anyOf))}) term`)
          .orderBy(sql`term.key`),
      ]);
      return { chunks: found, total: size?.total ?? 0, frequencies: counts.map((row) => row.chunks) };
    },
  };
}
