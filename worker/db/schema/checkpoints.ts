import { integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";

const location = () => ({
  tenant: text().notNull(),
  threadId: text("thread_id").notNull(),
  /** Empty for the root graph. */
  namespace: text().notNull(),
});

export const checkpoints = sqliteTable(
  "checkpoints",
  {
    /** The order of arrival. Ids follow the clock, which can go back, so only this says which is latest. */
    seq: integer().primaryKey(),
    ...location(),
    id: text().notNull(),
    parentId: text("parent_id"),
    /** The version of the encoding, for this row and the values and writes that belong to it. */
    format: integer().notNull(),
    /** The checkpoint without its channel values. */
    body: text().notNull(),
    metadata: text().notNull(),
    /** For each channel that holds a value, the version under which `checkpoint_values` has it. */
    valueVersions: text("value_versions", { mode: "json" }).$type<Record<string, string>>().notNull(),
  },
  (table) => [uniqueIndex("checkpoints_by_id").on(table.tenant, table.threadId, table.namespace, table.id)],
);

export const checkpointValues = sqliteTable(
  "checkpoint_values",
  {
    ...location(),
    channel: text().notNull(),
    version: text().notNull(),
    value: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.tenant, table.threadId, table.namespace, table.channel, table.version] })],
);

/** There is no foreign key, because LangGraph may hand over writes before their checkpoint. */
export const checkpointWrites = sqliteTable(
  "checkpoint_writes",
  {
    ...location(),
    checkpointId: text("checkpoint_id").notNull(),
    taskId: text("task_id").notNull(),
    /** The position in the task's writes, or a fixed negative number for an error, interrupt or resume. */
    position: integer().notNull(),
    taskPath: text("task_path").notNull(),
    channel: text().notNull(),
    value: text().notNull(),
  },
  (table) => [
    primaryKey({
      columns: [table.tenant, table.threadId, table.namespace, table.checkpointId, table.taskId, table.position],
    }),
  ],
);
