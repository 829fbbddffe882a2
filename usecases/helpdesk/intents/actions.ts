import { defineIntent, type Move, type Plan, propose, type Request } from "porch";
import { orderChangeExamples } from "../examples/order-change.ts";
import { orderProblemExamples } from "../examples/order-problem.ts";
import { refundRequestExamples } from "../examples/refund-request.ts";
import { surplusOf } from "../facts.ts";
import { type Found, findOneOrder, focusOn } from "../find-orders.ts";
import { actions as specialist } from "../specialists.ts";
import { createTicket, type Reason } from "../tools/create-ticket.ts";
import { flagRefund } from "../tools/flag-refund.ts";
import { isUnsettled, sentences, stateOf, ticketSentence } from "../wording.ts";

/** Proposes a ticket, and says first if there is already one like it. */
function proposeTicket(
  { earlier, message, adds }: Request,
  { order, tickets }: Found,
  reason: Reason,
  lead = "",
): Move {
  const twin = tickets.find((ticket) => ticket.reason === reason && isUnsettled(ticket));
  return propose(
    createTicket,
    { order_id: order.id, reason, details: [earlier, message].filter(Boolean).join("\n") },
    {
      lead:
        adds === "detail"
          ? "Thanks, I'll include that."
          : sentences(lead, twin && `${ticketSentence(twin)} I can add another if you like.`),
      focus: { ...focusOn([order]), matter: [reason] },
    },
  );
}

const onRecord = ({ order }: Found) => `Our records show that order #${order.id} ${stateOf(order)}.`;

export const refundRequest = defineIntent({
  name: "refund_request",
  description: "Wants money back for an order, was charged twice, or wants to return an item.",
  specialist,
  risk: "high",
  examples: refundRequestExamples,
  *plan(request): Plan {
    const found = yield* findOneOrder(request);
    if ("instead" in found) return found.instead;
    const { order } = found;
    const { topic } = request;
    if (topic === "duplicate" || order.status === "refunded" || (topic === "refund" && order.chargeCount > 1)) {
      return propose(
        flagRefund,
        { order_id: order.id, amount: surplusOf(order) },
        { focus: { ...focusOn([order]), matter: ["duplicate_charge"] } },
      );
    }
    if (order.status === "processing") return proposeTicket(request, found, "cancel", onRecord(found));
    return proposeTicket(request, found, topic, "That needs a review by our team, so I can't approve it myself.");
  },
});

export const orderProblem = defineIntent({
  name: "order_problem",
  description: "Reports that an order is damaged, faulty, wrong, late or missing.",
  specialist,
  risk: "medium",
  examples: orderProblemExamples,
  *plan(request): Plan {
    const found = yield* findOneOrder(request);
    if ("instead" in found) return found.instead;
    const { topic } = request;
    const isNews = topic === "late" || topic === "missing" || found.order.status !== "delivered";
    return proposeTicket(request, found, topic, sentences("I'm sorry about that.", isNews && onRecord(found)));
  },
});

/** Signs that a message says what the order should be changed to. */
const SPECIFIC =
  /\b(?:instead|add|remove|swap|upgrade|make it)\b|(?<!want|need|like|have|able|how|possible|way) to (?!change|update)\S/i;

export const orderChange = defineIntent({
  name: "order_change",
  description: "Wants to cancel an order, or change its items or delivery address.",
  specialist,
  risk: "medium",
  examples: orderChangeExamples,
  *plan(request): Plan {
    const found = yield* findOneOrder(request);
    if ("instead" in found) return found.instead;
    const isVague = request.topic === "change" && !SPECIFIC.test(`${request.earlier} ${request.text}`);
    return proposeTicket(
      request,
      found,
      request.topic,
      isVague ? "If you send me the new details first, I'll include them." : "",
    );
  },
});
