import { and, desc, eq, max, notInArray, sql } from "drizzle-orm";
import type { Statement, TenantDb } from "../database.ts";
import { checkpoints, checkpointValues, checkpointWrites } from "../schema/checkpoints.ts";

/** Removes all that the thread's next run cannot need: it keeps the latest checkpoint with its values and writes. */
export function pruneCheckpoints({ db, tenant }: TenantDb, threadId: string): Statement[] {
  const inThread = (table: typeof checkpoints | typeof checkpointValues | typeof checkpointWrites) =>
    and(eq(table.tenant, tenant), eq(table.threadId, threadId));
  const { seq, id, namespace, metadata, valueVersions } = checkpoints;

  const head = db
    .select({ id })
    .from(checkpoints)
    .where(and(inThread(checkpoints), eq(namespace, "")))
    .orderBy(desc(seq))
    .limit(1);
  // A namespace with a colon is one call of a subgraph, which is over once the root graph has moved on.
  const resumable = sql`(instr(${namespace}, ':') = 0 or json_extract(${metadata}, '$.parents.""') = ${head})`;
  const latest = db
    .select({ seq: max(seq) })
    .from(checkpoints)
    .where(and(inThread(checkpoints), resumable))
    .groupBy(namespace);

  const kept = db.select({ namespace, id }).from(checkpoints).where(inThread(checkpoints));
  const held = db
    .select({ namespace, channel: sql`held.key`, version: sql`held.value` })
    .from(checkpoints)
    .crossJoin(sql`json_each(${valueVersions}) as held`)
    .where(inThread(checkpoints));
  const writeKey = sql`(${checkpointWrites.namespace}, ${checkpointWrites.checkpointId})`;
  const valueKey = sql`(${checkpointValues.namespace}, ${checkpointValues.channel}, ${checkpointValues.version})`;

  return [
    db.delete(checkpoints).where(and(inThread(checkpoints), notInArray(seq, latest))),
    db.delete(checkpointWrites).where(and(inThread(checkpointWrites), notInArray(writeKey, kept))),
    db.delete(checkpointValues).where(and(inThread(checkpointValues), notInArray(valueKey, held))),
  ];
}
