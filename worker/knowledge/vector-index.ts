import { and, eq, sql } from "drizzle-orm";
import { commit, type TenantDb } from "../db/database.ts";
import { knowledgeChunks, knowledgeVectors } from "../db/schema/knowledge.ts";
import { inJsonPages } from "./json-pages.ts";
import { cosine, packVector } from "./vectors.ts";

/** The chunk vectors of one tenant's use-case. It may lag behind D1, so callers drop ids whose chunk is gone. */
export interface VectorIndex {
  upsert(model: string, entries: { id: string; vector: Float32Array }[]): Promise<void>;
  /** The ids of the `k` chunks nearest to `vector` among those that `model` embedded. */
  nearest(model: string, vector: Float32Array, k: number): Promise<string[]>;
}

/** An exact index in D1. A chunk's vector is deleted with it. */
export function localVectorIndex(scope: TenantDb, usecase: string): VectorIndex {
  const { db, tenant } = scope;
  return {
    upsert: (model, entries) =>
      commit(
        scope,
        inJsonPages(entries.map(({ id, vector }) => [id, packVector(vector)])).map((page) =>
          db
            .insert(knowledgeVectors)
            .select(
              sql`select chunk.id, tenant, usecase, ${model}, value ->> 1
                from json_each(${page}) cross join ${knowledgeChunks} chunk on chunk.id = value ->> 0
                where tenant = ${tenant} and usecase = ${usecase}`,
            )
            .onConflictDoUpdate({ target: knowledgeVectors.id, set: { model, vector: sql`excluded.vector` } }),
        ),
      ),

    async nearest(model, vector, k) {
      const table = knowledgeVectors;
      const rows = await db
        .select({ id: table.id, packed: table.vector })
        .from(table)
        .where(and(eq(table.tenant, tenant), eq(table.usecase, usecase), eq(table.model, model)));
      return rows
        .map(({ id, packed }) => ({ id, likeness: cosine(vector, packed) }))
        .sort((a, b) => b.likeness - a.likeness)
        .slice(0, k)
        .map(({ id }) => id);
    },
  };
}
