import type { Escalation, Ticket } from "../../shared/api/desk.ts";
import type { ProductRecord } from "../../shared/api/products.ts";

/** What a turn can write. The lists of tickets and escalations may hold only the newest. */
export interface Rows {
  tickets: Ticket[];
  escalations: Escalation[];
  products: ProductRecord[];
}

export interface RowChanges {
  tickets: Ticket[];
  escalations: Escalation[];
  /** By SKU, the new value of each field that changed. */
  products: Record<string, { stock?: number | null; price?: number }>;
  /** By SKU, every product as it is now. */
  catalogue: Record<string, { stock: number | null; price: number }>;
}

/** How many decimals a currency's amounts have. */
export function decimalsOf(currency: string): number {
  return new Intl.NumberFormat("en", { style: "currency", currency }).resolvedOptions().maximumFractionDigits ?? 2;
}

export const toMajor = (minor: number, currency: string) => minor / 10 ** decimalsOf(currency);

export function changesBetween(before: Rows, after: Rows): RowChanges {
  const added = <Row extends { id: string }>(old: Row[], now: Row[]) =>
    now.filter(({ id }) => !old.some((row) => row.id === id));
  const earlier = new Map(before.products.map((product) => [product.sku, product]));
  const products = after.products.flatMap(({ sku, stock, price_minor, currency }) => {
    const old = earlier.get(sku);
    const change = {
      ...(stock !== old?.stock && { stock }),
      ...(price_minor !== old?.price_minor && { price: toMajor(price_minor, currency) }),
    };
    return Object.keys(change).length > 0 ? [[sku, change] as const] : [];
  });
  return {
    tickets: added(before.tickets, after.tickets),
    escalations: added(before.escalations, after.escalations),
    products: Object.fromEntries(products),
    catalogue: Object.fromEntries(
      after.products.map(({ sku, stock, price_minor, currency }) => [
        sku,
        { stock, price: toMajor(price_minor, currency) },
      ]),
    ),
  };
}
