import { answer, call, type Order, type Plan, quote, type Request, type Ticket } from "porch";
import { findOrders, focusOn } from "../find-orders.ts";
import { REFUND_TIME } from "../follow-ups.ts";
import { orderNumbersIn, TICKET_ID } from "../order-numbers.ts";
import { byItem } from "../references.ts";
import { knowledgeSearch } from "../tools/knowledge-search.ts";
import { isAbout, listOrders } from "../tools/orders.ts";
import { isUnsettled, sentences, statusSentence, ticketSentence } from "../wording.ts";

const MAX_TICKETS_LISTED = 5;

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

/** What there is to say when no ticket is the one asked about. */
function withoutTicket(text: string, about: Order[], orders: Order[], tickets: Ticket[]): string {
  if (about.length > 0) {
    return sentences(
      ...about.map(statusSentence),
      about.some(({ status }) => status !== "refunded") &&
        `I can't see a ${REFUND.test(text) ? "refund request" : "ticket"} for it.`,
    );
  }
  const others = tickets.filter(isUnsettled).slice(0, MAX_TICKETS_LISTED).map(ticketSentence);
  if (!REFUND.test(text)) return sentences("I can't see any such ticket on your account.", ...others);
  const refunded = orders.filter(({ status }) => status === "refunded").slice(0, 1);
  return sentences(
    "I can't see a pending request for that on your account.",
    ...others,
    ...refunded.map(statusSentence),
  );
}

/** News of a refund or another ticket, with the policy on timing for a customer who asks when. */
export function* reportTickets(request: Request): Plan {
  const { text, focus } = request;
  const finding = orderNumbersIn(text).length > 0 ? yield* findOrders(request) : null;
  if (finding && "instead" in finding) return finding.instead;
  const { orders, tickets } = yield* call(listOrders, {});
  let about = finding?.found.map(({ order }) => order) ?? byItem(text, orders);
  if (about.length === 0 && /\b(?:it|the money)\b/i.test(text))
    about = orders.filter(({ id }) => focus.orders?.includes(id));

  const meant = ticketsMeant(text, tickets, about).slice(0, MAX_TICKETS_LISTED);
  const news = meant.length > 0 ? meant.map(ticketSentence).join("\n") : withoutTicket(text, about, orders, tickets);
  const next =
    meant.length > 0
      ? { orders: [...new Set(meant.map(({ order_id }) => order_id))], matter: meant.map(({ reason }) => reason) }
      : focusOn(about);

  const asksWhen = REFUND.test(text) && /\b(?:how (?:long|soon)|when (?!was|did)|yet|still)/i.test(text);
  const quotes = asksWhen ? yield* call(knowledgeSearch, { query: REFUND_TIME }) : [];
  if (quotes.length > 0) return answer(`${news}\n${quote(quotes).text}`, { quotes, focus: next });
  return answer(news, { ...(meant.length > 0 && { gist: news }), focus: next });
}
