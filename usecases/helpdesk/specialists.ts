import type { Specialist } from "porch";
import { createTicket } from "./tools/create-ticket.ts";
import { escalateToHuman } from "./tools/escalate-to-human.ts";
import { flagRefund } from "./tools/flag-refund.ts";
import { knowledgeSearch } from "./tools/knowledge-search.ts";
import { listOrders, lookupOrder } from "./tools/orders.ts";

export const knowledge: Specialist = { name: "knowledge", tools: [knowledgeSearch], budget: { toolCalls: 1 } };

export const orders: Specialist = {
  name: "orders",
  tools: [lookupOrder, listOrders, knowledgeSearch],
  instructions: "Name each order by its number, as #123.",
  budget: { toolCalls: 8 },
};

export const actions: Specialist = {
  name: "actions",
  tools: [lookupOrder, listOrders, knowledgeSearch, flagRefund, createTicket],
  budget: { toolCalls: 8 },
};

export const escalation: Specialist = { name: "escalation", tools: [escalateToHuman], budget: { toolCalls: 1 } };
