import { isGoods } from "../catalogue/lexicon.ts";
import { SURE_OF_INTENT } from "../intents/looking-up.ts";
import { readBudget } from "../reading/budget.ts";
import { type Claim, MAX_ANSWER_WORDS, type Shape } from "./shape.ts";

const SECOND_REQUEST = /\?.{3}| (?:y|and) /;

/** Haggling and browsing by price, whose numbers must not be taken for amounts. */
export function aboutPrices({ text, guess, isSurely, haggles, bids, ranks, isEdit, has }: Shape): Claim | null {
  if (bids && !isSurely("complaint", "policy_question")) return { intent: "product_lookup", topic: "objection" };
  if (isSurely("complaint", "policy_question", "unknown")) return null;
  const { rest, ...limits } = readBudget(text);
  if (Object.keys(limits).length > 0 || ranks === "shop") return { intent: "product_lookup", topic: "browse" };
  const isObjection = haggles || (isSurely("product_lookup") && guess.topic === "objection" && !ranks && !isEdit);
  return isObjection && !has("want") ? { intent: "product_lookup", topic: "objection" } : null;
}

/** A plain list is one order, which the router might take for a question or split into several requests. */
export function isList({ text, guess, isSurely, isAsking, isDemanded, mentionsRules, phrases }: Shape): boolean {
  const goods = phrases.filter(({ words }) => words.some(isGoods));
  if (
    isAsking ||
    (mentionsRules && guess.intent !== "order_create") ||
    goods.length === 0 ||
    isSurely("complaint", "maintenance_task", "order_status")
  )
    return false;

  if (isSurely("policy_question", "unknown")) return isDemanded && (goods.length > 1 || guess.intent === "unknown");
  const isCounted = goods.some(({ amount, verb }) => amount || verb === "want");
  const isLong = goods.length >= (text.includes("\n") ? 2 : 3);
  if (guess.intent === "order_create") return isLong || phrases.length > 1;
  return isDemanded || isLong || (isCounted && guess.intent === "product_lookup" && guess.topic !== "browse");
}

/** "¿Quedan paletas?": a verb of asking and a short name, where the examples are at a loss. */
export function isPlainQuestion({ guess, phrases: [only, other], namesGoods, mentionsRecords }: Shape): boolean {
  const isLost = guess.confidence < SURE_OF_INTENT && (guess.intent === "unknown" || guess.intent === "product_lookup");
  const isShort = only?.verb === "ask" && only.words.length > 0 && only.words.length <= 2 && !other;
  return (
    isLost && isShort && (namesGoods || mentionsRecords) && guess.topic !== "browse" && guess.topic !== "objection"
  );
}

/** Talk with many words and no goods, which the examples weakly take for shopping. `unknown` still tries the catalogue. */
export function isStray({ guess, isSurely, has, phrases, words, namesGoods }: Shape): boolean {
  const isShopping = guess.intent === "product_lookup" || guess.intent === "order_create";
  const isWordy = words.length >= (has("ask", "want") ? MAX_ANSWER_WORDS : 3) && !phrases.some(({ amount }) => amount);
  return isShopping && isWordy && !namesGoods && !isSurely(guess.intent);
}

/** A question that names goods may still be about the rules for selling them: "¿a qué hora venden cerveza?". */
export const isAboutRules = ({ text, guess, isAsking, mentionsRules, namesGoods, isDemanded }: Shape) =>
  (guess.intent === "product_lookup" || guess.intent === "policy_question") &&
  isAsking &&
  mentionsRules &&
  namesGoods &&
  !isDemanded &&
  !SECOND_REQUEST.test(text);
