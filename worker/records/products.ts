import type { Ticket } from "../../shared/api/desk.ts";
import type { Money } from "../guards/facts.ts";

export interface Product {
  /** The file's own, or else made from the name. */
  sku: string;
  name: string;
  /** For one `unit`. */
  price: Money;
  /** In `unit`s, with up to three decimals. Null if the shop does not count it, or the count is too old. */
  stock: number | null;
  aliases: string[];
  category: string | null;
  /** As the file has it, such as `kg`. Null for goods sold by the piece. */
  unit: string | null;
  description: string | null;
}

/** A product whose price is not known, as when it is older than `PRODUCTS_MAX_AGE`. It cannot be quoted or sold. */
export interface Unpriced extends Omit<Product, "price"> {
  price: null;
  /** That of its price, once it has one. */
  currency: string;
}

export type Listing = Product | Unpriced;

export const isPriced = (listing: Listing): listing is Product => listing.price !== null;

export interface NewOrder {
  /** A quantity is in the product's `unit`s, with up to three decimals. */
  lines: { sku: string; name: string; quantity: number }[];
  total: Money;
  /** What staff read on the ticket: the lines, and where to take them. */
  summary: string;
}

/** `short` names the products that are gone, or of which too little is left. Then nothing has changed. */
export type Placement = { ticket: Ticket } | { short: string[] };

/** The shop's catalogue. A price or a stock that is too old never leaves it. */
export interface Products {
  /** Those of these that exist. */
  find(skus: string[]): Promise<Listing[]>;
  /**
   * What a customer's words might mean, in no order, for the use-case to rank: the whole of a catalogue of up to 500
   * products, and of a larger one the 500 whose names, aliases and categories are most like the words.
   */
  candidates(words: string): Promise<Listing[]>;
  /**
   * Sets a price or a stock, once for each key. Null if there is no such product.
   * A catalogue in the shop's own API has no such method.
   */
  update?(sku: string, change: { price?: Money; stock?: number }, idempotencyKey: string): Promise<Listing | null>;
  /**
   * Reserves the stock and opens an `order` ticket for the speaker, all or nothing and once for each key.
   * The ticket's `order_id` then finds the order, as `processing`, through `Orders`.
   */
  order(order: NewOrder, idempotencyKey: string): Promise<Placement>;
}
