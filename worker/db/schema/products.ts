import { sql } from "drizzle-orm";
import { check, index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { LaterPrices } from "../../records/sales.ts";
import { provenanceColumns } from "./provenance.ts";

/** Triggers keep the `product_words` index in step with this table: see its migration. */
export const products = sqliteTable(
  "products",
  {
    seq: integer().primaryKey(),
    tenant: text().notNull(),
    usecase: text().notNull(),
    /** The SKU as it is looked up: see `skuKey`. */
    key: text().notNull(),
    sku: text().notNull(),
    name: text().notNull(),
    priceMinor: integer("price_minor").notNull(),
    currency: text().notNull(),
    /** In thousandths of a unit. Null if it is not counted. */
    stock: integer(),
    aliases: text({ mode: "json" }).$type<string[]>().notNull(),
    category: text(),
    unit: text(),
    description: text(),
    /** The last import that named this product. A replacing import deletes the rest. */
    importId: text("import_id").notNull(),
    ...provenanceColumns(),
    /** When its stock was last set. A sale does not count. */
    countedAt: integer("counted_at"),
    /** The stock that a feed last listed. While that stands, the feed leaves `stock` alone. */
    feedStock: integer("feed_stock"),
    /** What `priceMinor` becomes as a sale starts or ends. */
    laterPrices: text("later_prices", { mode: "json" }).$type<LaterPrices>(),
  },
  (table) => [
    uniqueIndex("products_by_key").on(table.tenant, table.usecase, table.key),
    index("demo_products").on(table.tenant, table.usecase, table.demo).where(sql`demo = 1`),
    check("stock_is_never_oversold", sql`"stock" >= 0`),
  ],
);

/** Stock that an order took, until it is given back. */
export const reservations = sqliteTable(
  "reservations",
  {
    tenant: text().notNull(),
    ticketId: text("ticket_id").notNull(),
    key: text().notNull(),
    usecase: text().notNull(),
    thousandths: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.tenant, table.ticketId, table.key] })],
);

/** Stock in the shop's own API that an order has claimed, until staff settle its ticket. */
export const holds = sqliteTable(
  "holds",
  {
    tenant: text().notNull(),
    usecase: text().notNull(),
    key: text().notNull(),
    ticketId: text("ticket_id").notNull(),
    thousandths: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.tenant, table.usecase, table.key, table.ticketId] })],
);

/** The changes of price or stock that were made, so that a replay does not undo what happened since. */
export const productChanges = sqliteTable(
  "product_changes",
  { tenant: text().notNull(), idempotencyKey: text("idempotency_key").notNull() },
  (table) => [primaryKey({ columns: [table.tenant, table.idempotencyKey] })],
);
