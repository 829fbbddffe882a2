import { index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { Episode, MemoryKind } from "../../memory/store.ts";

/** What a customer has told one use-case, and what they have asked it. */
export const memories = sqliteTable(
  "memories",
  {
    /** The order in which they were said. */
    seq: integer().primaryKey(),
    tenant: text().notNull(),
    usecase: text().notNull(),
    customerId: text("customer_id").notNull(),
    /** Where it was said. It is erased with that thread. */
    threadId: text("thread_id").notNull(),
    format: integer().notNull().default(1),
    kind: text().$type<MemoryKind>().notNull(),
    slot: text().notNull(),
    text: text().notNull(),
    /** The fact itself, or more words that find an episode. */
    value: text().notNull(),
    episode: text({ mode: "json" }).$type<Episode>(),
    saidAt: integer("said_at").notNull(),
    /** The embedding model of `vector`. Both are null if none could be reached. */
    model: text(),
    vector: text(),
  },
  (table) => [
    uniqueIndex("memories_by_slot").on(table.tenant, table.customerId, table.usecase, table.kind, table.slot),
    index("memories_by_thread").on(table.tenant, table.threadId),
  ],
);
