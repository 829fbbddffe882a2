import type { ImportResult } from "../../shared/api/orders.ts";
import type { TenantDb } from "../db/database.ts";
import { products } from "../db/schema/products.ts";
import { skuKey } from "./keys.ts";
import { parseProducts } from "./parse-products.ts";
import type { Product } from "./products.ts";
import { toThousandths } from "./quantities.ts";
import { storeRecords } from "./staging.ts";

/**
 * Adds or updates the file's good products, all at once. An update leaves the columns that the file lacks, so a price
 * list does not wipe the stock. With `replace`, the file is the whole catalogue. Throws `InputError` for a file that
 * cannot be used.
 */
export async function importProducts(
  scope: TenantDb,
  usecase: string,
  bytes: Uint8Array,
  { replace, currency }: { replace: boolean; currency: string },
): Promise<ImportResult> {
  const file = parseProducts(bytes, currency);
  const kept = replace ? [] : [...file.lacks, ...(file.lacks.includes("stock") ? ["countedAt", "feedStock"] : [])];
  const destination = { table: products, noun: "product", stamp: { usecase, countedAt: Date.now() }, toRow, kept };
  return storeRecords(scope, file, destination, replace);
}

function toRow({ price, stock, ...product }: Product): Partial<typeof products.$inferSelect> {
  return {
    ...product,
    key: skuKey(product.sku),
    priceMinor: price.minor,
    currency: price.currency,
    stock: stock === null ? null : toThousandths(stock),
  };
}
