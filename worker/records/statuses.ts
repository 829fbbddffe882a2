import { fold, type Reading } from "./cell.ts";
import { orderStatuses } from "./vocabulary.ts";

const STATUSES = new Map(
  Object.entries(orderStatuses).flatMap(([status, words]) => [status, ...words].map((word) => [fold(word), status])),
);

export const isKnownStatus = (text = "") => STATUSES.has(fold(text));

export function readStatus(text: string): Reading<string> {
  if (!/\p{L}/u.test(text)) return { problem: "is not a word such as shipped" };
  // WooCommerce stores `wc-on-hold`, and its "pending" is waiting for payment.
  const words = text
    .replace(/^wc-pending$/i, "pending payment")
    .replace(/^wc-/i, "")
    .replace(/(?<=\p{L})[-_](?=\p{L})/gu, " ");
  return { value: STATUSES.get(fold(words)) ?? words.toLowerCase() };
}
