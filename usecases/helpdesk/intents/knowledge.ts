import { answer, call, defineIntent, type Move, miss, type Passage, type Plan, quote, type Request } from "porch";
import { otherRequestExamples, policyQuestionExamples } from "../examples/knowledge.ts";
import { unknownExamples } from "../examples/unknown.ts";
import { focusOn, pointedAt, SURE_OF_INTENT } from "../find-orders.ts";
import { aboutTheMatter } from "../follow-ups.ts";
import { orders, knowledge as specialist } from "../specialists.ts";
import { knowledgeSearch } from "../tools/knowledge-search.ts";
import { sentences, statusSentence } from "../wording.ts";

/** The shop may have uploaded a document on anything, so every one of these intents looks before it gives up. */
function* quoteOr({ text, earlier, window }: Request, otherwise: Move): Plan {
  const passages = yield* call(knowledgeSearch, { query: earlier ? `${earlier} ${text}` : text });
  // A follow-up has not been answered by the last answer again, unless that speaks of what it asks.
  const words = text.toLowerCase().match(/\p{L}{6,}/gu) ?? [];
  const isRepeat = ({ text }: Passage) =>
    window.at(-1)?.reply.includes(text) && !words.some((word) => text.toLowerCase().includes(word));
  if (earlier && passages.every(isRepeat)) return otherwise;
  return passages.length > 0 ? quote(passages) : otherwise;
}

export const policyQuestion = defineIntent({
  name: "policy_question",
  description:
    "Asks in general about the shop's rules: refunds, returns, shipping, warranty, payment, privacy or hours.",
  specialist,
  risk: "low",
  examples: policyQuestionExamples,
  *plan(request): Plan {
    const uncovered = miss("I couldn't find that in our policies, and I'd rather not guess.", { offerPerson: true });
    return (yield* aboutTheMatter(request)) ?? (yield* quoteOr(request, uncovered));
  },
});

const LIMITS = {
  paperwork: "I'm sorry, I can't send invoices or receipts myself.",
  account: "I'm sorry, I can't help with accounts or the website myself.",
  shopping: "I'm sorry, I don't have any information on that.",
};

export const otherRequest = defineIntent({
  name: "other_request",
  description:
    "Other business with the shop, such as an invoice, an account or password, a purchase or a product question.",
  specialist,
  risk: "low",
  examples: otherRequestExamples,
  plan: (request) =>
    quoteOr(
      request,
      miss(LIMITS[request.confidence < SURE_OF_INTENT ? "shopping" : request.topic], { offerPerson: true }),
    ),
});

export const REDIRECTS = {
  off_topic:
    "That's outside what I can help with. I can look into an order or a refund, or answer questions about our policies.",
  unclear: "Sorry, I didn't quite get that. Is it about an order, a refund or one of our policies?",
};

/** For a message that the router could not place: a quote, or the order that it points at, before giving up. */
export function* makeSense(request: Request, otherwise: Move): Plan {
  const { text, focus, confidence } = request;
  const move = yield* quoteOr(request, otherwise);
  const finding =
    move === otherwise && (confidence < SURE_OF_INTENT || /\d/.test(text)) ? yield* pointedAt(text, focus) : null;
  if (!finding || "instead" in finding) return move;
  const meant = finding.found.map(({ order }) => order);
  return answer(sentences(...meant.map(statusSentence), "How can I help with it?"), { focus: focusOn(meant) });
}

export const unknown = defineIntent({
  name: "unknown",
  description: "Has nothing to do with the shop, or cannot be understood.",
  specialist: orders,
  risk: "low",
  incidental: true,
  examples: unknownExamples,
  plan: (request) =>
    makeSense(request, miss(REDIRECTS[request.confidence < SURE_OF_INTENT ? "unclear" : request.topic])),
});
