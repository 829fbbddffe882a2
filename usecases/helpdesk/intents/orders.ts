import { answer, call, defineIntent, type Order, type Plan, type Request } from "porch";
import { orderStatusExamples } from "../examples/order-status.ts";
import { type Found, findOrders, focusOn, NO_ORDERS, offering } from "../find-orders.ts";
import { aboutTheMatter } from "../follow-ups.ts";
import { orderNumbersIn } from "../order-numbers.ts";
import { orders as specialist } from "../specialists.ts";
import { listOrders } from "../tools/orders.ts";
import {
  capitalize,
  date,
  isUnderway,
  itemsOf,
  money,
  named,
  sentences,
  statusSentence,
  timesCharged,
} from "../wording.ts";
import { reportTickets } from "./ticket-news.ts";

const MAX_ORDERS_LISTED = 10;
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
  const focus = focusOn(finding.found.map(({ order }) => order));
  if (/^\W*(?:but )?(?:why|how come)\b/i.test(request.text)) {
    return answer(`${text}\nI can't see the reason.`, { focus, offerPerson: true });
  }
  const gist = missing.length === 0 && topic !== "contents" ? { gist: answers.map(([heart]) => heart).join(" ") } : {};
  return answer(text, { ...gist, focus });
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
    return (topic === "when" && (yield* aboutTheMatter(request))) || (yield* describeOrders(request, topic));
  },
});
