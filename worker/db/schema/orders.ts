import { sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { OrderLine } from "../../records/orders.ts";
import { provenanceColumns } from "./provenance.ts";

/** When a demo order goes, triggers take its tickets with it: see their migration. */
export const orders = sqliteTable(
  "orders",
  {
    tenant: text().notNull(),
    usecase: text().notNull(),
    /** The id as it is looked up: see `orderKey`. */
    key: text().notNull(),
    id: text().notNull(),
    customerId: text("customer_id"),
    email: text(),
    phone: text(),
    status: text().notNull(),
    amountMinor: integer("amount_minor").notNull(),
    currency: text().notNull(),
    charge_count: integer("charge_count").notNull(),
    lines: text({ mode: "json" }).$type<OrderLine[]>().notNull(),
    /** `YYYY-MM-DDTHH:MM:SS` in the shop's own time. */
    created_at: text("created_at"),
    carrier: text(),
    tracking_url: text("tracking_url"),
    eta: text(),
    /** When the order was first imported, and its row in that file. They rank orders whose dates do not. */
    listedAt: integer("listed_at").notNull(),
    position: integer().notNull(),
    /** The last import that named this order. A replacing import deletes the rest. */
    importId: text("import_id").notNull(),
    /** The ticket of an order that was placed in a chat. No import drops such an order. */
    ticketId: text("ticket_id"),
    ...provenanceColumns(),
    /** The phone as the file has it, where that is no form of `phone`: see `phoneKey`. */
    writtenPhone: text("written_phone"),
  },
  (table) => [
    primaryKey({ columns: [table.tenant, table.usecase, table.key] }),
    index("orders_by_customer").on(table.tenant, table.usecase, table.customerId).where(sql`customer_id is not null`),
    index("demo_orders").on(table.tenant, table.usecase, table.demo).where(sql`demo = 1`),
    index("orders_by_ticket").on(table.tenant, table.ticketId).where(sql`ticket_id is not null`),
    index("orders_by_email").on(table.tenant, table.usecase, table.email).where(sql`email is not null`),
    index("orders_by_phone").on(table.tenant, table.usecase, table.phone).where(sql`phone is not null`),
    index("orders_by_written_phone")
      .on(table.tenant, table.usecase, table.writtenPhone)
      .where(sql`written_phone is not null`),
  ],
);
