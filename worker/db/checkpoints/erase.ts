import { and, eq } from "drizzle-orm";
import type { Statement, TenantDb } from "../database.ts";
import { checkpoints, checkpointValues, checkpointWrites } from "../schema/checkpoints.ts";

/** Removes all of a thread's graph state. */
export function eraseCheckpoints({ db, tenant }: TenantDb, threadId: string): Statement[] {
  return [checkpoints, checkpointValues, checkpointWrites].map((table) =>
    db.delete(table).where(and(eq(table.tenant, tenant), eq(table.threadId, threadId))),
  );
}
