import { call, type Move, type Plan, type Request } from "porch";
import { shows, wordsOf, wordsThatAre } from "./cues/index.ts";
import { quoteFor } from "./quoting.ts";
import { knowledgeSearch } from "./tools/knowledge-search.ts";

// These are searches of the documents, so they are in the documents' language whatever the customer's.
export const REFUND_TIME = "How long does a refund take?";
const REPLY_TIME = "How long does the team take to reply to a support ticket?";
const CHANGE_FEE = "Is there a fee for cancelling or changing an order?";
const COSTS: Record<string, string> = {
  cancel: CHANGE_FEE,
  change: CHANGE_FEE,
  return: "Who pays for return shipping?",
};

const ASKING = wordsThatAre("asking");
const MAX_WORDS = 8;

/**
 * Just after a refund or a ticket came up, a bare "is there a fee?" or "how long will it take?" is about that matter,
 * and not about the parcel or the shop at large.
 */
export function* aboutTheMatter(request: Request): Plan<Move | null> {
  const { text, focus } = request;
  const [matter] = focus.matter ?? [];
  if (!matter || /\d/.test(text) || shows(text, "ownSubject") || text.split(" ").length > MAX_WORDS) return null;
  if (shows(text, "shipping") && matter !== "return") return null;
  const timing = matter === "duplicate_charge" || shows(text, "refund") ? REFUND_TIME : REPLY_TIME;
  const isTiming = shows(text, "asksTime") && !shows(text, "timeLimit");
  const query = shows(text, "asksCost") ? COSTS[matter] : isTiming && timing;
  const passages = query ? yield* call(knowledgeSearch, { query }) : [];
  return passages.length > 0 ? quoteFor(request, passages) : null;
}

/** What to search for. A bare "how much is it?" takes the subject of the question before it, but not what that asked. */
export function queryOf({ text, earlier }: Request): string {
  if (!earlier) return text;
  if (!shows(text, "bareCost", "bareTime")) return `${earlier} ${text}`;
  const subject = wordsOf(earlier).filter((word) => !ASKING.has(word));
  return [text.replace(/\W+$/, ""), ...subject].join(" ");
}
