import { integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { RecordKind } from "../../../shared/api/orders.ts";

/** Scheduled imports. A removed one keeps its row, without its URL, since its records are dated by it. */
export const feeds = sqliteTable(
  "feeds",
  {
    tenant: text().notNull(),
    id: text().notNull(),
    usecase: text().notNull(),
    kind: text().$type<RecordKind>().notNull(),
    url: text(),
    /** The import's options, in the public form of `POST /v1/feeds`. */
    options: text({ mode: "json" }).$type<unknown>().notNull(),
    everySeconds: integer("every_seconds").notNull(),
    /** The last good fetch, and the next try, in epoch milliseconds. */
    refreshedAt: integer("refreshed_at").notNull(),
    nextAt: integer("next_at").notNull(),
    /** What the last good fetch held. */
    records: integer().notNull(),
    rejected: integer().notNull(),
    hasStock: integer("has_stock", { mode: "boolean" }).notNull(),
    /** The fetches that have failed since, and why the last did. */
    failures: integer().notNull(),
    error: text(),
  },
  (table) => [primaryKey({ columns: [table.tenant, table.id] })],
);
