import { answer, call, defineIntent, type Move, type Order, type Plan, quote, type Request, type Ticket } from "porch";
import { orderStatusExamples } from "../examples/order-status.ts";
import { type Found, findOrders, focusOn, NO_ORDERS, offering } from "../find-orders.ts";
import { orderNumbersIn, TICKET_ID } from "../order-numbers.ts";
import { byItem } from "../references.ts";
import { orders as specialist } from "../specialists.ts";
import { knowledgeSearch } from "../tools/knowledge-search.ts";
import { isAbout, listOrders } from "../tools/orders.ts";
import {
  capitalize,
  date,
  isUnderway,
  isUnsettled,
  itemsOf,
  money,
  named,
  sentences,
  statusSentence,
  ticketSentence,
  timesCharged,
} from "../wording.ts";

const MAX_ORDERS_LISTED = 10;
const MAX_TICKETS_LISTED = 5;
const MAX_LINES_LISTED = 20;
/** A date is past only once it is over in every time zone. */
const DAY_MS = 24 * 60 * 60 * 1000;

const tracking = (order: Order) => isUnderway(order) && order.trackingUrl && `You can track it at ${order.trackingUrl}`;

function expected(order: Order): string | null {
  const { eta, status } = order;
  if (!eta || !isUnderway(order)) return null;
  if (eta < new Date(Date.now() - DAY_MS).toISOString().slice(0, 10)) return `It was expected on ${date(eta)}.`;
  const isMoving = status === "processing" || status === "shipped";
  return isMoving ? `It is expected on ${date(eta)}.` : `Its estimated delivery date is ${date(eta)}.`;
}

/** For each question about an order, the answer itself and then what is also worth saying. */
const ANSWERS = {
  where: (order) => [
    statusSentence(order),
    sentences(order.status === "delayed" && "I'm sorry about the wait.", expected(order), tracking(order)),
  ],
  when: (order) => [
    sentences(statusSentence(order), isUnderway(order) && (expected(order) || "I don't have a delivery date for it.")),
    sentences(tracking(order)),
  ],
  tracking: (order) => [
    sentences(
      statusSentence(order),
      order.trackingUrl ? `You can track it at ${order.trackingUrl}` : "I don't have a tracking link for it.",
    ),
  ],
  price: (order) => [
    `${capitalize(named(order))} came to ${money(order.total)}.`,
    sentences(order.chargeCount > 1 && `It was charged ${timesCharged(order)}.`),
  ],
  contents: (order) => [`Order #${order.id} is for ${itemsOf(order, MAX_LINES_LISTED)}.`],
  placed: (order) => [
    order.createdAt
      ? `${capitalize(named(order))} was placed on ${date(order.createdAt)}.`
      : `I don't have the order date for ${named(order)}.`,
  ],
} satisfies Record<string, (order: Order) => [string, string?]>;

function* describeOrders(request: Request, topic: keyof typeof ANSWERS): Plan {
  const finding = yield* findOrders(request);
  if ("instead" in finding) return finding.instead;
  const answers = finding.found.map(({ order }: Found): [string, string?] => ANSWERS[topic](order));
  const missing = finding.missing.map((id) => `I couldn't find order #${id} on your account.`);
  const text = [...answers.map((parts) => sentences(...parts)), ...missing].join("\n");
  const gist = missing.length === 0 && topic !== "contents" ? { gist: answers.map(([heart]) => heart).join(" ") } : {};
  return answer(text, { ...gist, focus: focusOn(finding.found.map(({ order }) => order)) });
}

function* listAll(): Plan {
  const { orders } = yield* call(listOrders, {});
  if (orders.length === 0) return NO_ORDERS;
  const shown = orders.slice(0, MAX_ORDERS_LISTED).reverse();
  const count = orders.length === 1 ? "You have 1 order:" : `You have ${orders.length} orders:`;
  const lines = shown.map((order) => `• #${order.id}: ${itemsOf(order)}, ${money(order.total)}, ${order.status}`);
  const text = [shown.length < orders.length ? "Here are your latest orders:" : count, ...lines].join("\n");
  return answer(text, { focus: offering(shown), aside: true });
}

const REFUND = /refund|money|reimburs|charge/i;
/** How a customer speaks of a ticket, by the reason that it was opened for. */
const TICKET_TOPICS: Record<string, RegExp> = {
  duplicate_charge: REFUND,
  refund: REFUND,
  return: /return|refund|money/i,
  cancel: /cancel/i,
  change: /change|address/i,
};

/** The tickets that a message asks about: by their id, order or topic, and of those the unsettled ones. */
function ticketsMeant(text: string, tickets: Ticket[], about: Order[]): Ticket[] {
  const ids = text.toUpperCase().match(TICKET_ID);
  if (ids) return tickets.filter(({ id }) => ids.includes(id));
  const related = about.length > 0 ? about.flatMap((order) => tickets.filter(isAbout(order))) : tickets;
  const onTopic = related.filter(({ reason }) => TICKET_TOPICS[reason]?.test(text));
  const hasTopic = about.length === 0 && Object.values(TICKET_TOPICS).some((topic) => topic.test(text));
  const meant = onTopic.length > 0 || hasTopic ? onTopic : related;
  return meant.some(isUnsettled) ? meant.filter(isUnsettled) : meant.slice(0, 1);
}

function* reportTickets(request: Request): Plan {
  const { text } = request;
  const finding = orderNumbersIn(text).length > 0 ? yield* findOrders(request) : null;
  if (finding && "instead" in finding) return finding.instead;
  const { orders, tickets } = yield* call(listOrders, {});
  const about = finding?.found.map(({ order }) => order) ?? byItem(text, orders);

  const meant = ticketsMeant(text, tickets, about).slice(0, MAX_TICKETS_LISTED);
  if (meant.length > 0) {
    const news = meant.map(ticketSentence).join("\n");
    const refund = meant.filter(({ type }) => type === "refund").map(({ order_id }) => order_id);
    return answer(news, { gist: news, focus: { orders: [...new Set(meant.map(({ order_id }) => order_id))], refund } });
  }
  const refunded = REFUND.test(text) ? orders.filter(({ status }) => status === "refunded").slice(0, 1) : [];
  const related = about.length > 0 ? about : refunded;
  const nothing = about.length > 0 ? "I can't see a ticket for it." : "I can't see any such ticket on your account.";
  const others = about.length > 0 ? [] : tickets.filter(isUnsettled).slice(0, MAX_TICKETS_LISTED);
  const statuses = [...others.map(ticketSentence), ...related.map(statusSentence)];
  const parts =
    about.length > 0
      ? [...statuses, about.some(({ status }) => status !== "refunded") && nothing]
      : [nothing, ...statuses];
  return answer(sentences(...parts), { focus: focusOn(about) });
}

/** Just after a refund, "how long will it take?" is about the money and not the parcel. */
function* refundTiming({ text, focus }: Request): Plan<Move | null> {
  if (!focus.refund?.length || /\d|arriv|deliver|ship|order|package|parcel|here|\bmy\b/i.test(text)) return null;
  const passages = yield* call(knowledgeSearch, { query: "How long does a refund take?" });
  return passages.length > 0 ? quote(passages) : null;
}

export const orderStatus = defineIntent({
  name: "order_status",
  description: "Asks about their own orders or tickets: where one is, when it comes, what it cost, a list, or news.",
  specialist,
  risk: "low",
  examples: orderStatusExamples,
  *plan(request) {
    const { topic } = request;
    if (topic === "tickets") return yield* reportTickets(request);
    if (topic === "list") {
      const isAboutOne = request.earlier !== null || orderNumbersIn(request.text).length > 0;
      return yield* isAboutOne ? describeOrders(request, "where") : listAll();
    }
    return (topic === "when" && (yield* refundTiming(request))) || (yield* describeOrders(request, topic));
  },
});
