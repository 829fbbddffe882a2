import { z } from "zod";
import type { ToolOutline } from "../models/jobs/plan.ts";

/** The made-up gym in which every language's probes are set. Descriptions are for the model, so they are in English. */
export const intents = [
  { name: "book_class", description: "Wants to reserve a place in a class." },
  { name: "cancel_booking", description: "Wants to call off a booking that they have made." },
  { name: "ask_rules", description: "Asks about prices, hours or rules in general." },
  { name: "reach_staff", description: "Wants to talk to a person." },
  { name: "off_topic", description: "Anything that is not about the gym." },
];

export const tools: ToolOutline[] = [
  {
    name: "find_class",
    description: "Find the next class of one kind.",
    effect: "read",
    input: z.object({ kind: z.string() }),
    output: z.object({ class_id: z.string(), price: z.number(), places_left: z.int() }),
  },
  {
    name: "calculate",
    description: "Work out an arithmetic expression.",
    effect: "read",
    computes: true,
    input: z.object({ expression: z.string() }),
    output: z.object({ result: z.number() }),
  },
  {
    name: "book_class",
    description: "Reserve places in a class.",
    effect: "write",
    input: z.object({ class_id: z.string(), places: z.int().min(1) }),
    output: z.object({ booking_id: z.string() }),
  },
];

/** A first plan that used a part which its result does not have, as it is sent back for repair. */
export const brokenPlan = {
  plan: JSON.stringify({
    steps: [
      { id: "E1", tool: "find_class", args: { kind: "pilates" } },
      { id: "E2", tool: "calculate", args: { expression: "#E1.cost * 12" } },
    ],
  }),
  problems: ["E2: the result of E1 has no cost."],
};

export const booking = {
  instructions: "The customer is booking a gym class. Read how many places they want, and the hour on a 24-hour clock.",
  schema: z.object({ places: z.int(), hour: z.int() }),
};

export const booked = (places: number, hour: number) => z.object({ places: z.literal(places), hour: z.literal(hour) });
