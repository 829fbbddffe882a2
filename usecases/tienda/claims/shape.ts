import type { Listing, Situation } from "porch";
import { isGoods as isKnownGoods } from "../catalogue/lexicon.ts";
import { findMentions } from "../catalogue/mentions.ts";
import { SURE_OF_INTENT } from "../intents/looking-up.ts";
import { readDelivery } from "../reading/delivery.ts";
import { readPhrases } from "../reading/phrases.ts";
import { readSignals, withoutSignals } from "../reading/signals.ts";

export type Claim = { intent: string; topic?: string };

export const ORDER: Claim = { intent: "order_create" };
/** A longer message is not just an answer. */
export const MAX_ANSWER_WORDS = 4;

/** What can be told of a message from its form, and from which of its words name goods. */
export function shapeOf(text: string, { guess }: Situation, catalogue: Listing[]) {
  const isSurely = (...intents: string[]) => guess.confidence >= SURE_OF_INTENT && intents.includes(guess.intent);
  const signals = readSignals(text);
  const { delivery, rest } = readDelivery(text);
  const list = withoutSignals(rest);
  const phrases = readPhrases(list);
  const listed = new Set(findMentions(list, catalogue).flatMap(({ sure, words }) => (sure ? words : [])));
  const isGoods = (word: string) => listed.has(word) || isKnownGoods(word);
  const goods = phrases.filter(({ words }) => words.some(isGoods));
  const words = phrases.flatMap(({ words }) => words);
  const has = (...verbs: string[]) => phrases.some(({ verb }) => verb && verbs.includes(verb));
  const namesGoods = goods.length > 0;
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
    isGoods,
    goods,
    namesGoods,
    isOtherBusiness,
    isDemanded: goods.some(({ verb, amount }) => verb === "want" && amount !== null),
    isAsking: signals.isQuestion || signals.asksWhich || signals.asksPrice || has("ask"),
    isEdit: has("set", "remove", "swap", "swap_out"),
    isBrief: phrases.length > 0 && words.length <= MAX_ANSWER_WORDS && !isOtherBusiness,
    /** A yes or a no, and nothing else. */
    bareAnswer: phrases.length === 0 && !delivery ? signals.answer : null,
  };
}
export type Shape = ReturnType<typeof shapeOf>;
