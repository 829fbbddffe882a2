import type { Situation } from "porch";
import { keptBasket, keptShown, wasDeclined } from "./basket/basket.ts";
import { isGoods } from "./catalogue/lexicon.ts";
import { SURE_OF_INTENT } from "./intents/looking-up.ts";
import { keptChange } from "./intents/maintenance.ts";
import { orderIdsIn } from "./intents/orders.ts";
import { bareAddress, readDelivery } from "./reading/delivery.ts";
import { readPhrases } from "./reading/phrases.ts";
import { readSignals, withoutSignals } from "./reading/signals.ts";

const ORDER = { intent: "order_create" };
const LOOKUP = { intent: "product_lookup", topic: "stock" };
/** A longer message is not just an answer. */
const MAX_ANSWER_WORDS = 4;
const ABOUT_CATALOGUE = /precio|price|stock|inventari|existencia/i;

/** Takes the messages that only make sense in their conversation: answers to the shop's questions, and edits. */
export function claims(text: string, situation: Situation): { intent: string; topic?: string } | null {
  const { guess, last, confirming } = situation;
  const isSurely = (...intents: string[]) => guess.confidence >= SURE_OF_INTENT && intents.includes(guess.intent);
  if (isSurely("human_request")) return null;

  const signals = readSignals(text);
  const { delivery, rest } = readDelivery(text);
  const phrases = readPhrases(withoutSignals(rest));
  const words = phrases.flatMap(({ words }) => words);
  const verbs = phrases.map(({ verb }) => verb);
  const isAsking = signals.isQuestion || signals.asksPrice || verbs.includes("ask");
  const isOtherwise =
    isSurely("complaint", "policy_question", "order_status", "smalltalk") &&
    (words.length > 0 || phrases.length === 0) &&
    !words.some(isGoods);
  const isBrief = phrases.length > 0 && words.length <= MAX_ANSWER_WORDS && !isOtherwise && !isSurely("complaint");
  const isBareAnswer = signals.answer !== null && words.length === 0;

  if (
    last === "maintenance_task" &&
    !confirming &&
    keptChange.read(situation) &&
    isBrief &&
    !isAsking &&
    !(isSurely("maintenance_task") && words.length > 1)
  )
    return { intent: "maintenance_task", topic: "detail" };
  if (last === "order_status" && words.length <= 1 && !verbs.some(Boolean) && orderIdsIn(text).length > 0)
    return { intent: "order_status", topic: guess.intent === "order_status" ? guess.topic : "status" };
  if (last === "maintenance_task" || (isSurely("maintenance_task") && ABOUT_CATALOGUE.test(text))) return null;

  const shown = keptShown.read(situation);
  const basket = keptBasket.read(situation);
  const hasBasket = basket !== null && basket.wishes.length > 0;
  const isEdit = verbs.some((verb) => verb !== null && verb !== "ask" && verb !== "want");
  const isObjection =
    guess.intent === "product_lookup" && guess.topic === "objection" && guess.confidence >= SURE_OF_INTENT;

  if (shown && last !== "order_status" && last !== "policy_question" && !isObjection) {
    if (shown.offered && isBareAnswer && signals.answer === "no")
      return { intent: "smalltalk", topic: "acknowledgement" };
    if (shown.offered && signals.answer === "yes" && !isAsking && (words.length === 0 || isBrief)) return ORDER;
    const isTaking =
      verbs.includes("want") ||
      verbs.includes("add") ||
      phrases.some(({ amount, size }) => amount && amount.value < 100 && amount.unit !== "ml" && !size);
    const isEcho =
      /^\W*(?:y|and|what about)\b/i.test(text) && !verbs.includes("want") && !phrases.some(({ amount }) => amount);
    if (isBrief && isTaking && !isEcho && !verbs.includes("ask") && !signals.asksPrice) return ORDER;
    if (delivery && words.length === 0 && !isAsking) return ORDER;
    const isChoice =
      phrases.some(({ marks, place, size }) => marks.length > 0 || place !== null || size) ||
      isEcho ||
      !isSurely("unknown");
    if (
      isBrief &&
      isChoice &&
      (!isEdit || isEcho) &&
      !(hasBasket && basket.asked && !isAsking) &&
      !(guess.intent === "product_lookup" && guess.topic === "browse" && words.length > 0)
    )
      return LOOKUP;
  }
  if (basket && !hasBasket && last === "order_create" && isBrief && !isAsking && !isSurely("unknown")) return ORDER;
  if (!hasBasket || isObjection) return null;

  if (signals.wantsClear || signals.wantsReview || signals.isDone)
    return wasDeclined(situation) && signals.isDone ? null : ORDER;
  if (signals.isQuestion && isSurely("policy_question", "order_status")) return null;
  if (delivery || (bareAddress(text) && !isSurely("complaint"))) return ORDER;
  if (isEdit && !isOtherwise && !isSurely("complaint") && !verbs.includes("ask")) return ORDER;
  if (wasDeclined(situation)) return null;
  // A yes to a waiting confirmation is never claimed: the ledger alone settles it.
  if (isBareAnswer && phrases.length === 0) return confirming ? null : ORDER;
  if (signals.wantsEach && basket.asked) return ORDER;
  return isBrief && !isAsking && (basket.asked !== null || !isSurely("unknown") || words.length === 0) ? ORDER : null;
}
