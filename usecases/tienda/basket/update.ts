import type { Mention } from "../catalogue/mentions.ts";
import type { Signals } from "../reading/signals.ts";
import { amountFor, takeAnswers } from "./answers.ts";
import type { Basket, Shown } from "./basket.ts";
import { applyEdit, keepOnly, takeEdits } from "./edits.ts";
import { type Inventory, merge } from "./review.ts";
import { asSize, isBare, picked, skusOf } from "./wishes.ts";
import { Workbench } from "./workbench.ts";

/** One message, as far as it bears on the basket. */
export interface Said {
  mentions: Mention[];
  signals: Signals;
  /** It says how the order should get there. */
  hasDelivery: boolean;
}

/** Makes the held edit on every line that it fits. */
function release(bench: Workbench): void {
  if (!bench.held) return;
  const { edit, skus } = bench.held;
  bench.held = null;
  for (const wish of bench.wishes.filter((wish) => wish.skus.some((sku) => skus.includes(sku))))
    applyEdit(bench, wish, { ...edit, amount: amountFor(edit.amount, wish, bench) });
}

/** Makes the held edit, if the message says which line it is for. */
function takeHeld(bench: Workbench, { asked }: Basket, { mentions, signals }: Said): Mention[] {
  const [first, ...rest] = mentions;
  if (!asked?.edit) return mentions;
  const isAnswer = first && (first.verb === null || first.verb === asked.edit.verb);
  const skus = signals.wantsEach ? asked.skus : isAnswer ? picked(asSize(first), asked.skus, bench.inventory) : [];
  if (skus.length === 0) return mentions;
  bench.held = { edit: asked.edit, skus };
  if (skus.length === 1 || signals.wantsEach) release(bench);
  return rest;
}

/** The question that a bare "sí" or "dos" answers. A lookup since then has narrowed it, or taken its place. */
function questionMeant({ asked }: Basket, shown: Shown | null, mentions: Mention[]): Basket["asked"] {
  if (!asked || !shown || !mentions.every(isBare)) return asked;
  const skus = skusOf(shown.wishes);
  return !shown.offered && skus.some((sku) => asked.skus.includes(sku)) ? { ...asked, skus } : null;
}

/** Takes what a lookup offered, on a yes that says nothing more of it, or on "mándamela". */
function takeOffer(bench: Workbench, shown: Shown, { mentions, signals, hasDelivery }: Said): void {
  const isAboutIt = (mention: Mention) =>
    isBare(mention) || picked(mention, skusOf(shown.wishes), bench.inventory).length > 0;
  // "Va, un sprite" names something in its place, and "va, y un sprite" something more.
  const namesOther = mentions.some(({ verb }) => verb === null || verb === "want" || verb === "set");
  const isTaken = shown.offered && signals.answer === "yes" && !mentions.some(isAboutIt) && !namesOther;
  const isSentFor = hasDelivery && bench.wishes.length === 0 && mentions.length === 0;
  const replaced = bench.wishes.find(({ skus }) => skus.join() === shown.replaces);
  for (const wish of isTaken || isSentFor ? shown.wishes : []) {
    if (replaced) applyEdit(bench, replaced, { verb: "set", amount: null, replacement: wish });
    else bench.add(wish);
  }
}

/** After a lookup, the 3 of "ponme 3 y un cuarto de jamón" may be what was shown. How much ham is then asked. */
function withShownApart([first, ...rest]: Mention[], shown: Shown | null): Mention[] {
  if (!first) return [];
  const { amount, skus } = first;
  const isMixed = amount?.unit === "count" && amount.value > 1 && !Number.isInteger(amount.value);
  if (!shown || !isMixed || isBare(first) || skusOf(shown.wishes).some((sku) => skus.includes(sku)))
    return [first, ...rest];
  const whole = { ...amount, value: Math.floor(amount.value) };
  return [
    { ...first, said: "", words: [], skus: [], sure: false, size: null, amount: whole },
    { ...first, amount: null },
    ...rest,
  ];
}

export type Updated = Pick<Workbench, "wishes" | "notes" | "held">;

/** The basket's wishes after a message, with what the customer must be told of it. */
export function update(basket: Basket, shown: Shown | null, said: Said, inventory: Inventory): Updated {
  const { signals, hasDelivery } = said;
  const bench = new Workbench(basket.wishes, inventory);
  if (signals.wantsOnly && !basket.asked?.edit && keepOnly(bench, said.mentions))
    return { wishes: bench.wishes, notes: bench.notes, held: null };
  const asked = questionMeant(basket, shown, said.mentions);
  const mentions = takeAnswers(bench, asked, takeHeld(bench, basket, said), signals, signals.isDone || hasDelivery);
  bench.editing(() => {
    if (shown) takeOffer(bench, shown, { ...said, mentions });
    takeEdits(bench, withShownApart(mentions, shown), shown?.wishes ?? []);
    if (signals.wantsEach) release(bench);
    // "Un jugo de cada sabor"
    for (const wish of bench.wishes.filter((wish) => signals.wantsEach && wish.sure && bench.isNew(wish)))
      bench.replace(wish, ...wish.skus.map((sku) => ({ ...wish, skus: [sku] })));
  });
  return { wishes: merge(bench.wishes, inventory), notes: bench.notes, held: bench.held };
}
