import { and, count, eq, inArray, sql } from "drizzle-orm";
import type { DemoCounts } from "../../shared/api/demo.ts";
import { commit, type TenantDb } from "../db/database.ts";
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
     * Removes the demo orders, whose tickets go with them, and the demo products. Their reservations go too, or a
     * real product with the same SKU could be given stock back.
     */
    removeRecords() {
      const keys = db.select({ key: products.key }).from(products).where(marked(products));
      const inUsecase = and(eq(reservations.tenant, tenant), eq(reservations.usecase, usecase));
      return commit(scope, [
        db.delete(reservations).where(and(inUsecase, inArray(reservations.key, keys))),
        db.delete(orders).where(marked(orders)),
        db.delete(products).where(marked(products)),
      ]);
    },
  };
}
