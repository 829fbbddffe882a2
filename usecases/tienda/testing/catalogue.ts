import { readFileSync } from "node:fs";
import type { Product } from "porch";

export function product(name: string, pesos: number, rest: Partial<Product> = {}): Product {
  const price = { minor: Math.round(pesos * 100), currency: "MXN" };
  return { sku: name, name, price, stock: null, aliases: [], category: null, unit: null, description: null, ...rest };
}

/** The demo's products. Its file has no quoted cells. */
export const DEMO: Product[] = readFileSync(new URL("../demo/products.csv", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((row) => {
    const [sku, name, price, , stock, aliases, category, unit] = row.split(",");
    const rest = { sku, stock: stock ? Number(stock) : null, category, unit: unit || null };
    return product(name, Number(price), { ...rest, aliases: aliases ? aliases.split("|") : [] });
  });
