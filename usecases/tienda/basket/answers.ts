import type { Mention } from "../catalogue/mentions.ts";
import { amountOf, asBoxes, isLoose } from "../catalogue/portions.ts";
import type { Measure } from "../reading/measure.ts";
import type { Signals } from "../reading/signals.ts";
import type { Basket, Wish } from "./basket.ts";
import { type Doubt, isDoubt, productsOf, review } from "./review.ts";
import { asKilos, asSize, isBare, isKin, picked, wishOf } from "./wishes.ts";
import type { Workbench } from "./workbench.ts";

/** An amount that is given for a product already named. */
export function amountFor(amount: Measure | null, wish: Wish, { inventory }: Workbench): Measure | null {
  const [product] = productsOf(wish.skus, inventory);
  return product ? asKilos(amount, product) : amount;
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

/** The question that was put, and the SKUs that it showed. */
type Asked = Doubt & { shown: string[] };

/** "Mejor un sprite": puts another product in the wish's place, unless the customer is editing another line. */
function settleByNaming(
  bench: Workbench,
  doubt: Asked,
  [first, ...rest]: Mention[],
  { answer }: Signals,
): Mention[] | null {
  const { wish, about } = doubt;
  if (!first || !mayAnswer(first) || (first.skus.length === 0 && (about !== "unknown" || isBare(first)))) return null;
  const isOtherLine = bench.wishes.some(
    (other) => other !== wish && other.skus.some((sku) => first.skus.includes(sku)),
  );
  const isVariety = about === "which" && isKin(first, wish);
  const isAlternative = isOffer(doubt) && (rest.length === 0 || answer !== null);
  if (isOtherLine || !(first.verb === "set" || isVariety || isAlternative)) return null;
  const other = wishOf(first, bench.inventory);
  if (!isKin(other, wish) && other.said !== wish.said) bench.notes.push({ kind: "dropped", wish });
  bench.replace(wish, { ...other, amount: other.amount ?? wish.amount });
  return rest;
}

/** A yes takes the one option shown, or all that is left. With no option, it agrees to go on without the wish. */
function accept(bench: Workbench, doubt: Asked, amount: Measure | null): void {
  const { wish, about, product, shown } = doubt;
  if (shown.length === 0) bench.drop(wish);
  else if (about === "short" && !amount) {
    const left = product.stock ?? 0;
    bench.replace(wish, { ...wish, amount: amountOf(isLoose(product) ? left : Math.floor(left), product) });
  } else {
    const chosen = { ...wish, ...(shown.length === 1 && { skus: shown, sure: true }) };
    const counted = about === "how_much" || about === "short" ? asBoxes(amount, product) : amount;
    bench.replace(wish, { ...chosen, amount: amountFor(counted, chosen, bench) ?? wish.amount });
  }
}

/** Settles the doubt with a yes, a no, a number or "de cada una". What else the message says is returned. */
function settleByAnswer(
  bench: Workbench,
  doubt: Asked,
  mentions: Mention[],
  { answer, wantsEach, wantsRest }: Signals,
): Mention[] {
  const { wish, shown } = doubt;
  const [first, ...rest] = mentions;
  const pointing =
    first && isBare(first) && (mayAnswer(first) || (first.verb === "add" && isOffer(doubt))) ? first : null;
  const amount = pointing?.amount ?? null;

  if (wantsRest && doubt.about === "short") {
    accept(bench, doubt, null);
    return mentions.filter((each) => !isBare(each) && !each.skus.includes(doubt.product.sku));
  }
  if (wantsEach && shown.length > 1) {
    bench.replace(wish, ...shown.map((sku) => ({ ...wish, skus: [sku], sure: true, vague: false, amount })));
    return pointing ? rest : mentions;
  }
  // In "no, mejor tres" the no turns an offer down, and the number is for another line.
  const isRefused = answer === "no" && (isOffer(doubt) || mentions.every((each) => isBare(each) && !each.amount));
  if (isRefused) {
    bench.drop(wish);
    return mentions.filter((each) => !isBare(each) || each.amount);
  }
  if (shown.length === 0 && amount) {
    if (answer === "yes") bench.drop(wish);
    return mentions;
  }
  const namesOther = mentions.some((each) => !isBare(each) && mayAnswer(each));
  if (pointing || (answer === "yes" && !(namesOther && shown.length > 0))) {
    accept(bench, doubt, amount);
    return pointing ? rest : mentions;
  }
  if (first && !first.verb && !first.amount && first.skus.length === 0) {
    bench.notes.push({ kind: "not_found", said: first.said });
    return rest;
  }
  return mentions;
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

  const isRest = signals.wantsRest && doubt.about === "short";
  let mentions = isRest ? all : settleByChoice(bench, doubt.wish, asked.skus, all);
  for (const { wish, about, options } of later) {
    const named = mentions.filter(({ words }) => words.length > 0);
    const skus = options.map(({ sku }) => sku);
    const left = about === "which" || about === "how_much" ? settleByChoice(bench, wish, skus, named) : named;
    mentions = mentions.filter((mention) => !named.includes(mention) || left.includes(mention));
  }
  const put = { ...doubt, shown: asked.skus };
  if (isOpen() && (mentions.length > 0 || all.length === 0))
    mentions = settleByNaming(bench, put, mentions, signals) ?? settleByAnswer(bench, put, mentions, signals);
  const isNewList =
    doubt.about !== "gone" && mentions.some(({ sure, verb }) => sure && (verb === null || verb === "want"));
  if (isOpen() && isOffer(doubt) && (goesOn || isNewList)) bench.drop(doubt.wish);
  return mentions;
}
