import { and, eq, sql } from "drizzle-orm";
import type { TenantDb } from "../../db/database.ts";
import { holds } from "../../db/schema/products.ts";
import type { Stockroom } from "../placed-orders.ts";
import type { Listing } from "../products.ts";
import { toThousandths } from "../quantities.ts";

/** Thousandths by key. */
export async function heldStock({ db, tenant }: TenantDb, usecase: string): Promise<Map<string, number>> {
  const rows = await db
    .select({ key: holds.key, held: sql<number>`sum(${holds.thousandths})` })
    .from(holds)
    .where(and(eq(holds.tenant, tenant), eq(holds.usecase, usecase)))
    .groupBy(holds.key);
  return new Map(rows.map(({ key, held }) => [key, held]));
}

/** Stock that only the shop can reduce. An order holds its share in D1, so two of them cannot have the same unit. */
export const holdStock =
  ({ db, tenant }: TenantDb, usecase: string, catalogue: Map<string, Listing>): Stockroom =>
  ({ keys, each, ticketId, isPlaced }) => {
    const counts = keys.flatMap((key) => {
      const stock = catalogue.get(key)?.stock;
      return stock === undefined ? [] : [[key, stock && toThousandths(stock)]];
    });
    const held = sql`(select coalesce(sum(thousandths), 0) from holds
      where holds.tenant = ${tenant} and holds.usecase = ${usecase} and holds.key = wanted.key)`;
    return {
      isShort: sql`not exists (select 1 from json_each(${JSON.stringify(Object.fromEntries(counts))}) as listed
        where listed.key = wanted.key and coalesce(listed.value - ${held} >= wanted.value, true))`,
      take: [
        db
          .insert(holds)
          .select(
            sql`select ${tenant}, ${usecase}, wanted.key, ${ticketId}, wanted.value from ${each} where ${isPlaced}`,
          ),
      ],
    };
  };
