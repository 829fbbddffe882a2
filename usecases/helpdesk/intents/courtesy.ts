import { answer, call, defineIntent, type Move, miss, type Plan, type Request } from "porch";
import { examples } from "../examples/index.ts";
import { isUnsettled } from "../facts.ts";
import { SURE_OF_INTENT } from "../find-orders.ts";
import { orderNumbersIn } from "../order-numbers.ts";
import { orders as specialist } from "../specialists.ts";
import { listOrders } from "../tools/orders.ts";
import { wordingFor } from "../wording/index.ts";
import { makeSense, statusIfMeant } from "./knowledge.ts";

/** "Never mind" does not take back a ticket that has been opened, and the customer must not think that it did. */
function* secondThoughts(request: Request): Plan<Move | null> {
  const { text, focus } = request;
  const ids = [...orderNumbersIn(text).map(({ id }) => id), ...(focus.matter?.length ? (focus.orders ?? []) : [])];
  if (ids.length === 0) return null;
  const { tickets } = yield* call(listOrders, {});
  const ticket = tickets.find((ticket) => isUnsettled(ticket) && ids.includes(ticket.order_id));
  const say = wordingFor(request).tickets;
  return ticket ? answer(`${say.news(ticket)} ${say.cannotWithdraw}`, { offerPerson: true }) : null;
}

export const smalltalk = defineIntent({
  name: "smalltalk",
  description: "A greeting, thanks or goodbye, or a question about this assistant itself.",
  specialist,
  risk: "low",
  incidental: true,
  examples: examples.smalltalk,
  *plan(request): Plan {
    const { topic, text, confidence } = request;
    const say = wordingFor(request).talk;
    const reply = answer(say.courtesies[topic], { aside: true });
    if (topic === "dismissal") {
      const isDoubtful = confidence < SURE_OF_INTENT;
      return (
        (yield* secondThoughts(request)) ??
        (isDoubtful ? yield* makeSense(request, miss(say.redirects.unclear)) : reply)
      );
    }
    // The router does not see the question mark that tells "my lamp arrived?" from good news.
    if (topic === "thanks" && text.endsWith("?")) return (yield* statusIfMeant(request)) ?? reply;
    const orders = topic === "needs_help" ? orderNumbersIn(text).map(({ id }) => id) : [];
    return orders.length > 0 ? answer(say.tellMeMore, { focus: { orders } }) : reply;
  },
});
