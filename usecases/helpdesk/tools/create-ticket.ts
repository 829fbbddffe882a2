import { defineTool, type Order, Ticket, z } from "porch";
import { orderFact, ticketFact } from "../facts.ts";
import { capitalize, NOT_FOUND, named, stateOf } from "../wording.ts";
import { OrderId } from "./orders.ts";

const Reason = z.enum(["damaged", "wrong", "late", "missing", "cancel", "change", "refund", "return"]);
export type Reason = z.infer<typeof Reason>;

const QUESTIONS: Record<Reason, (order: string) => string> = {
  damaged: (order) => `Shall I open a support ticket for the damaged or faulty item in ${order}?`,
  wrong: (order) => `Shall I open a support ticket for the wrong item in ${order}?`,
  late: (order) => `Shall I open a support ticket so that our team can chase ${order}?`,
  missing: (order) => `Shall I open a support ticket to report ${order} as missing or incomplete?`,
  cancel: (order) => `Shall I open a ticket to cancel ${order}?`,
  change: (order) => `Shall I open a ticket to change ${order}?`,
  refund: (order) => `Shall I open a support ticket to request a refund for ${order}?`,
  return: (order) => `Shall I open a support ticket to start a return of ${order}?`,
};

const hasLeft = ({ status }: Order) => status === "shipped" || status === "delivered";

function objection(order: Order, reason: Reason): string | null {
  if (order.status === "refunded" || order.status === "cancelled") return "so I can't open a ticket for it";
  return (reason === "cancel" || reason === "change") && hasLeft(order) ? `so it's too late to ${reason} it` : null;
}

export const createTicket = defineTool({
  name: "create_ticket",
  description:
    "Open a support ticket for a damaged, wrong, late or missing order, to have a refund or return reviewed, " +
    "or to cancel or change an order that has not shipped.",
  effect: "write",
  idempotent: true,
  input: z.object({ order_id: OrderId, reason: Reason, details: z.string().describe("The customer's own words.") }),
  output: Ticket,

  async guard({ order_id, reason }, { orders }) {
    const order = await orders.find(order_id);
    if (!order) return { refuse: NOT_FOUND, facts: [] };
    const facts = [orderFact(order)];
    const why = objection(order, reason);
    if (why) return { refuse: `${capitalize(named(order))} ${stateOf(order)}, ${why}.`, facts, offerPerson: true };
    return { confirm: QUESTIONS[reason](named(order)), facts };
  },

  async run({ order_id, reason, details }, { tickets, idempotencyKey }) {
    const { ticket } = await tickets.open(
      { type: "support", orderId: order_id, reason, summary: details },
      idempotencyKey,
    );
    return ticket;
  },

  facts: (ticket) => [ticketFact(ticket)],
  receipt: ({ id, order_id }) =>
    `Done. I've opened support ticket ${id} for order #${order_id}, and our team will review it.`,
  payload: ({ id, order_id, reason }) => ({ type: "ticket_opened", ticket_id: id, order_id, reason }),
});
