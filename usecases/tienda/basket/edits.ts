import { isGoods, lexicon } from "../catalogue/lexicon.ts";
import type { Mention } from "../catalogue/mentions.ts";
import { amountOf, isLoose, quantityOf } from "../catalogue/portions.ts";
import { isSentence } from "../reading/phrases.ts";
import { amountFor } from "./answers.ts";
import type { Edit, Wish } from "./basket.ts";
import { isDoubt, productsOf, review } from "./review.ts";
import { inUnitOf, isBare, isKin, picked, wishOf } from "./wishes.ts";
import type { Workbench } from "./workbench.ts";

const preferring = <T>(all: T[], test: (item: T) => boolean) => (all.some(test) ? all.filter(test) : all);

/** The lines that "quítalo" or "mejor tres" may be about. */
function implied(bench: Workbench, { amount, verb }: Mention): Wish[] {
  const { wishes, inventory } = bench;
  // "Unos chicles, cinco" gives the amount of the line just named.
  const last = wishes.at(-1);
  if (last && amount && !last.amount && bench.isNew(last)) return [last];
  const doubtful = wishes.find((wish) => isDoubt(review(wish, inventory)));
  if (doubtful && verb === "remove") return [doubtful];
  const isWeight = amount !== null && (amount.unit === "g" || !Number.isInteger(amount.value));
  const suits = (wish: Wish) => productsOf(wish.skus, inventory).some(isLoose) === isWeight;
  const recent = wishes.filter((wish) => wish.recent);
  const pool = isWeight && !recent.some(suits) ? wishes : preferring(wishes, (wish) => wish.recent);
  if (!amount) return verb === "add" ? preferring(pool, suits) : pool;
  return verb === "add"
    ? preferring(pool, suits)
    : preferring(preferring(pool, suits), (wish) => (wish.amount?.value ?? 1) !== 1);
}

/** The lines that a mention is about. */
function targetsOf(bench: Workbench, mention: Mention): Wish[] {
  const { wishes, inventory } = bench;
  if (isBare(mention)) return implied(bench, mention);
  if (mention.place !== null) return wishes.slice(mention.place).slice(0, 1);
  const sure = wishes.filter((wish) => wish.sure).flatMap(({ skus }) => skus);
  const named = mention.sure ? sure.filter((sku) => mention.skus.includes(sku)) : [];
  const skus = named.length === 1 ? named : mention.sure && named.length === 0 ? [] : picked(mention, sure, inventory);
  const isSaid = ({ said }: Wish) => said !== "" && said.toLowerCase() === mention.said.toLowerCase();
  return wishes.filter((wish) => (wish.sure && wish.skus.some((sku) => skus.includes(sku))) || isSaid(wish));
}

export function applyEdit(bench: Workbench, wish: Wish, { verb, amount, replacement }: Edit): void {
  const [product] = productsOf(wish.skus, bench.inventory);
  if (replacement) {
    if (replacement.skus.join() !== wish.skus.join()) bench.notes.push({ kind: "dropped", wish });
    bench.replace(wish, { ...replacement, amount: replacement.amount ?? wish.amount });
  } else if (verb === "add") {
    bench.add({ ...wish, vague: false, amount: amountFor(amount, wish, bench) });
  } else if (verb === "set" && amount?.value !== 0) {
    bench.replace(wish, { ...wish, recent: true, amount: amount ?? wish.amount });
  } else {
    const [had, less] = product && amount ? [wish.amount, amount].map((each) => quantityOf(each, product)) : [];
    if (product && had && less && had > less)
      bench.replace(wish, { ...wish, recent: true, amount: amountOf(had - less, product) });
    else bench.drop(wish);
  }
}

/** Makes an edit if it fits one line. If it fits several, it is held for the customer to say which. */
function edit(bench: Workbench, targets: Wish[], change: Edit, mention: Mention): void {
  const [only, other] = targets;
  const isPlural = change.verb === "remove" && !change.amount && /s$/i.test(mention.said);
  if (only && (!other || isPlural)) {
    const amount = isBare(mention) && change.verb === "set" ? amountFor(change.amount, only, bench) : change.amount;
    for (const wish of targets) applyEdit(bench, wish, { ...change, amount });
  } else if (only && !bench.held) bench.held = { edit: change, skus: targets.flatMap(({ skus }) => skus.slice(0, 1)) };
  else {
    bench.notes.push({ kind: only ? "not_understood" : "not_in_basket", said: mention.said });
    if (change.replacement) bench.add(change.replacement);
  }
}

/** Puts "B en vez de A" and "en vez de A, B" in the order of "cambia A por B". */
function withSwapsInOrder(mentions: Mention[]): Mention[] {
  const at = mentions.findIndex(({ verb }) => verb === "swap_out");
  const [before, old, after] = [mentions[at - 1], mentions[at], mentions[at + 1]];
  if (!old) return mentions;
  const other = before && !isBare(before) && before.verb !== "remove" && before.verb !== "swap_in" ? before : after;
  const swap: Mention[] = other
    ? [
        { ...old, verb: "swap" },
        { ...other, verb: "swap_in" },
      ]
    : [{ ...old, verb: "remove" }];
  return withSwapsInOrder(mentions.flatMap((mention) => (mention === old ? swap : mention === other ? [] : mention)));
}

/** "Dame dos" or "la segunda", of what a lookup has just shown. */
function takeShown(bench: Workbench, mention: Mention, shown: Wish[]): boolean {
  const [first, other] = shown;
  const all = shown.flatMap(({ skus }) => skus);
  if (!first) return false;
  if (isBare(mention) && !mention.amount) {
    for (const wish of shown) bench.add(wish);
    return true;
  }
  const skus = isBare(mention) ? all : picked(mention, all, bench.inventory);
  const isNamed = mention.words.length > 0 && (mention.exact !== null || (mention.sure && mention.skus.length === 1));
  if (skus.length === 0 || isNamed || (mention.sure && !skus.every((sku) => mention.skus.includes(sku)))) return false;
  const { amount } = wishOf({ ...mention, skus, exact: null }, bench.inventory);
  bench.add({
    ...first,
    skus,
    said: other ? mention.said : first.said,
    sure: first.sure || skus.length === 1,
    amount: other ? amount : (inUnitOf(first, amount) ?? first.amount),
  });
  return true;
}

/** "Mejor tres cocas" changes a line's amount, and "mejor un sprite" takes the place of its kin or of the last line. */
function correct(bench: Workbench, mention: Mention, isAlone: boolean): void {
  const wish = wishOf(mention, bench.inventory);
  const targets = targetsOf(bench, mention);
  const kin = bench.wishes.filter((other) => isKin(other, mention));
  const replaced = kin.length > 0 || !isAlone ? kin : implied(bench, { ...mention, amount: null });
  if (targets.length > 0) edit(bench, targets, { verb: "set", amount: wish.amount, replacement: null }, mention);
  else if (replaced.length > 0 && wish.skus.length > 0)
    edit(bench, replaced, { verb: "set", amount: null, replacement: wish }, mention);
  else bench.add(wish);
}

/** "Otra coca" is the coca in the basket, and "quiero tres cocas" says anew how many of it. */
function order(bench: Workbench, mention: Mention): void {
  const { place, exact, verb, words } = mention;
  // "Dos bolsas" is the line that comes in bags.
  const sure = mention.sure || words.every((word) => lexicon().containers.has(lexicon().termOf(word)));
  const wish = wishOf(mention, bench.inventory);
  const [only, other] = sure && place === null ? targetsOf(bench, mention).filter((line) => !bench.isNew(line)) : [];
  if (!only || other || (exact && !only.skus.includes(exact))) bench.add(wish);
  else if (verb === "add") bench.add({ ...wish, skus: only.skus, sure: only.sure });
  else applyEdit(bench, only, { verb: "set", amount: wish.amount, replacement: null });
}

/** "Que estén suavecitas": a sentence that asks for nothing and names no goods. */
function isRemark(mention: Mention, isAlone: boolean): boolean {
  const { verb, amount, skus, words, marks } = mention;
  if (amount || skus.length > 0 || words.some(isGoods)) return false;
  return isAlone ? !verb && isSentence(mention) : verb !== "add" && marks.includes("talk") && words.length > 1;
}

function takeEdit(bench: Workbench, mention: Mention, shown: Wish[], isAlone: boolean): void {
  const { verb, said } = mention;
  const { amount } = wishOf(mention, bench.inventory);
  const targets = targetsOf(bench, mention);
  const change = (verb: Edit["verb"]) => edit(bench, targets, { verb, amount, replacement: null }, mention);
  const isRecount = verb === "set" && isBare(mention) && amount !== null && targets.length > 0;

  if (verb === "remove") change("remove");
  else if (verb === "swap" && !amount) bench.notes.push({ kind: "not_understood", said });
  else if (!isRecount && takeShown(bench, mention, shown)) return;
  else if (isBare(mention)) {
    if (amount || verb === "add") change(verb === "add" ? "add" : "set");
  } else if (verb === "set" || verb === "swap") correct(bench, mention, isAlone);
  else if (bench.wishes.length > 0 && isRemark(mention, isAlone)) bench.notes.push({ kind: "remark", said });
  else order(bench, mention);
}

/** Leaves only the lines that the mentions name, if each does no more than name a line. */
export function keepOnly(bench: Workbench, all: Mention[]): boolean {
  const named = all.filter((mention) => !isBare(mention));
  const targets = named.map((mention) =>
    mention.amount || mention.verb === "remove" ? [] : targetsOf(bench, mention),
  );
  const isSettled = (lines: Wish[]) => lines.length > 0 && lines.every(({ skus }) => skus.length === 1);
  if (targets.length === 0 || !targets.every(isSettled)) return false;
  for (const wish of bench.wishes) if (!targets.flat().includes(wish)) bench.drop(wish);
  return true;
}

/** Applies each mention to the basket. Whatever it cannot apply leaves a note or a wish to ask about. */
export function takeEdits(bench: Workbench, all: Mention[], shown: Wish[]): void {
  const mentions = withSwapsInOrder(all);
  for (const [at, mention] of mentions.entries()) {
    const next = mentions[at + 1];
    if (mention.verb === "swap" && next?.verb === "swap_in") {
      const replacement = isBare(next) ? null : wishOf(next, bench.inventory);
      edit(bench, targetsOf(bench, mention), { verb: "set", amount: next.amount, replacement }, mention);
    } else if (mention.verb !== "swap_in" || mentions[at - 1]?.verb !== "swap") {
      takeEdit(bench, mention, shown, mentions.length === 1);
    }
  }
}
