import { and, desc, eq, sql } from "drizzle-orm";
import type { Decision } from "../../shared/api/decisions.ts";
import type { Page, PageQuery } from "../../shared/api/fields.ts";
import type { TenantDb } from "./database.ts";
import { olderThan, toPage } from "./paging.ts";
import { turns } from "./schema/conversations.ts";

/** The decision records, one for each turn. They are written with their turn, and erased with their thread. */
export function decisions({ db, tenant }: TenantDb) {
  const ofThread = (threadId: string) => and(eq(turns.tenant, tenant), eq(turns.threadId, threadId));
  return {
    /** Newest first. */
    async list(threadId: string, { limit, cursor }: PageQuery): Promise<Page<Decision>> {
      const rows = await db
        .select({ decision: turns.decision })
        .from(turns)
        .where(and(ofThread(threadId), olderThan(cursor, turns.createdAt, turns.id)))
        .orderBy(desc(turns.createdAt), desc(turns.id))
        .limit(limit + 1);
      return toPage(
        rows.map(({ decision }) => decision),
        limit,
      );
    },

    async noteShadow(threadId: string, turnId: string, shadow: Decision["shadow"]): Promise<void> {
      await db
        .update(turns)
        .set({ decision: sql`json_set(${turns.decision}, '$.shadow', json(${JSON.stringify(shadow)}))` })
        .where(and(ofThread(threadId), eq(turns.id, turnId)));
    },
  };
}
