import { escalateToHuman, knowledgeSearch, type Specialist } from "porch";
import { aliasLookup, inventoryLookup, pricingLookup } from "./tools/catalogue.ts";
import { orderCreate } from "./tools/order-create.ts";
import { orderStatus } from "./tools/order-status.ts";
import { productUpdate } from "./tools/product-update.ts";

const LOOKUPS = [aliasLookup, inventoryLookup, pricingLookup, knowledgeSearch];
const budget = { steps: 10, toolCalls: 10 };

export const counter: Specialist = {
  name: "counter",
  tools: LOOKUPS,
  instructions: "Write as a friendly shopkeeper, in a sentence or two. Give each product's full name.",
  budget,
};

export const checkout: Specialist = { name: "checkout", tools: [...LOOKUPS, orderCreate], budget };

export const orders: Specialist = {
  name: "orders",
  tools: [orderStatus],
  instructions: "Name each order by its number, as #123.",
  budget: { toolCalls: 4 },
};

export const backRoom: Specialist = { name: "back_room", tools: [...LOOKUPS, productUpdate], budget };

export const escalation: Specialist = { name: "escalation", tools: [escalateToHuman], budget: { toolCalls: 1 } };
