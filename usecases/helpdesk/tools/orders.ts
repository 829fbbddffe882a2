import { defineTool, Order, type Ports, Ticket, z } from "porch";
import { orderFact, ticketFact } from "../facts.ts";
import { isShortFor } from "../order-numbers.ts";

export const Amount = z.object({ minor: z.number(), currency: z.string() });

export const OrderId = z.string().min(1).max(128);

export const isAbout = (order: Order) => (ticket: Ticket) => ticket.order_id.toLowerCase() === order.id.toLowerCase();

/** The order with that id, or else the customer's only one that it is short for. */
async function find(id: string, orders: Ports["orders"]): Promise<Order | null> {
  const exact = await orders.find(id);
  if (exact) return exact;
  const [match = null, ...others] = (await orders.list()).filter((order) => isShortFor(id, order.id));
  return others.length === 0 ? match : null;
}

export const lookupOrder = defineTool({
  name: "lookup_order",
  description: "Find one of the customer's orders by its number, with its tickets.",
  effect: "read",
  input: z.object({ order_id: OrderId }),
  output: z.object({ order_id: z.string(), order: Order.nullable(), tickets: z.array(Ticket) }),
  async run({ order_id }, { orders, tickets }) {
    const [order, all] = await Promise.all([find(order_id, orders), tickets.list()]);
    return { order_id, order, tickets: order ? all.filter(isAbout(order)) : [] };
  },
  facts: ({ order_id, order, tickets }) =>
    order ? [orderFact(order), ...tickets.map(ticketFact)] : [{ kind: "order", id: order_id, missing: true }],
});

export const listOrders = defineTool({
  name: "list_orders",
  description: "List the customer's latest orders and tickets, newest first.",
  effect: "read",
  input: z.object({}),
  output: z.object({ orders: z.array(Order), tickets: z.array(Ticket) }),
  async run(_, ports) {
    const [orders, tickets] = await Promise.all([ports.orders.list(), ports.tickets.list()]);
    return { orders, tickets };
  },
  facts: ({ orders, tickets }) => [
    { kind: "account", id: "account", quantities: { orders: orders.length, tickets: tickets.length } },
    ...orders.map(orderFact),
    ...tickets.map(ticketFact),
  ],
});
