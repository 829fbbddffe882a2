import { defineTool, Order, z } from "porch";
import { orderFact } from "../facts.ts";

const MAX_LISTED = 20;

export const orderStatus = defineTool({
  name: "order_status",
  description: "Find one of the customer's orders by its number, or with none list their latest, newest first.",
  effect: "read",
  input: z.object({ order_id: z.string().min(1).max(128).optional() }),
  output: z.object({ orders: z.array(Order) }),
  async run({ order_id }, { orders }) {
    if (!order_id) return { orders: (await orders.list()).slice(0, MAX_LISTED) };
    // Customers leave out the "P-" of an order that was placed here.
    const order = (await orders.find(order_id)) ?? (await orders.find(`P-${order_id.replace(/^p/i, "")}`));
    return { orders: order ? [order] : [] };
  },
  facts: ({ orders }) => orders.map(orderFact),
});
