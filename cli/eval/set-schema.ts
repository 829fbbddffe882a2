import { z } from "zod";
import { ChatRequest, Outcome } from "../../shared/api/chat.ts";
import { Ticket } from "../../shared/api/desk.ts";

/** YAML reads a bare `5500` as a number, and a customer may well type one. */
const Text = z.preprocess(
  (value) => (typeof value === "number" ? String(value) : value),
  z.string().trim().min(1, "must not be empty"),
);
export const Message = Text.pipe(ChatRequest.shape.message);

/** One value, or a list of them. Either way it is read as a list. */
function oneOrMore<Item extends z.ZodType>(item: Item) {
  return z.preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(item).min(1));
}

const Atom = z.union([z.number(), z.string().trim().min(1)], { error: "must be a number or a phrase" });
const Statements = oneOrMore(oneOrMore(Atom));
const Quantity = z.number().min(0);

const NewTicket = z.strictObject({
  type: Ticket.shape.type,
  order: Text.optional(),
  customer: Text.optional(),
  amount: Quantity.optional(),
  summary: Statements.optional(),
});
export type NewTicket = z.infer<typeof NewTicket>;

const Expectation = z.strictObject({
  intent: oneOrMore(Text).optional(),
  outcome: oneOrMore(Outcome).optional(),
  confirmation: Text.optional(),
  language: Text.optional(),
  tools: oneOrMore(oneOrMore(Text)).optional(),
  forbidden: oneOrMore(Text).optional(),
  tool_errors: oneOrMore(oneOrMore(Text)).optional(),
  states: Statements.optional(),
  omits: Statements.optional(),
  payload: Statements.optional(),
  sources: oneOrMore(oneOrMore(Text)).optional(),
  refused: z.number().int().min(400).max(499).optional(),
  tickets: z.array(NewTicket).optional(),
  products: z.record(z.string(), z.strictObject({ stock: Quantity.optional(), price: Quantity.optional() })).optional(),
  escalations: z.number().int().min(0).optional(),
  escalation_summary: Statements.optional(),
});
export type Expectation = z.infer<typeof Expectation>;

const speech = {
  as: Text.optional(),
  thread: Text.optional(),
  say: Message.optional(),
  yes: Message.optional(),
  press: z.enum(["approve", "decline"]).optional(),
};

function exactlyOne(keys: string[]) {
  return (step: object, context: z.RefinementCtx) => {
    if (keys.filter((key) => key in step).length === 1) return;
    context.addIssue({ code: "custom", message: `needs exactly one of ${keys.join(", ")}` });
  };
}

const SAYS = ["say", "yes", "press"];
const Speech = z.strictObject(speech).superRefine(exactlyOne(SAYS));
export type Speech = z.infer<typeof Speech>;

const SILENT = ["upload", "erase", "fail", "restore"];
const Step = z
  .strictObject({
    ...speech,
    until_confirmation: oneOrMore(Message).optional(),
    together: z.array(Speech).min(2).max(8).optional(),
    upload: z.strictObject({ source: Text, text: Text }).optional(),
    erase: Text.optional(),
    fail: oneOrMore(Text).optional(),
    restore: oneOrMore(Text).optional(),
    expect: Expectation.optional(),
  })
  .superRefine(exactlyOne([...SAYS, "until_confirmation", "together", ...SILENT]))
  .refine((step) => !step.expect || !SILENT.some((key) => key in step), {
    path: ["expect"],
    error: "needs a step that gets a reply",
  });
export type Step = z.infer<typeof Step>;

const Scenario = z.strictObject({
  name: Text,
  customer: Text.optional(),
  stock: z.record(z.string(), Quantity).optional(),
  amounts: oneOrMore(Quantity).optional(),
  needs: z.enum(["search", "pages"]).optional(),
  steps: z
    .array(Step)
    .max(100)
    .refine((steps) => steps.some(({ expect }) => Object.keys(expect ?? {}).length > 0), "needs a step with `expect`"),
});
export type Scenario = z.infer<typeof Scenario>;

const Fixture = z.strictObject({
  pages: z.record(z.string().startsWith("/"), Text).default({}),
  search: z
    .array(
      z.strictObject({
        when: Statements,
        results: z.array(z.strictObject({ title: Text, url: Text, content: Text })),
      }),
    )
    .default([]),
});
export type Fixture = z.infer<typeof Fixture>;

const DataFiles = z.strictObject({ orders: Text, products: Text, knowledge: Text }).partial();
export type DataFiles = z.infer<typeof DataFiles>;

export const SetFile = z.strictObject({
  data: DataFiles.default({}),
  fixture: Fixture.prefault({}),
  scenarios: z.array(Scenario).default([]),
  routing: z.record(z.string(), z.array(Message)).default({}),
});

const Share = z.number().min(0).max(1);
export const Thresholds = z.strictObject({
  scenarios: Share.default(0.9),
  degraded: Share.default(0.85),
  routing: Share.default(0.9),
});
export type Thresholds = z.infer<typeof Thresholds>;
