import { answer, call, defineIntent, type Move, miss, type Passage, type Plan, type Request } from "porch";
import { examples } from "../examples/index.ts";
import { focusOn, pointedAt, SURE_OF_INTENT } from "../find-orders.ts";
import { aboutTheMatter, queryOf } from "../follow-ups.ts";
import { quoteFor } from "../quoting.ts";
import { orders, knowledge as specialist } from "../specialists.ts";
import { knowledgeSearch } from "../tools/knowledge-search.ts";
import { sentences } from "../wording/formats.ts";
import { wordingFor } from "../wording/index.ts";

/** The shop may have uploaded a document on anything, so every one of these intents looks before it gives up. */
function* quoteOr(request: Request, otherwise: Move): Plan {
  const { text, earlier, window } = request;
  const passages = yield* call(knowledgeSearch, { query: queryOf(request) });
  // A follow-up has not been answered by the last answer again, unless that speaks of what it asks.
  const words = text.toLowerCase().match(/\p{L}{6,}/gu) ?? [];
  const isRepeat = ({ text }: Passage) =>
    window.at(-1)?.reply.includes(text) && !words.some((word) => text.toLowerCase().includes(word));
  if (earlier && passages.every(isRepeat)) return otherwise;
  return passages.length > 0 ? quoteFor(request, passages) : otherwise;
}

export const policyQuestion = defineIntent({
  name: "policy_question",
  description:
    "Asks in general about the shop's rules: refunds, returns, shipping, warranty, payment, privacy or hours.",
  specialist,
  risk: "low",
  offer: { en: "ask about our policies", es: "consultar nuestras políticas" },
  examples: examples.policy_question,
  *plan(request): Plan {
    const uncovered = miss(wordingFor(request).talk.notInPolicies, { offerPerson: true });
    return (yield* aboutTheMatter(request)) ?? (yield* quoteOr(request, uncovered));
  },
});

export const otherRequest = defineIntent({
  name: "other_request",
  description:
    "Other business with the shop, such as an invoice, an account or password, a purchase or a product question.",
  specialist,
  risk: "low",
  examples: examples.other_request,
  plan(request) {
    const topic = request.confidence < SURE_OF_INTENT ? "shopping" : request.topic;
    return quoteOr(request, miss(wordingFor(request).talk.limits[topic], { offerPerson: true }));
  },
});

/** For a message that the router could not place: a quote, or the order that it points at, before giving up. */
export function* makeSense(request: Request, otherwise: Move): Plan {
  const { text, confidence } = request;
  const move = yield* quoteOr(request, otherwise);
  const finding =
    move === otherwise && (confidence < SURE_OF_INTENT || /\d/.test(text)) ? yield* pointedAt(text, request) : null;
  if (!finding || "instead" in finding) return move;
  const meant = finding.found.map(({ order }) => order);
  const say = wordingFor(request).orders;
  return answer(sentences(...meant.map(say.status), say.howCanIHelp), { focus: focusOn(meant) });
}

export const unknown = defineIntent({
  name: "unknown",
  description: "Has nothing to do with the shop, or cannot be understood.",
  specialist: orders,
  risk: "low",
  incidental: true,
  examples: examples.unknown,
  plan(request) {
    const topic = request.confidence < SURE_OF_INTENT ? "unclear" : request.topic;
    return makeSense(request, miss(wordingFor(request).talk.redirects[topic]));
  },
});
