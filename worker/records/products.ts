import type { Ticket } from "../../shared/api/desk.ts";
import type { Money } from "../guards/facts.ts";

export interface Product {
  /** The file's own, or else made from the name. */
  sku: string;
  name: string;
  /** For one `unit`. */
  price: Money;
  /** In `unit`s, with up to three decimals. Null if the shop does not count it. */
  stock: number | null;
  aliases: string[];
  category: string | null;
  /** As the file has it, such as `kg`. Null for goods sold by the piece. */
  unit: string | null;
  description: string | null;
}

export interface NewOrder {
  /** A quantity is in the product's `unit`s, with up to three decimals. */
  lines: { sku: string; name: string; quantity: number }[];
  total: Money;
  /** What staff read on the ticket: the lines, and where to take them. */
  summary: string;
}

/** `short` names the products that are gone, or of which too little is left. Then nothing has changed. */
export type Placement = { ticket: Ticket } | { short: string[] };

/** The shop's catalogue. */
export interface Products {
  /** Those of these that exist. */
  find(skus: string[]): Promise<Product[]>;
  /**
   * What a customer's words might mean, in no order, for the use-case to rank: the whole of a catalogue of up to 500
   * products, and of a larger one the 500 whose names, aliases and categories are most like the words.
   */
  candidates(words: string): Promise<Product[]>;
  /** Sets a price or a stock, once for each key. Null if there is no such product. */
  update(sku: string, change: { price?: Money; stock?: number }, idempotencyKey: string): Promise<Product | null>;
  /**
   * Reserves the stock and opens an `order` ticket for the speaker, all or nothing and once for each key.
   * The ticket's `order_id` then finds the order, as `processing`, through `Orders`.
   */
  order(order: NewOrder, idempotencyKey: string): Promise<Placement>;
}
