import {
  answer,
  ask,
  call,
  callEach,
  type Focus,
  type Move,
  type Order,
  type Plan,
  quote,
  type Request,
  type Ticket,
} from "porch";
import { idsWrittenIn, type OrderNumber, orderNumbersIn } from "./order-numbers.ts";
import { byItem, byPosition, namesSomethingElse } from "./references.ts";
import { knowledgeSearch } from "./tools/knowledge-search.ts";
import { isAbout, listOrders, lookupOrder } from "./tools/orders.ts";
import { isUnderway, itemsOf, joined, NOT_FOUND } from "./wording.ts";

const MAX_ORDERS_A_MESSAGE = 5;
const MAX_ITEMS_REMEMBERED = 40;
/** Under this, a request that points at no order may really be a question about policy. */
export const SURE_OF_INTENT = 0.7;
/** So may one with none of these words. */
const PERSONAL =
  /\b(?:i|i'?m|i'?ve|me|my|mine|we|our|it|its|that|this|the|twice|order|package|parcel)\b|^\S+(?: \S+){0,2}$/i;

/** "Can I return opened ink?" asks what the rules allow, whether or not it leads to a request. */
const IN_GENERAL = /^(?:can|could|may|how (?:do|can)) i\b(?!.*\b(?:my|it|this|that|order)\b)/i;

export interface Found {
  order: Order;
  tickets: Ticket[];
}

/** The orders that a request is about, with the numbers that matched none, or else what to say instead. */
export type Finding = { found: [Found, ...Found[]]; missing: string[] } | { instead: Move };

export const focusOn = (orders: Order[]): Focus => ({ orders: orders.map(({ id }) => id), matter: [] });

/** Lets the next message pick one of these orders by its item or its place in the list. */
export const offering = (shown: Order[]): Focus => ({
  ...focusOn(shown.length === 1 ? shown : []),
  shown: shown.map(({ id }) => id),
  items: shown.flatMap(({ lines }) => lines.map(({ item }) => item)).slice(-MAX_ITEMS_REMEMBERED),
});

export const NO_ORDERS = answer("I can't see any orders on your account.", { offerPerson: true });

function* byNumber(numbers: OrderNumber[]): Plan<Finding | null> {
  const marked = numbers.filter(({ marked }) => marked);
  const wanted = [...marked, ...numbers.filter(({ marked }) => !marked)].slice(0, MAX_ORDERS_A_MESSAGE);
  const results = yield* callEach(
    lookupOrder,
    wanted.map(({ id }) => ({ order_id: id })),
  );
  const [first, ...rest] = results.flatMap(({ order, tickets }) => (order ? [{ order, tickets }] : []));
  // An unmarked number that matches nothing is only worth a mention if it looks like the one that did.
  const missing = wanted.filter(
    ({ id, marked }, index) => !results[index]?.order && (marked || id.length === first?.order.id.length),
  );
  return first ? { found: [first, ...rest], missing: missing.map(({ id }) => id) } : null;
}

/** The orders that the words point at by item or position. Those still to come are first, and then the newest. */
function described(words: string, focus: Focus, newestFirst: Order[]): Order[] {
  const all = newestFirst.toReversed();
  const listed = all.filter(({ id }) => focus.shown?.includes(id));
  const named = byItem(words, all);
  const placed = byPosition(words, named.length > 1 ? named : listed.length > 1 ? listed : all);
  const matches = named.length === 1 || placed.length === 0 ? named : placed;
  return matches.toReversed().sort((a, b) => Number(isUnderway(b)) - Number(isUnderway(a)));
}

/** What some words say of which orders they mean, or null if they point at none. */
export function* pointedAt(words: string, focus: Focus): Plan<Finding | null> {
  const numbers = orderNumbersIn(words);
  const numbered = numbers.length > 0 ? yield* byNumber(numbers) : null;
  if (numbered) return numbered;
  const notFound = { instead: ask(NOT_FOUND, { focus: focusOn([]) }) };
  if (numbers.length > 0 && numbers.every(({ whole }) => whole)) return notFound;

  const { orders, tickets } = yield* call(listOrders, {});
  const written = idsWrittenIn(
    words,
    orders.map(({ id }) => id),
  );
  if (written.length > 0)
    return toFinding(
      orders.filter(({ id }) => written.includes(id)),
      tickets,
    );
  const items = orders.flatMap(({ lines }) => lines.map(({ item }) => item.toLowerCase()));
  if (!numbers.every(({ id, marked }) => !marked && items.some((item) => item.includes(id.toLowerCase()))))
    return notFound;
  return toFinding(described(words, focus, orders), tickets);
}

function toFinding(orders: Order[], tickets: Ticket[]): Finding | null {
  const [first, ...rest] = orders
    .slice(0, MAX_ORDERS_A_MESSAGE)
    .map((order) => ({ order, tickets: tickets.filter(isAbout(order)) }));
  return first ? { found: [first, ...rest], missing: [] } : null;
}

/** Asks for the order. If the customer has already tried to name it, the question comes with choices. */
function askWhich(newestFirst: Order[], withChoices: boolean): Move {
  if (!withChoices) {
    const focus = { ...offering(newestFirst.toReversed()), shown: [] };
    return ask("Which order is this about? Please send me the order number, or tell me the item.", { focus });
  }
  const shown = newestFirst.slice(0, MAX_ORDERS_A_MESSAGE).reverse();
  const question = "I can't tell which order that is. Please send me the order number, or pick one of your latest:";
  const choices = shown.map((order) => `• #${order.id}: ${itemsOf(order)}`);
  return ask([question, ...choices].join("\n"), { focus: offering(shown) });
}

/** Works out which orders are meant: by number, by item or position, as the one under discussion, or as the only one. */
export function* findOrders({ text, message, focus, confidence, adds, window }: Request): Plan<Finding> {
  const isUnmatched = adds === "reference" || (!adds && namesSomethingElse(text));
  if (adds !== "detail") {
    const pointed = (yield* pointedAt(text, focus)) ?? (isUnmatched ? null : yield* pointedAt(message, focus));
    if (pointed) return pointed;
  }

  const isAboutIt = Boolean(focus.orders?.length) && /\bit\b/i.test(text);
  const mayBePolicy = !isAboutIt && (confidence < SURE_OF_INTENT || !PERSONAL.test(text));
  const passages = !adds && (mayBePolicy || IN_GENERAL.test(text)) ? yield* call(knowledgeSearch, { query: text }) : [];
  if (passages.length > 0 && mayBePolicy) return { instead: quote(passages) };

  const { orders, tickets } = yield* call(listOrders, {});
  const justNamed = adds ? [] : byItem(window.at(-1)?.message ?? "", orders);
  const discussed =
    justNamed.length === 1 && text === message ? justNamed : orders.filter(({ id }) => focus.orders?.includes(id));
  const finding = toFinding(orders.length === 1 ? orders : isUnmatched ? [] : discussed, tickets);
  if (finding || orders.length === 0) return finding ?? { instead: NO_ORDERS };
  const question = askWhich(orders, isUnmatched);
  if (passages.length === 0) return { instead: question };
  const offer = "If this is about one of your orders, send me the order number.";
  return { instead: { ...question, text: `${quote(passages).text}\n${offer}`, quotes: passages } };
}

/** For a write, which is about exactly one order. */
export function* findOneOrder(request: Request): Plan<Found | { instead: Move }> {
  const finding = yield* findOrders(request);
  if ("instead" in finding) return finding;
  const { found, missing } = finding;
  if (found.length === 1 && missing.length === 0) return found[0];
  const orders = found.map(({ order }) => order);
  const choices = joined(
    orders.map((order) => `#${order.id} (${itemsOf(order)})`),
    "disjunction",
  );
  const question =
    missing.length > 0
      ? `I couldn't find order #${missing[0]} on your account. Which order do you mean? I found ${choices}.`
      : `Let's take one order at a time. Which do you mean: ${choices}?`;
  return { instead: ask(question, { focus: offering(orders) }) };
}
