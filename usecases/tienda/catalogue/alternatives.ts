import type { Product } from "porch";
import { type Entry, entryOf } from "./entries.ts";
import { lexicon } from "./lexicon.ts";

/** What it is, from the narrowest word to the widest: its own name, its sorts, and a category that names one sort. */
function lineageOf({ name, kinds, category }: Entry): string[] {
  const terms = [...name.identity.slice(0, 1), ...kinds, ...(category.length === 1 ? category : [])];
  return terms.filter((term) => !lexicon().broad.has(term));
}

/** The products that could stand in for one and are not sold out: the nearest in sort, then in size, then in price. */
export function alternativesTo(product: Product, catalogue: Product[]): Product[] {
  const wanted = entryOf(product);
  const lineage = lineageOf(wanted);
  return catalogue
    .filter(({ sku, stock, price }) => sku !== product.sku && stock !== 0 && price.currency === product.price.currency)
    .map((other) => {
      const entry = entryOf(other);
      const theirs = lineageOf(entry);
      return {
        other,
        sort: lineage.findIndex((term) => theirs.includes(term)),
        size: Number(entry.name.size?.value !== wanted.name.size?.value),
        price: Math.abs(other.price.minor - product.price.minor),
      };
    })
    .filter(({ sort }) => sort >= 0)
    .sort((a, b) => a.sort - b.sort || a.size - b.size || a.price - b.price || a.other.name.localeCompare(b.other.name))
    .map(({ other }) => other);
}
