import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Scope } from "../../../shared/api/keys.ts";

export const apiKeys = sqliteTable(
  "api_keys",
  {
    id: text().primaryKey(),
    tenant: text().notNull(),
    /** SHA-256 of the key, which is random and long enough to need no salt. */
    hash: text().notNull().unique(),
    name: text(),
    scopes: text({ mode: "json" }).$type<Scope[]>().notNull(),
    createdAt: text("created_at").notNull(),
    revokedAt: text("revoked_at"),
  },
  (table) => [index("api_keys_by_tenant").on(table.tenant)],
);

export const idempotencyKeys = sqliteTable(
  "idempotency_keys",
  {
    tenant: text().notNull(),
    /** A hash of the header with the customer that a token fixes, so that customers cannot collide. */
    key: text().notNull(),
    bodyHash: text("body_hash").notNull(),
    threadId: text("thread_id").notNull(),
    messageId: text("message_id").notNull(),
    expiresAt: integer("expires_at").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.tenant, table.key] }),
    index("idempotency_keys_by_thread").on(table.tenant, table.threadId),
    index("idempotency_keys_by_expiry").on(table.tenant, table.expiresAt),
  ],
);
