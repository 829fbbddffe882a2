import { defineTool, english, Ticket, z } from "porch";
import { amountOf, orderFact, surplusOf, ticketFact } from "../facts.ts";
import { capitalize, money, NOT_FOUND, named, stateOf, TICKET_STATES, timesCharged } from "../wording.ts";
import { Amount, OrderId } from "./orders.ts";

function refundOf(ticket: Ticket): string {
  const amount = amountOf(ticket);
  return amount ? `a refund of ${money(amount)}` : "a refund";
}

const alreadyFlagged = (ticket: Ticket) =>
  `${capitalize(refundOf(ticket))} is already flagged for order #${ticket.order_id}. Ticket ${ticket.id} ${TICKET_STATES[ticket.status]}.`;

export const flagRefund = defineTool({
  name: "flag_refund",
  description: "Flag the surplus of an order that was charged more than once for a refund. An order gets one.",
  effect: "write",
  idempotent: true,
  // The amount is an argument, so that a retry after a crash writes what was agreed, whatever the order says by then.
  input: z.object({ order_id: OrderId, amount: Amount }),
  output: z.object({ ticket: Ticket, opened: z.boolean() }),

  async guard({ order_id, amount }, { orders, tickets }) {
    const order = await orders.find(order_id);
    if (!order) return { refuse: NOT_FOUND, facts: [] };
    const facts = [orderFact(order)];
    const subject = capitalize(named(order));
    if (order.status === "refunded")
      return { refuse: `${subject} ${stateOf(order)}, so there is nothing more to refund.`, facts };

    const earlier = await tickets.findRefund(order.id);
    if (earlier) return { refuse: alreadyFlagged(earlier), facts: [...facts, ticketFact(earlier)] };
    if (order.chargeCount < 2) {
      const charges = order.chargeCount === 1 ? `a single charge of ${money(order.total)}` : "0 charges";
      return { refuse: `${subject} shows ${charges}, so I can't flag a duplicate.`, facts, offerPerson: true };
    }
    const surplus = surplusOf(order);
    if (surplus.minor <= 0)
      return {
        refuse: `${subject} came to ${money(order.total)}, so there is nothing to refund.`,
        facts,
        offerPerson: true,
      };
    if (amount.minor !== surplus.minor || amount.currency !== surplus.currency)
      return { refuse: english.phrases.changed, facts };
    const extra = order.chargeCount === 2 ? "the extra charge" : "the extra charges";
    return {
      confirm: `${subject} was charged ${timesCharged(order)}. Shall I flag a refund of ${money(amount)} for ${extra}?`,
      facts,
    };
  },

  run({ order_id, amount }, { tickets, idempotencyKey }) {
    const summary = `Order #${order_id} was overcharged by ${money(amount)}.`;
    return tickets.open(
      { type: "refund", orderId: order_id, reason: "duplicate_charge", summary, amount },
      idempotencyKey,
    );
  },

  facts: ({ ticket }) => [ticketFact(ticket)],
  receipt: ({ ticket, opened }) =>
    opened
      ? `Done. I've flagged ${refundOf(ticket)} for order #${ticket.order_id}. Your ticket is ${ticket.id}, and our team will review it.`
      : alreadyFlagged(ticket),
  payload: ({ ticket: { id, order_id, amount_minor, currency }, opened }) =>
    opened ? { type: "refund_flagged", ticket_id: id, order_id, amount_minor, currency } : null,
});
