import type { Money } from "../guards/facts.ts";

export interface OrderLine {
  item: string;
  quantity: number;
}

export interface Order {
  id: string;
  /** In lower case: `processing`, `shipped`, `delivered`, `delayed`, `refunded`, `cancelled`, or the shop's own word. */
  status: string;
  total: Money;
  /** How many times the total was charged. */
  chargeCount: number;
  lines: OrderLine[];
  /** `YYYY-MM-DD`, as is `eta`. */
  createdAt: string | null;
  carrier: string | null;
  trackingUrl: string | null;
  eta: string | null;
}

/** One customer's orders. Someone else's order is the same as one that does not exist. */
export interface Orders {
  /** Ignores case and a leading `#`. */
  find(id: string): Promise<Order | null>;
  /** Newest first, at most 100. */
  list(): Promise<Order[]>;
}
