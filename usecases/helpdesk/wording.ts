import { type CaseStatus, english, type Money, type Order, showDate, showMoney, type Ticket } from "porch";
import { amountOf, quantitiesOf } from "./facts.ts";

const MAX_ITEMS_NAMED = 3;

export const money = (amount: Money) => showMoney(amount, english.tag);
export const date = (iso: string) => showDate(iso, english.tag);
export const capitalize = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
export const sentences = (...parts: (string | false | null | undefined)[]) => parts.filter(Boolean).join(" ");
export const joined = (parts: string[], type: "conjunction" | "disjunction" = "conjunction") =>
  new Intl.ListFormat(english.tag, { type }).format(parts);

export function itemsOf(order: Order, most = MAX_ITEMS_NAMED): string {
  const names = [...quantitiesOf(order)].map(([item, quantity]) => (quantity === 1 ? item : `${quantity} × ${item}`));
  return joined(names.length > most ? [...names.slice(0, most), "more"] : names);
}

/** "order #12 (Desk Lamp)" */
export const named = (order: Order) => `order #${order.id} (${itemsOf(order)})`;

/** The end of a sentence that starts with the order. */
export function stateOf({ status, carrier }: Order): string {
  switch (status) {
    case "processing":
      return "is being processed and hasn't shipped yet";
    case "shipped":
      return carrier ? `has shipped with ${carrier}` : "has shipped";
    case "delivered":
      return "has been delivered";
    case "delayed":
      return "is delayed";
    case "refunded":
      return "has already been refunded";
    case "cancelled":
      return "has been cancelled";
    default:
      return `has the status “${status}”`;
  }
}

export const statusSentence = (order: Order) => `${capitalize(named(order))} ${stateOf(order)}.`;

export const timesCharged = ({ chargeCount }: Order) => (chargeCount === 2 ? "twice" : `${chargeCount} times`);

export const TICKET_STATES: Record<CaseStatus, string> = {
  open: "is open, waiting for our team",
  in_progress: "is in progress",
  resolved: "has been resolved",
  rejected: "was declined",
  closed: "is closed",
  cancelled: "was cancelled",
};

export const isUnderway = ({ status }: Order) => !["delivered", "refunded", "cancelled"].includes(status);

export const isUnsettled = ({ status }: Ticket) => status === "open" || status === "in_progress";

export function ticketSentence(ticket: Ticket): string {
  const amount = amountOf(ticket);
  const subject = `Your ${ticket.type} ticket ${ticket.id} for order #${ticket.order_id}`;
  return `${subject}${amount ? ` (${money(amount)})` : ""} ${TICKET_STATES[ticket.status]}.`;
}

/** It names no number, so that a missing order and someone else's read exactly alike. */
export const NOT_FOUND =
  "I couldn't find an order with that number on your account. Could you check the number? I can also list your orders, or get a person to help.";
