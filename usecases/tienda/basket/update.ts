import type { Mention } from "../catalogue/mentions.ts";
import type { Signals } from "../reading/signals.ts";
import { amountFor, takeAnswers } from "./answers.ts";
import type { Basket, Shown } from "./basket.ts";
import { applyEdit, takeEdits } from "./edits.ts";
import { type Inventory, merge } from "./review.ts";
import { asSize, isBare, picked } from "./wishes.ts";
import { Workbench } from "./workbench.ts";

/** One message, as far as it bears on the basket. */
export interface Said {
  mentions: Mention[];
  signals: Signals;
  /** It says how the order should get there. */
  hasDelivery: boolean;
}

/** Makes the held edit, if the message says which line it is for. */
function takeHeld(bench: Workbench, { asked }: Basket, { mentions, signals }: Said): Mention[] {
  const [first, ...rest] = mentions;
  if (!asked?.edit) return mentions;
  const isAnswer = first && (first.verb === null || first.verb === asked.edit.verb);
  const skus = signals.wantsEach ? asked.skus : isAnswer ? picked(asSize(first), asked.skus, bench.inventory) : [];
  if (skus.length === 0) return mentions;
  if (skus.length > 1 && !signals.wantsEach) bench.held = { edit: asked.edit, skus };
  for (const wish of bench.held ? [] : bench.wishes.filter((wish) => wish.skus.some((sku) => skus.includes(sku))))
    applyEdit(bench, wish, { ...asked.edit, amount: amountFor(asked.edit.amount, wish, bench) });
  return rest;
}

/** The basket's wishes after a message, with what the customer must be told of it. */
export function update(basket: Basket, shown: Shown | null, said: Said, inventory: Inventory) {
  const { signals } = said;
  const bench = new Workbench(basket.wishes, inventory);
  // A yes or a no after a lookup's offer is about that offer, and not about an older question.
  const isAboutShown =
    shown !== null &&
    (shown.offered || !shown.wishes.some(({ skus }) => skus.some((sku) => basket.asked?.skus.includes(sku))));
  const narrowed = shown &&
    !isAboutShown &&
    basket.asked && { ...basket.asked, skus: shown.wishes.flatMap(({ skus }) => skus) };
  const asked =
    isAboutShown && said.mentions.every(isBare) ? null : (said.mentions.every(isBare) && narrowed) || basket.asked;

  const goesOn = signals.isDone || said.hasDelivery;
  const mentions = takeAnswers(bench, asked, takeHeld(bench, basket, said), signals, goesOn);
  bench.editing(() => {
    const isTaken =
      shown?.offered &&
      signals.answer === "yes" &&
      !mentions.some(
        (mention) =>
          isBare(mention) ||
          picked(
            mention,
            shown.wishes.flatMap(({ skus }) => skus),
            inventory,
          ).length > 0,
      );
    const isSentFor = said.hasDelivery && basket.wishes.length === 0 && mentions.length === 0;
    const replaced = bench.wishes.find(({ skus }) => skus.join() === shown?.replaces);
    for (const wish of shown && (isTaken || isSentFor) ? shown.wishes : []) {
      if (replaced) applyEdit(bench, replaced, { verb: "set", amount: null, replacement: wish });
      else bench.add(wish);
    }
    takeEdits(bench, mentions, shown?.wishes ?? []);
  });
  return { wishes: merge(bench.wishes, inventory), notes: bench.notes, held: bench.held };
}
