import type { Situation } from "porch";
import { type Basket, type Shown, wasDeclined } from "../basket/basket.ts";
import { keptChange } from "../intents/maintenance.ts";
import { orderIdsIn } from "../intents/orders.ts";
import { endsInValue, isUpdate } from "../reading/change.ts";
import { bareAddress } from "../reading/delivery.ts";
import { type Claim, ORDER, type Shape } from "./shape.ts";

const GOES_ON = /^\W{0,3}(?:y|and|what about)\b/i;

export function fromStaff(shape: Shape, situation: Situation): Claim | null {
  const isAboutProduct = shape.namesGoods || (!shape.isOtherBusiness && shape.words.length > 0);
  const isPriced = shape.goods.length === 1 && !shape.delivery && endsInValue(shape.text);
  if (!shape.isQuestion && !shape.recounts && isAboutProduct && (isPriced || isUpdate(shape.text)))
    return { intent: "maintenance_task" };
  const isAnswer = shape.isBrief && !shape.isAsking && !(shape.isSurely("maintenance_task") && shape.words.length > 1);
  const isWaiting = situation.last === "maintenance_task" && keptChange.read(situation) !== null;
  return isWaiting && isAnswer ? { intent: "maintenance_task", topic: "detail" } : null;
}

/** "Sí", "dame dos" and "la de 600" after a lookup. */
export function afterLookup(shape: Shape, shown: Shown, basket: Basket | null): Claim | null {
  const { phrases, words, has, guess, isBrief, isAsking } = shape;
  if (shown.offered && shape.bareAnswer === "no") return { intent: "smalltalk", topic: "acknowledgement" };
  if (shown.offered && shape.answer === "yes" && !isAsking && (words.length === 0 || isBrief)) return ORDER;
  if (shape.delivery && words.length === 0 && !isAsking) return ORDER;
  if (!isBrief) return null;

  const hasCount = phrases.some(
    ({ amount }) => amount && amount.unit !== "ml" && (amount.unit !== "count" || amount.value < 100),
  );
  const goesOn = GOES_ON.test(shape.text) && (!hasCount || shape.isQuestion) && !has("want");
  if ((has("want", "add") || hasCount) && !goesOn && !has("ask") && !shape.asksPrice) return ORDER;
  if (basket?.wishes.length && (shape.isEdit || (basket.asked && !isAsking))) return null;
  const leans = phrases.some(({ marks, place, size }) => marks.length > 0 || place !== null || size !== null);
  if (!leans && !goesOn && !shape.namesGoods && words.length > 1) return null;
  const isBrowsing = guess.intent === "product_lookup" && guess.topic === "browse" && has("ask");
  return { intent: "product_lookup", topic: isBrowsing ? "browse" : "stock" };
}

/** Answers to the basket's questions, and edits. */
export function withBasket(shape: Shape, basket: Basket, situation: Situation): Claim | null {
  const { isAsking, isSurely, has } = shape;
  if (shape.wantsClear || shape.wantsReview) return isSurely("complaint") ? null : ORDER;
  if (shape.wantsRest && basket.asked?.about === "short") return ORDER;
  // "Faltó el pan" is a complaint only once there has been an order.
  const isOmission = has("add") && shape.words.every(shape.isGoods) && shape.namesGoods && !isAsking;
  if (isOmission && situation.last === "order_create") return ORDER;
  // With nothing placed yet, "¿cuánto tarda?" asks about deliveries in general.
  if (shape.asksHowLong && !shape.delivery && !shape.namesGoods && !situation.focus.orders?.length)
    return { intent: "policy_question", topic: "delivery" };
  if (isAsking && isSurely("policy_question", "order_status") && (shape.delivery ?? "home") === "home") return null;
  if (
    shape.delivery ||
    (bareAddress(shape.text, basket.delivery === "home") && !isSurely("complaint", "maintenance_task", "order_status"))
  )
    return ORDER;
  if (
    (shape.isEdit || has("add")) &&
    !shape.isOtherBusiness &&
    !has("ask") &&
    !GOES_ON.test(isAsking ? shape.text : "")
  )
    return ORDER;
  if (wasDeclined(situation)) return null;
  // A yes or a no to a waiting confirmation is never claimed: the ledger alone settles it.
  if (shape.bareAnswer) return situation.confirming ? null : ORDER;
  if (shape.isDone || (shape.wantsEach && basket.asked)) return ORDER;
  const mayBeOffTopic = isSurely("unknown") && shape.words.length > (basket.asked ? 2 : 0) && !shape.namesGoods;
  return shape.isBrief && !isAsking && !mayBeOffTopic ? ORDER : null;
}

/** Questions and second thoughts about the order that was just placed or shown, when there is no basket. */
export function afterOrder(shape: Shape, { last, focus }: Situation): Claim | null {
  const { words, namesGoods, isSurely, has } = shape;
  const isFresh = Boolean(focus.orders?.length) && (last === null || last === "order_status");
  const isUndoing = shape.wantsClear || (isFresh && has("remove", "swap"));
  if (isUndoing && !shape.isOtherBusiness && !isSurely("unknown", "policy_question"))
    return { intent: "order_status", topic: "change" };
  const isAboutIt = isFresh && (shape.asksProgress || shape.wantsReview || (shape.asksPrice && words.length === 0));
  const isItsNumber = last === "order_status" && words.length <= 1 && orderIdsIn(shape.text).length > 0;
  const isOther =
    namesGoods || words.length > 2 || isSurely("complaint", "order_status") || shape.guess.topic === "thanks";
  return (isAboutIt || isItsNumber) && !isOther ? { intent: "order_status", topic: "status" } : null;
}
