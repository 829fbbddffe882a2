import type { Fact, Listing, Money, Order, Ticket } from "porch";
import { unitShown } from "./catalogue/portions.ts";
import type { PricedLine } from "./catalogue/pricing.ts";

function unitDetail(product: Listing) {
  const unit = unitShown(product) ?? product.unit;
  return { ...(unit && { unit }) };
}

export function productFact(product: Listing): Fact {
  const { sku, name, price, stock, category } = product;
  return {
    kind: "product",
    id: sku,
    names: [name],
    amounts: { ...(price && { price }) },
    details: { ...unitDetail(product), ...(category && { category }) },
    ...(stock !== null && { status: stock > 0 ? "in_stock" : "out_of_stock", quantities: { stock } }),
  };
}

export function basketFacts(lines: PricedLine[], total: Money | null, address?: string): Fact[] {
  const lineFacts = lines.map(({ product, quantity, subtotal }) => ({
    kind: "line",
    id: product.sku,
    names: [product.name],
    amounts: { price: product.price, subtotal },
    quantities: { quantity },
    details: unitDetail(product),
  }));
  return [
    ...lines.map(({ product }) => productFact(product)),
    ...lineFacts,
    ...(total ? [{ kind: "basket", id: "basket", amounts: { total }, details: { ...(address && { address }) } }] : []),
  ];
}

/** How much of each item, since a file may spread one over several lines. */
export function itemsOf({ lines }: Order): [string, number][] {
  return [...Map.groupBy(lines, ({ item }) => item)].map(([item, same]) => [
    item,
    same.reduce((sum, { quantity }) => sum + Math.round(1000 * quantity), 0) / 1000,
  ]);
}

export function orderFact(order: Order): Fact {
  const { id, status, total, eta, tracking_url } = order;
  const items = itemsOf(order);
  return {
    kind: "order",
    id,
    status,
    names: items.map(([item]) => item),
    amounts: { total },
    quantities: Object.fromEntries(items),
    dates: { ...(eta && { expected: eta }) },
    links: { ...(tracking_url && { tracking: tracking_url }) },
  };
}

export const placedFacts = ({ id, order_id, status }: Ticket, total: Money): Fact[] => [
  { kind: "order", id: order_id, status: "processing", amounts: { total }, actions: ["order_placed"] },
  { kind: "ticket", id, status, about: { kind: "order", id: order_id }, actions: ["ticket_opened", "order_placed"] },
];
