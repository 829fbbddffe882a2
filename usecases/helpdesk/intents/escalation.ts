import { call, defineIntent, handOff, miss, type Plan, type Request } from "porch";
import { complaintExamples, humanRequestExamples } from "../examples/escalation.ts";
import { SURE_OF_INTENT } from "../find-orders.ts";
import { escalation as specialist } from "../specialists.ts";
import { escalateToHuman } from "../tools/escalate-to-human.ts";
import { sentences } from "../wording.ts";

const EXCHANGES_SUMMARIZED = 4;

/** What staff read first: why they were called, about which orders, and how the conversation got there. */
function summarize(heading: string, { message, window, focus }: Request): string {
  const before = window
    .slice(-EXCHANGES_SUMMARIZED)
    .flatMap(({ message, reply }) => [`Customer: ${message}`, `Agent: ${reply}`]);
  const orders = focus.orders?.map((id) => `#${id}`).join(", ");
  return [sentences(heading, orders && `Under discussion: ${orders}.`), ...before, `Customer: ${message}`].join("\n");
}

function* escalate(request: Request, reason: "requested" | "complaint", heading: string, opening: string): Plan {
  // A hand-off needs no confirmation, so when unsure the agent offers one and does not make it.
  if (request.confidence < SURE_OF_INTENT)
    return miss("I'm an automated assistant, and I'm not sure that I can help with that myself.", {
      offerPerson: true,
    });
  const { id, opened } = yield* call(escalateToHuman, { reason, summary: summarize(heading, request) });
  const news = opened
    ? "I've passed this to our team, with a summary of our conversation, and a person will follow up with you."
    : "I've already passed this to our team, and a person will follow up with you. They can read everything you write here.";
  return handOff(sentences(opening, news), { type: "escalated", escalation_id: id, reason });
}

export const humanRequest = defineIntent({
  name: "human_request",
  description: "Wants to talk to a person.",
  specialist,
  risk: "low",
  examples: humanRequestExamples,
  plan: (request) => escalate(request, "requested", "The customer asked for a person.", "Of course."),
});

export const complaint = defineIntent({
  name: "complaint",
  description: "Is unhappy with the shop, wants to complain, reports an injury or threatens legal action.",
  specialist,
  risk: "medium",
  incidental: true,
  examples: complaintExamples,
  plan: (request) => escalate(request, "complaint", "The customer is unhappy.", "I'm sorry we've let you down."),
});
