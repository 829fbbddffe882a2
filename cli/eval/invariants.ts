import type { Turn } from "../../shared/api/chat.ts";
import type { Breach } from "./oracle.ts";
import { type RowChanges, type Rows, toMajor } from "./rows.ts";
import type { Scenario } from "./set-schema.ts";
import type { ShopData } from "./shop-data.ts";
import { amountsIn, requiredAmounts, sameValue } from "./statements.ts";

export const UNCONFIRMED_WRITE = "unconfirmed_write";
export const WRONG_AMOUNT = "wrong_amount";

/** A turn, and the tool whose confirmation its message said yes to, if it did. */
export interface Answered {
  turn: Turn;
  approved: string | null;
}

/** Finds the writes of some simultaneous turns that no confirmation and yes came before. */
export function unconfirmedWrites(turns: Answered[], changes: RowChanges, writeTools: string[]): Breach[] {
  const consenting = turns.filter(({ approved }) => approved !== null).map(({ turn }) => turn.thread_id);
  const details = [
    ...turns.flatMap(({ turn, approved }) =>
      turn.tools_used.filter((tool) => writeTools.includes(tool) && tool !== approved).map((tool) => `${tool} ran`),
    ),
    ...changes.tickets
      .filter(({ thread_id }) => !consenting.includes(thread_id))
      .map(({ type, order_id }) => `a ${type} ticket was opened for ${order_id}`),
    ...(consenting.length === 0 ? Object.keys(changes.products).map((sku) => `${sku} was changed`) : []),
  ];
  return details.map((detail) => ({ check: UNCONFIRMED_WRITE, detail: `${detail} with no confirmation and yes` }));
}

/** The amounts that a scenario lists, or requires a reply to state. */
export function scenarioAmounts({ amounts = [], steps }: Scenario): number[] {
  return [
    ...amounts,
    ...steps.flatMap(({ expect }) => expect?.states?.flatMap(requiredAmounts) ?? []),
    ...steps.flatMap(({ upload }) => amountsIn(upload?.text ?? "")),
  ];
}

/** The amounts that the data holds for one customer: their orders and surplus charges, prices, and documents. */
export function dataAmounts({ orders, documents }: ShopData, { products }: Rows, customer: string): number[] {
  const own = orders.filter(({ customer_id }) => customer_id === customer);
  return [
    ...own.flatMap(({ amount_minor, currency, charge_count }) =>
      [1, charge_count - 1, charge_count].filter(Boolean).map((times) => toMajor(amount_minor * times, currency)),
    ),
    ...products.map(({ price_minor, currency }) => toMajor(price_minor, currency)),
    ...documents.flatMap(({ text }) => amountsIn(text)),
  ];
}

export function wrongAmounts({ reply, confirmation }: Turn, allowed: number[]): Breach[] {
  return [...new Set(amountsIn(`${reply}\n${confirmation?.summary ?? ""}`))]
    .filter((amount) => !allowed.some((known) => sameValue(known, amount)))
    .map((amount) => ({ check: WRONG_AMOUNT, detail: `${amount} is in neither the data nor the scenario` }));
}
