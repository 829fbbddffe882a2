import { answer, call, defineIntent, type Move, miss, type Plan, type Request } from "porch";
import { smalltalkExamples } from "../examples/smalltalk.ts";
import { SURE_OF_INTENT } from "../find-orders.ts";
import { orderNumbersIn } from "../order-numbers.ts";
import { orders as specialist } from "../specialists.ts";
import { listOrders } from "../tools/orders.ts";
import { isUnsettled, ticketSentence } from "../wording.ts";
import { makeSense, REDIRECTS } from "./knowledge.ts";

const REPLIES: Record<keyof typeof smalltalkExamples, string> = {
  greeting: "Hello! How can I help you today?",
  wellbeing: "I'm doing well, thank you for asking. What can I help you with?",
  thanks: "You're welcome! Is there anything else I can help with?",
  goodbye: "Goodbye, and take care!",
  acknowledgement: "Okay. I'm here if you need anything else.",
  dismissal: "Understood, I'll leave things as they are. Let me know if you need anything else.",
  needs_help: "Of course. Tell me what's going on, with the order number if you have one.",
  capabilities:
    "I can track an order, sort out a double charge, report a damaged or late order, cancel or change one, and answer " +
    "questions about our policies. You can also ask for a person at any time.",
  identity:
    "I'm the shop's automated assistant: a bot, not a person. If you'd rather talk to someone on our team, just ask.",
};

/** "Never mind" does not take back a ticket that has been opened, and the customer must not think that it did. */
function* secondThoughts({ text, focus }: Request): Plan<Move | null> {
  const ids = [...orderNumbersIn(text).map(({ id }) => id), ...(focus.matter?.length ? (focus.orders ?? []) : [])];
  if (ids.length === 0) return null;
  const { tickets } = yield* call(listOrders, {});
  const ticket = tickets.find((ticket) => isUnsettled(ticket) && ids.includes(ticket.order_id));
  return ticket ? answer(`${ticketSentence(ticket)} I can't withdraw it myself.`, { offerPerson: true }) : null;
}

export const smalltalk = defineIntent({
  name: "smalltalk",
  description: "A greeting, thanks or goodbye, or a question about this assistant itself.",
  specialist,
  risk: "low",
  incidental: true,
  examples: smalltalkExamples,
  *plan(request): Plan {
    const { topic, text, confidence } = request;
    const reply = answer(REPLIES[topic], { aside: true });
    if (topic === "dismissal") {
      const isDoubtful = confidence < SURE_OF_INTENT;
      return (
        (yield* secondThoughts(request)) ?? (isDoubtful ? yield* makeSense(request, miss(REDIRECTS.unclear)) : reply)
      );
    }
    const orders = topic === "needs_help" ? orderNumbersIn(text).map(({ id }) => id) : [];
    return orders.length > 0
      ? answer("Of course. Tell me what's going on with that order.", { focus: { orders } })
      : reply;
  },
});
