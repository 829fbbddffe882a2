import { call, type Move, type Plan, quote, type Request } from "porch";
import { knowledgeSearch } from "./tools/knowledge-search.ts";

export const REFUND_TIME = "How long does a refund take?";
const REPLY_TIME = "How long does the team take to reply to a support ticket?";
const CHANGE_FEE = "Is there a fee for cancelling or changing an order?";
const COSTS: Record<string, string> = {
  cancel: CHANGE_FEE,
  change: CHANGE_FEE,
  return: "Who pays for return shipping?",
};

const ASKS_COST = /\b(?:fees?|cost|charged?|free|penalty|pay(?! (?:with|by|in|using)))\b/i;
const ASKS_TIME = /\b(?:how (?:long|soon|quickly|many days)|when|what (?:happens )?(?:next|now))\b/i;
const OWN_SUBJECT =
  /\d|arriv|deliver|order|package|parcel|warrant|express|standard|\b(?:ship|here|my|come|get it|did|was)\b/i;
const MAX_WORDS = 8;

/**
 * Just after a refund or a ticket came up, a bare "is there a fee?" or "how long will it take?" is about that matter,
 * and not about the parcel or the shop at large.
 */
export function* aboutTheMatter({ text, focus }: Request): Plan<Move | null> {
  const [matter] = focus.matter ?? [];
  if (!matter || OWN_SUBJECT.test(text) || text.split(" ").length > MAX_WORDS) return null;
  if (/shipping/i.test(text) && matter !== "return") return null;
  const timing = matter === "duplicate_charge" || /refund|money/i.test(text) ? REFUND_TIME : REPLY_TIME;
  const isTiming = ASKS_TIME.test(text) && !/return|open|close|keep/i.test(text);
  const query = ASKS_COST.test(text) ? COSTS[matter] : isTiming && timing;
  const passages = query ? yield* call(knowledgeSearch, { query }) : [];
  return passages.length > 0 ? quote(passages) : null;
}
