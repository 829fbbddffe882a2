import type { RunnableConfig } from "@langchain/core/runnables";
import {
  type ChannelVersions,
  type Checkpoint,
  type CheckpointMetadata,
  type PendingWrite,
  WRITES_IDX_MAP,
} from "@langchain/langgraph-checkpoint";
import { lt, sql } from "drizzle-orm";
import type { Statement, TenantDb } from "../database.ts";
import { checkpoints, checkpointValues, checkpointWrites } from "../schema/checkpoints.ts";
import { writeAddressOf } from "./address.ts";
import { encode, FORMAT } from "./codec.ts";

/** The widest row has 9 columns, and D1 binds at most 100 parameters a statement. */
const ROWS_PER_STATEMENT = 10;

const SPECIAL_POSITIONS = new Map(Object.entries(WRITES_IDX_MAP));

/** Stores a checkpoint and the values of the channels in `changed`. Safe to run twice. */
export function insertCheckpoint(
  { db, tenant }: TenantDb,
  parent: RunnableConfig,
  { channel_values: values, ...body }: Checkpoint,
  metadata: CheckpointMetadata,
  changed: ChannelVersions,
): Statement[] {
  const { id: parentId = null, ...location } = writeAddressOf(parent);
  const holding = (versions: ChannelVersions) =>
    Object.entries(versions)
      .filter(([channel]) => Object.hasOwn(values, channel))
      .map(([channel, version]): [string, string] => [channel, String(version)]);
  const content = {
    format: FORMAT,
    body: encode(body, "the channel versions"),
    metadata: encode(metadata, "the metadata"),
    valueVersions: Object.fromEntries(holding(body.channel_versions)),
  };
  const valueRows = holding(changed).map(([channel, version]) => ({
    tenant,
    ...location,
    channel,
    version,
    value: encode(values[channel], `the channel "${channel}"`),
  }));
  return [
    ...inGroups(valueRows).map((rows) => db.insert(checkpointValues).values(rows).onConflictDoNothing()),
    db
      .insert(checkpoints)
      .values({ tenant, ...location, id: body.id, parentId, ...content })
      .onConflictDoUpdate({
        target: [checkpoints.tenant, checkpoints.threadId, checkpoints.namespace, checkpoints.id],
        set: content,
      }),
  ];
}

/** Stores a task's writes. An ordinary write keeps its first value; an error, interrupt or resume keeps its last. */
export function insertWrites(
  { db, tenant }: TenantDb,
  config: RunnableConfig,
  writes: PendingWrite[],
  task: { taskId: string; taskPath: string },
): Statement[] {
  const { id: checkpointId, ...location } = writeAddressOf(config);
  if (checkpointId === undefined) throw new Error('Cannot store writes: the config has no "checkpoint_id".');
  const rows = writes.map(([channel, value], index) => ({
    tenant,
    ...location,
    checkpointId,
    ...task,
    position: SPECIAL_POSITIONS.get(channel) ?? index,
    channel,
    value: encode(value, `a write to "${channel}"`),
  }));
  const table = checkpointWrites;
  return inGroups(rows).map((group) =>
    db
      .insert(table)
      .values(group)
      .onConflictDoUpdate({
        target: [table.tenant, table.threadId, table.namespace, table.checkpointId, table.taskId, table.position],
        set: { value: sql`excluded.value`, taskPath: sql`excluded.task_path` },
        setWhere: lt(table.position, 0),
      }),
  );
}

function inGroups<Row>(rows: Row[]): Row[][] {
  return Array.from({ length: Math.ceil(rows.length / ROWS_PER_STATEMENT) }, (_, group) =>
    rows.slice(group * ROWS_PER_STATEMENT, (group + 1) * ROWS_PER_STATEMENT),
  );
}
