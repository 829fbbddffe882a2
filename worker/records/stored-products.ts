import { and, eq, gt, notExists, sql } from "drizzle-orm";
import type { Page, PageQuery } from "../../shared/api/fields.ts";
import type { ProductRecord } from "../../shared/api/products.ts";
import type { TenantDb } from "../db/database.ts";
import { keyAfter, toKeyedPage } from "../db/paging.ts";
import { productChanges, products } from "../db/schema/products.ts";
import type { ThreadIdentity } from "../thread-identity.ts";
import { withoutAccents } from "./cell.ts";
import { skuKey } from "./keys.ts";
import { placeOrder } from "./placed-orders.ts";
import type { Product, Products } from "./products.ts";
import { fromThousandths, toThousandths } from "./quantities.ts";

const MAX_CANDIDATES = 500;
const MAX_TRIGRAMS = 200;

type StoredProduct = typeof products.$inferSelect;

/** A use-case's imported catalogue. Each method is one D1 call, but `candidates` is two in a large catalogue. */
export function storedProducts(scope: TenantDb, owner: ThreadIdentity): Products {
  const { db, tenant } = scope;
  const inShop = and(eq(products.tenant, tenant), eq(products.usecase, owner.usecase));
  const select = () => db.select().from(products);

  return {
    async find(skus) {
      if (skus.length === 0) return [];
      const keys = JSON.stringify(skus.map(skuKey));
      const rows = await select().where(and(inShop, sql`${products.key} in (select value from json_each(${keys}))`));
      return rows.map(toProduct);
    },

    async candidates(words) {
      const first = await select()
        .where(inShop)
        .limit(MAX_CANDIDATES + 1);
      const query = trigramsOf(words).join(" OR ");
      if (first.length <= MAX_CANDIDATES || query === "") return first.slice(0, MAX_CANDIDATES).map(toProduct);
      const likest = sql`select products.seq from product_words cross join products on products.seq = product_words.rowid
        where product_words match ${query} and ${inShop} order by product_words.rank limit ${MAX_CANDIDATES}`;
      return (await select().where(sql`${products.seq} in (${likest})`)).map(toProduct);
    },

    async update(sku, { price, stock }, idempotencyKey) {
      if (price && !(Number.isSafeInteger(price.minor) && price.minor >= 0)) {
        throw new RangeError(`A price is a whole number of minor units from 0 up, and ${price.minor} is not.`);
      }
      const named = and(inShop, eq(products.key, skuKey(sku)));
      const made = db
        .select()
        .from(productChanges)
        .where(and(eq(productChanges.tenant, tenant), eq(productChanges.idempotencyKey, idempotencyKey)));
      const [, , [row]] = await db.batch([
        db
          .update(products)
          .set({
            priceMinor: price?.minor,
            currency: price?.currency,
            stock: stock === undefined ? products.stock : toThousandths(stock),
          })
          .where(and(named, notExists(made))),
        db.insert(productChanges).values({ tenant, idempotencyKey }).onConflictDoNothing(),
        select().where(named),
      ]);
      return row ? toProduct(row) : null;
    },

    order: (order, idempotencyKey) => placeOrder(scope, owner, order, idempotencyKey),
  };
}

/** A use-case's products, by SKU, for its owner. */
export async function listProducts(
  { db, tenant }: TenantDb,
  usecase: string,
  { limit, cursor }: PageQuery,
): Promise<Page<ProductRecord>> {
  const rows = await db
    .select()
    .from(products)
    .where(and(eq(products.tenant, tenant), eq(products.usecase, usecase), gt(products.key, keyAfter(cursor))))
    .orderBy(products.key)
    .limit(limit + 1);
  return toKeyedPage(rows, limit, (row) => {
    const { price, ...product } = toProduct(row);
    return { ...product, price_minor: price.minor, currency: price.currency };
  });
}

/** As FTS5 strings. A misspelt word still shares most of them with the right one. */
function trigramsOf(text: string): string[] {
  const words = withoutAccents(text.toLowerCase()).match(/[\p{L}\p{N}]+/gu) ?? [];
  const trigrams = words.flatMap((word) => {
    const letters = [...` ${word} `];
    return letters.slice(2).map((_, at) => `"${letters.slice(at, at + 3).join("")}"`);
  });
  return [...new Set(trigrams)].slice(0, MAX_TRIGRAMS);
}

function toProduct(row: StoredProduct): Product {
  const { sku, name, aliases, category, unit, description } = row;
  const price = { minor: row.priceMinor, currency: row.currency };
  const stock = row.stock === null ? null : fromThousandths(row.stock);
  return { sku, name, price, stock, aliases, category, unit, description };
}
