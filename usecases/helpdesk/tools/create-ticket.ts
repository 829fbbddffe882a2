import { defineTool, type Order, Ticket, z } from "porch";
import { orderFact, ticketFact } from "../facts.ts";
import { Reason } from "../ticket-reasons.ts";
import { wordingFor } from "../wording/index.ts";
import type { TicketWording } from "../wording/wording.ts";
import { OrderId } from "./orders.ts";

const hasLeft = (order: Order) => ["shipped", "delivered", "completed"].includes(order.status);

function objection(order: Order, reason: Reason, say: TicketWording): string | null {
  if (order.status === "refunded" || order.status === "cancelled") return say.orderIsOver(order);
  return (reason === "cancel" || reason === "change") && hasLeft(order) ? say.tooLate(order, reason) : null;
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

  async guard({ order_id, reason }, ports) {
    const say = wordingFor(ports);
    const order = await ports.orders.find(order_id);
    if (!order) return { refuse: say.finding.notFound, facts: [] };
    const facts = [orderFact(order)];
    const refuse = objection(order, reason, say.tickets);
    return refuse ? { refuse, facts, offerPerson: true } : { confirm: say.tickets.confirm(order, reason), facts };
  },

  async run({ order_id, reason, details }, { tickets, idempotencyKey }) {
    const { ticket } = await tickets.open(
      { type: "support", orderId: order_id, reason, summary: details },
      idempotencyKey,
    );
    return ticket;
  },

  facts: (ticket) => [ticketFact(ticket)],
  receipt: (ticket, language) => wordingFor({ language }).tickets.receipt(ticket),
  payload: ({ id, order_id, reason }) => ({ type: "ticket_opened", ticket_id: id, order_id, reason }),
});
