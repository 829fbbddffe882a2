import type { CheckpointMetadata, CheckpointTuple } from "@langchain/langgraph-checkpoint";
import { and, desc, eq, lt, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { retry } from "../../resilience/retry.ts";
import { isTransient, type TenantDb } from "../database.ts";
import { checkpoints, checkpointValues, checkpointWrites } from "../schema/checkpoints.ts";
import { type Address, configOf } from "./address.ts";
import { decode, FORMAT } from "./codec.ts";

const Versions = z.record(z.string(), z.union([z.number(), z.string()]));
const Body = z.looseObject({
  v: z.number(),
  id: z.string(),
  ts: z.string(),
  channel_versions: Versions,
  versions_seen: z.record(z.string(), Versions),
});
const Metadata = z.custom<CheckpointMetadata>((value) => typeof value === "object" && value !== null);

/** The newest checkpoints at an address, each with its values and pending writes, in one D1 call. */
export async function readTuples(
  { db, tenant }: TenantDb,
  address: Address,
  { limit, before }: { limit: number; before?: Address | undefined },
): Promise<CheckpointTuple[]> {
  const boundary = before && db.select({ seq: checkpoints.seq }).from(checkpoints).where(at(tenant, before));
  const newest = () =>
    db
      .select()
      .from(checkpoints)
      .where(and(at(tenant, address), boundary && lt(checkpoints.seq, boundary)))
      .orderBy(desc(checkpoints.seq))
      .limit(limit);
  const found = newest().as("found");
  const beside = (table: typeof checkpointValues | typeof checkpointWrites) =>
    and(eq(table.tenant, tenant), eq(table.threadId, found.threadId), eq(table.namespace, found.namespace));

  // SQLite keeps the order of a cross join, so each value and write is reached through its primary key.
  const valueQuery = db
    .select({ seq: found.seq, channel: checkpointValues.channel, value: checkpointValues.value })
    .from(found)
    .crossJoin(sql`json_each(${found.valueVersions}) as held`)
    .crossJoin(checkpointValues)
    .where(
      and(
        beside(checkpointValues),
        eq(checkpointValues.channel, sql`held.key`),
        eq(checkpointValues.version, sql`held.value`),
      ),
    );
  const { taskPath, taskId, position, channel, value } = checkpointWrites;
  const writeQuery = db
    .select({ seq: found.seq, taskId, channel, value })
    .from(found)
    .crossJoin(checkpointWrites)
    .where(and(beside(checkpointWrites), eq(checkpointWrites.checkpointId, found.id)))
    .orderBy(taskPath, taskId, position);
  const [rows, values, writes] = await retry(() => db.batch([newest(), valueQuery, writeQuery]), isTransient);

  return rows.map((row) => {
    if (row.format !== FORMAT) {
      throw new Error(`Checkpoint ${row.id} is stored in format ${row.format}, and this version reads ${FORMAT}.`);
    }
    const own = ({ seq }: { seq: number }) => seq === row.seq;
    return {
      config: configOf(row),
      checkpoint: {
        ...Body.parse(decode(row.body)),
        channel_values: Object.fromEntries(values.filter(own).map((held) => [held.channel, decode(held.value)])),
      },
      metadata: Metadata.parse(decode(row.metadata)),
      pendingWrites: writes.filter(own).map((write) => [write.taskId, write.channel, decode(write.value)]),
      ...(row.parentId !== null && { parentConfig: configOf({ ...row, id: row.parentId }) }),
    };
  });
}

function at(tenant: string, { threadId, namespace, id }: Address): SQL | undefined {
  return and(
    eq(checkpoints.tenant, tenant),
    threadId === undefined ? undefined : eq(checkpoints.threadId, threadId),
    namespace === undefined ? undefined : eq(checkpoints.namespace, namespace),
    id === undefined ? undefined : eq(checkpoints.id, id),
  );
}
