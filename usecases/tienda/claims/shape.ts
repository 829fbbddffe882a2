import type { Situation } from "porch";
import { isGoods } from "../catalogue/lexicon.ts";
import { isDemand, SURE_OF_INTENT } from "../intents/looking-up.ts";
import { readDelivery } from "../reading/delivery.ts";
import { readPhrases } from "../reading/phrases.ts";
import { readSignals, withoutSignals } from "../reading/signals.ts";

export type Claim = { intent: string; topic?: string };

export const ORDER: Claim = { intent: "order_create" };
/** A longer message is not just an answer. */
export const MAX_ANSWER_WORDS = 4;

/** What can be told of a message without the catalogue. */
export function shapeOf(text: string, { guess }: Situation) {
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
    isDemanded: phrases.some(isDemand),
    isAsking: signals.isQuestion || signals.asksWhich || signals.asksPrice || has("ask"),
    isEdit: has("set", "remove", "swap", "swap_out"),
    isBrief: phrases.length > 0 && words.length <= MAX_ANSWER_WORDS && !isOtherBusiness,
    /** A yes or a no, and nothing else. */
    bareAnswer: phrases.length === 0 && !delivery ? signals.answer : null,
  };
}
export type Shape = ReturnType<typeof shapeOf>;
