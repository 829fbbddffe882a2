import type { Mention } from "../catalogue/mentions.ts";
import { amountOf, isLoose } from "../catalogue/portions.ts";
import type { Measure } from "../reading/measure.ts";
import type { Signals } from "../reading/signals.ts";
import type { Basket, Wish } from "./basket.ts";
import { type Doubt, isDoubt, productsOf, review } from "./review.ts";
import { asSize, isBare, picked, wishOf } from "./wishes.ts";
import type { Workbench } from "./workbench.ts";

/** A bare number up to this, given for goods by weight, is kilos. "12" would more likely be eggs. */
const MAX_BARE_KILOS = 5;

/** An amount that is given for a product already named. */
export function amountFor(amount: Measure | null, wish: Wish, { inventory }: Workbench): Measure | null {
  const [product] = productsOf(wish.skus, inventory);
  const isKilos = product && isLoose(product) && amount?.unit === "count" && amount.value <= MAX_BARE_KILOS;
  return isKilos ? amountOf(amount.value, product) : amount;
}

const mayAnswer = ({ verb }: Mention) => verb === null || verb === "want" || verb === "set" || verb === "ask";
/** These doubts are offers, which lapse when the customer goes on to something else. */
const isOffer = ({ about }: Doubt) => about === "unknown" || about === "guess" || about === "gone";

/** Settles a wish with the mentions that choose among its options, and returns the other mentions. */
function settleByChoice(bench: Workbench, wish: Wish, options: string[], mentions: Mention[]): Mention[] {
  const choices = mentions.filter(mayAnswer).flatMap((said) => {
    const mention = options.length > 1 ? asSize(said) : said;
    const skus = picked(mention, options, bench.inventory);
    return skus.length > 0
      ? [{ said, skus, amount: wishOf({ ...mention, skus, exact: null }, bench.inventory).amount }]
      : [];
  });
  const inherited = choices.length === 1 ? wish.amount : null;
  if (choices.length > 0)
    bench.replace(
      wish,
      ...choices.map(({ skus, amount }) => ({ ...wish, skus, sure: true, amount: amount ?? inherited })),
    );
  return mentions.filter((mention) => !choices.some(({ said }) => said === mention));
}

/** Settles the doubt that was put to the customer with an answer that names no option. */
function settleOtherwise(
  bench: Workbench,
  doubt: Doubt,
  options: string[],
  mentions: Mention[],
  signals: Signals,
): Mention[] {
  const { wish, about, product } = doubt;
  const [first, ...rest] = mentions;
  const taken = options.length === 1 ? { skus: options, sure: true } : {};
  const isPointing = first && isBare(first) && (mayAnswer(first) || (first.verb === "add" && isOffer(doubt)));

  if (signals.wantsEach && options.length > 1) {
    const amount = first && isBare(first) ? first.amount : null;
    bench.replace(wish, ...options.map((sku) => ({ ...wish, skus: [sku], sure: true, vague: false, amount })));
  } else if (isPointing && first.amount && about !== "unknown") {
    bench.replace(wish, { ...wish, ...taken, amount: amountFor(first.amount, wish, bench) });
  } else if (signals.answer === "yes" || (isPointing && signals.answer !== "no")) {
    if (about === "short" && product?.stock) {
      const all = isLoose(product) ? product.stock : Math.floor(product.stock);
      bench.replace(wish, { ...wish, amount: amountOf(all, product) });
    } else if (isOffer(doubt) && options.length === 0) bench.drop(wish);
    else bench.replace(wish, { ...wish, ...taken });
  } else if (first && mayAnswer(first) && first.skus.length > 0 && rest.length === 0) {
    const isInstead = first.verb === "set" || isOffer(doubt) || (about === "which" && first.family === wish.family);
    if (!isInstead) return mentions;
    const other = wishOf(first, bench.inventory);
    if (other.family !== wish.family) bench.notes.push({ kind: "dropped", wish });
    bench.replace(wish, { ...other, amount: other.amount ?? wish.amount });
    return [];
  } else if (signals.answer === "no" && mentions.every(isBare)) {
    bench.drop(wish);
    return [];
  } else if (first && !first.verb && !first.amount && first.skus.length === 0) {
    bench.notes.push({ kind: "not_found", said: first.said });
    return rest;
  } else return mentions;
  return first && isBare(first) && first.verb !== "remove" ? rest : mentions;
}

/** Applies whatever in a message answers the basket's open questions, and returns the mentions that do not. */
export function takeAnswers(
  bench: Workbench,
  asked: Basket["asked"],
  all: Mention[],
  signals: Signals,
  goesOn: boolean,
): Mention[] {
  const [doubt, ...later] = bench.wishes.map((wish) => review(wish, bench.inventory)).filter(isDoubt);
  if (!doubt || doubt.about !== asked?.about) return all;
  const isOpen = () => bench.wishes.includes(doubt.wish);

  let mentions = settleByChoice(bench, doubt.wish, asked.skus, all);
  for (const { wish, about, options } of later) {
    const named = mentions.filter(({ words }) => words.length > 0);
    const skus = options.map(({ sku }) => sku);
    const left = about === "which" || about === "how_much" ? settleByChoice(bench, wish, skus, named) : named;
    mentions = mentions.filter((mention) => !named.includes(mention) || left.includes(mention));
  }
  if (isOpen() && (mentions.length > 0 || all.length === 0))
    mentions = settleOtherwise(bench, doubt, asked.skus, mentions, signals);
  if (isOpen() && isOffer(doubt) && goesOn) bench.drop(doubt.wish);
  return mentions;
}
