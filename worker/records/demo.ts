import { and, count, eq, inArray, sql } from "drizzle-orm";
import type { DemoCounts } from "../../shared/api/demo.ts";
import { commit, type TenantDb } from "../db/database.ts";
import { tickets } from "../db/schema/desk.ts";
import { orders } from "../db/schema/orders.ts";
import { products, reservations } from "../db/schema/products.ts";
import { knowledgeSources } from "../db/schema/sources.ts";

type Marked = typeof orders | typeof products | typeof knowledgeSources;

/** A use-case's fictional examples. */
export function demoData(scope: TenantDb, usecase: string) {
  const { db, tenant } = scope;
  // The mark is a literal, since a bound one would not match the partial indexes.
  const marked = (table: Marked, mark: "0" | "1" = "1") =>
    and(eq(table.tenant, tenant), eq(table.usecase, usecase), sql`${table.demo} = ${sql.raw(mark)}`);

  return {
    async counts(): Promise<DemoCounts> {
      const counted = (table: Marked) => db.select({ rows: count() }).from(table).where(marked(table));
      const [[ofOrders], [ofProducts], [ofDocuments]] = await db.batch([
        counted(orders),
        counted(products),
        counted(knowledgeSources),
      ]);
      return {
        usecase,
        orders: ofOrders?.rows ?? 0,
        products: ofProducts?.rows ?? 0,
        documents: ofDocuments?.rows ?? 0,
      };
    },

    async hasOwnData(): Promise<boolean> {
      const own = (table: Marked) => db.select({ demo: table.demo }).from(table).where(marked(table, "0")).limit(1);
      return (await db.batch([own(orders), own(products), own(knowledgeSources)])).flat().length > 0;
    },

    /**
     * Removes the demo orders and products. Their tickets and reservations go too, or a real order with the same
     * number could never be refunded, and a real product with the same SKU could be given stock back.
     */
    removeRecords() {
      const keysOf = (table: typeof orders | typeof products) =>
        db.select({ key: table.key }).from(table).where(marked(table));
      const inUsecase = (table: typeof tickets | typeof reservations) =>
        and(eq(table.tenant, tenant), eq(table.usecase, usecase));
      const isAboutDemo = sql`exists (select 1 from orders where ${marked(orders)}
        and orders.key = lower(tickets.order_id) and orders.customer_id = tickets.customer_id)`;
      return commit(scope, [
        db.delete(tickets).where(and(inUsecase(tickets), isAboutDemo)),
        db.delete(reservations).where(and(inUsecase(reservations), inArray(reservations.key, keysOf(products)))),
        db.delete(orders).where(marked(orders)),
        db.delete(products).where(marked(products)),
      ]);
    },
  };
}
