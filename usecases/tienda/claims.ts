import type { Situation } from "porch";
import { type Basket, keptBasket, keptShown, type Shown, wasDeclined } from "./basket/basket.ts";
import { isGoods } from "./catalogue/lexicon.ts";
import { SURE_OF_INTENT } from "./intents/looking-up.ts";
import { keptChange } from "./intents/maintenance.ts";
import { orderIdsIn } from "./intents/orders.ts";
import { readBudget } from "./reading/budget.ts";
import { isUpdate } from "./reading/change.ts";
import { bareAddress, readDelivery } from "./reading/delivery.ts";
import { readPhrases } from "./reading/phrases.ts";
import { readSignals, withoutSignals } from "./reading/signals.ts";

type Claim = { intent: string; topic?: string };

const ORDER: Claim = { intent: "order_create" };
/** A longer message is not just an answer. */
const MAX_ANSWER_WORDS = 4;
const GOES_ON = /^\W{0,3}(?:y|and|what about)\b/i;

/** What can be told of a message without the catalogue. */
function shapeOf(text: string, { guess }: Situation) {
  const isSurely = (...intents: string[]) => guess.confidence >= SURE_OF_INTENT && intents.includes(guess.intent);
  const signals = readSignals(text);
  const { delivery, rest } = readDelivery(text);
  const phrases = readPhrases(withoutSignals(rest));
  const words = phrases.flatMap(({ words }) => words);
  const has = (...verbs: string[]) => phrases.some(({ verb }) => verb && verbs.includes(verb));
  const namesGoods = words.some(isGoods);
  const isOtherBusiness =
    isSurely("complaint") ||
    (isSurely("policy_question", "order_status", "smalltalk", "maintenance_task") && words.length > 0 && !namesGoods);
  return {
    ...signals,
    text,
    guess,
    isSurely,
    delivery,
    phrases,
    words,
    has,
    namesGoods,
    isOtherBusiness,
    isAsking: signals.isQuestion || signals.asksWhich || signals.asksPrice || has("ask"),
    isEdit: has("set", "remove", "swap", "swap_out"),
    isBrief: phrases.length > 0 && words.length <= MAX_ANSWER_WORDS && !isOtherBusiness,
    /** A yes or a no, and nothing else. */
    bareAnswer: phrases.length === 0 && !delivery ? signals.answer : null,
  };
}
type Shape = ReturnType<typeof shapeOf>;

function fromStaff(shape: Shape, situation: Situation): Claim | null {
  const isNew = !shape.isQuestion && !shape.isOtherBusiness && shape.words.length > 0 && isUpdate(shape.text);
  if (isNew) return { intent: "maintenance_task" };
  const isAnswer = shape.isBrief && !shape.isAsking && !(shape.isSurely("maintenance_task") && shape.words.length > 1);
  const isWaiting = situation.last === "maintenance_task" && keptChange.read(situation) !== null;
  return isWaiting && isAnswer ? { intent: "maintenance_task", topic: "detail" } : null;
}

/** "Sí", "dame dos" and "la de 600" after a lookup. */
function afterLookup(shape: Shape, shown: Shown, basket: Basket | null): Claim | null {
  const { phrases, words, has, guess, isBrief, isAsking } = shape;
  if (shown.offered && shape.bareAnswer === "no") return { intent: "smalltalk", topic: "acknowledgement" };
  if (shown.offered && shape.answer === "yes" && !isAsking && (words.length === 0 || isBrief)) return ORDER;
  if (shape.delivery && words.length === 0 && !isAsking) return ORDER;
  if (!isBrief) return null;

  const hasCount = phrases.some(
    ({ amount }) => amount && amount.unit !== "ml" && (amount.unit !== "count" || amount.value < 100),
  );
  const goesOn = GOES_ON.test(shape.text) && !hasCount && !has("want");
  if ((has("want", "add") || hasCount) && !goesOn && !has("ask") && !shape.asksPrice) return ORDER;
  if (basket?.wishes.length && (shape.isEdit || (basket.asked && !isAsking))) return null;
  const leans = phrases.some(({ marks, place, size }) => marks.length > 0 || place !== null || size !== null);
  if (!leans && !goesOn && !shape.namesGoods && words.length > 1) return null;
  const isBrowsing = guess.intent === "product_lookup" && guess.topic === "browse" && has("ask");
  return { intent: "product_lookup", topic: isBrowsing ? "browse" : "stock" };
}

/** Answers to the basket's questions, and edits. */
function withBasket(shape: Shape, basket: Basket, situation: Situation): Claim | null {
  const { isAsking, isSurely, has } = shape;
  if (shape.wantsClear || shape.wantsReview) return isSurely("complaint") ? null : ORDER;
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

/** Haggling and browsing by price, whose numbers must not be taken for amounts. */
function aboutPrices({ text, guess, isSurely, haggles, ranks, isEdit, has }: Shape): Claim | null {
  if (isSurely("complaint", "policy_question", "unknown")) return null;
  const { rest, ...limits } = readBudget(text);
  if (Object.keys(limits).length > 0 || ranks === "shop") return { intent: "product_lookup", topic: "browse" };
  const isObjection = haggles || (isSurely("product_lookup") && guess.topic === "objection" && !ranks && !isEdit);
  return isObjection && !has("want") ? { intent: "product_lookup", topic: "objection" } : null;
}

/** A plain list is one order, which the router might take for a question or split into several requests. */
function isList({ text, guess, isSurely, isAsking, phrases }: Shape): boolean {
  const goods = phrases.filter(({ words }) => words.some(isGoods));
  if (isAsking || goods.length === 0 || isSurely("complaint", "maintenance_task", "order_status")) return false;
  const isDemanded = goods.some(({ amount, verb }) => amount && verb === "want");
  if (isSurely("policy_question", "unknown")) return isDemanded && (goods.length > 1 || guess.intent === "unknown");
  const isCounted = goods.some(({ amount, verb }) => amount || verb === "want");
  const isLong = goods.length >= (text.includes("\n") ? 2 : 3);
  if (guess.intent === "order_create") return isLong || phrases.length > 1;
  return isDemanded || isLong || (isCounted && guess.intent === "product_lookup" && guess.topic !== "browse");
}

/** Talk with many words and no goods, which the examples weakly take for shopping. `unknown` still tries the catalogue. */
function isStray({ guess, isSurely, has, phrases, words, namesGoods }: Shape): boolean {
  const isShopping = guess.intent === "product_lookup" || guess.intent === "order_create";
  const isWordy = words.length >= (has("ask", "want") ? MAX_ANSWER_WORDS : 3) && !phrases.some(({ amount }) => amount);
  return isShopping && isWordy && !namesGoods && !isSurely(guess.intent);
}

/** Settles in code the messages that only make sense in their conversation, and those whose form gives them away. */
export function claims(text: string, situation: Situation): Claim | null {
  const { last, isStaff } = situation;
  const shape = shapeOf(text, situation);
  if (shape.isSurely("human_request")) return null;
  const update = isStaff && fromStaff(shape, situation);
  if (update) return update;
  if (shape.isSurely("maintenance_task") && /precio|price|stock|inventari|existencia/i.test(text)) return null;
  if (
    last === "order_status" &&
    shape.words.length <= 1 &&
    !shape.namesGoods &&
    !shape.isEdit &&
    orderIdsIn(text).length > 0
  )
    return { intent: "order_status", topic: "status" };
  const browsing = aboutPrices(shape);
  if (browsing) return browsing;

  const basket = keptBasket.read(situation);
  // With no basket, "cancela todo" and "quita el pan" are about an order that has been placed.
  const isLate = shape.wantsClear || (shape.has("remove", "swap") && last === null && situation.focus.orders?.length);
  if (!basket?.wishes.length && isLate && !shape.isOtherBusiness && !shape.isSurely("unknown", "policy_question"))
    return { intent: "order_status", topic: "change" };
  const shown = last === "order_status" || last === "policy_question" ? null : keptShown.read(situation);
  const answer =
    (shown && afterLookup(shape, shown, basket)) ??
    (basket?.wishes.length ? withBasket(shape, basket, situation) : null);
  if (answer) return answer;
  const isAwaitingList = basket?.wishes.length === 0 && last === "order_create";
  if (isList(shape) || (isAwaitingList && shape.isBrief && !shape.isAsking && !shape.isSurely("unknown"))) return ORDER;
  return isStray(shape) ? { intent: "unknown", topic: "offTopic" } : null;
}
