import { isPriced, type Listing, type Money, type Product, type Unpriced, z } from "porch";
import { costOf, isLoose, MAX_QUANTITY } from "./portions.ts";

export const Amount = z.object({ minor: z.int().min(0), currency: z.string() });
export const Sku = z.string().min(1).max(200);

const Details = z.object({
  sku: z.string(),
  name: z.string(),
  stock: z.number().nullable(),
  aliases: z.array(z.string()),
  category: z.string().nullable(),
  unit: z.string().nullable(),
  description: z.string().nullable(),
});

export const ProductOutput: z.ZodType<Product> = Details.extend({ price: Amount });
export const UnpricedOutput: z.ZodType<Unpriced> = Details.extend({ price: z.null(), currency: z.string() });
export const ListingOutput: z.ZodType<Listing> = z.union([ProductOutput, UnpricedOutput]);

export const currencyOf = (listing: Listing) => (listing.price ? listing.price.currency : listing.currency);

export const unpricedIn = (listings: Listing[]) => listings.filter((listing) => listing.price === null);

export const Line = z.object({
  sku: Sku,
  quantity: z.number().min(0.001).max(MAX_QUANTITY).multipleOf(0.001).describe("In the product's own unit."),
  spend_minor: z.int().positive().optional().describe("For goods by weight, the sum that this quantity was cut to."),
});
export type Line = z.infer<typeof Line>;

export const PricedLine = z.object({ product: ProductOutput, quantity: z.number(), subtotal: Amount });
export type PricedLine = z.infer<typeof PricedLine>;

/** "20 pesos de tortilla" costs 20 pesos, provided that the quantity is the nearest gram to that. */
export function priceLine({ quantity, spend_minor }: Line, product: Product): PricedLine {
  const { minor, currency } = product.price;
  const isCut =
    spend_minor && isLoose(product) && Math.round((1000 * spend_minor) / minor) === Math.round(1000 * quantity);
  return { product, quantity, subtotal: isCut ? { minor: spend_minor, currency } : costOf(quantity, product.price) };
}

/** Prices the lines whose products exist and have a price. */
export const priceLines = (lines: Line[], products: Listing[]): PricedLine[] =>
  lines.flatMap((line) =>
    products
      .filter(isPriced)
      .filter(({ sku }) => sku === line.sku)
      .map((product) => priceLine(line, product)),
  );

/** Null if there are no lines, or they are in several currencies. */
export function totalOf(lines: PricedLine[]): Money | null {
  const [currency, other] = new Set(lines.map(({ subtotal }) => subtotal.currency));
  return currency && !other ? { minor: lines.reduce((sum, { subtotal }) => sum + subtotal.minor, 0), currency } : null;
}
