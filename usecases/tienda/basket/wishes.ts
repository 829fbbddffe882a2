import type { Product } from "porch";
import { lexicon } from "../catalogue/lexicon.ts";
import { choose } from "../catalogue/match.ts";
import type { Mention } from "../catalogue/mentions.ts";
import { amountOf, asBoxes, isLoose } from "../catalogue/portions.ts";
import { fold } from "../language/words.ts";
import type { Measure } from "../reading/measure.ts";
import type { Wish } from "./basket.ts";
import { type Inventory, listingsOf, productsOf } from "./review.ts";

/** A wish keeps this many of the products that its words fit. */
export const MAX_SKUS_KEPT = 16;

export const skusOf = (some: { skus: string[] }[]) => some.flatMap(({ skus }) => skus);

/** Whether two things are varieties of one product, as two sizes of coca are. */
export const isKin = (a: { family: string }, b: { family: string }) =>
  a.family !== "" && lexicon().termOf(a.family) === lexicon().termOf(b.family);

/** Whether it says nothing of which product it means, as "mejor tres" does not. */
export const isBare = ({ words, size, place }: Mention) => words.length === 0 && !size && place === null;

/** "Cuatro carteras de huevo" and "cuatro huevos de 12" count boxes. */
function namesBoxes({ words: [first = ""], size }: Mention, { unit }: Product): boolean {
  const { containers, termOf } = lexicon();
  return size !== null || containers.has(termOf(first)) || (unit !== null && termOf(fold(unit)) === termOf(first));
}

/** A bare number up to this, given for goods by weight, is kilos. "12" would more likely be eggs. */
const MAX_BARE_KILOS = 5;

export const asKilos = (amount: Measure | null, product: Product) =>
  isLoose(product) && amount?.unit === "count" && amount.value <= MAX_BARE_KILOS
    ? amountOf(amount.value, product)
    : amount;

/** "Dos de huevo" leaves the unit unsaid, while "dos huevos" counts eggs. */
function inOwnUnit(amount: Measure | null, mention: Mention, product: Product): Measure | null {
  if (mention.marks.includes("of") && isLoose(product)) return asKilos(amount, product);
  return namesBoxes(mention, product) ? asBoxes(amount, product) : amount;
}

export function wishOf(mention: Mention, inventory: Inventory): Wish {
  const { said, family, size, sure, exact, marks } = mention;
  const skus = (exact ? [exact] : mention.skus).slice(0, MAX_SKUS_KEPT);
  const products = productsOf(skus, inventory);
  // Goods by weight have no sizes, so in "huevo medio kilo" the size is the amount.
  const isWeight =
    size && products.length > 0 && products.every(isLoose) && (mention.amount?.unit ?? "count") === "count";
  const counted = isWeight ? { ...size, value: size.value * (mention.amount?.value ?? 1) } : mention.amount;
  const [product, other] = products;
  const amount = product && !other ? inOwnUnit(counted, mention, product) : counted;
  return { said, family, amount, vague: marks.includes("some") && /s$/i.test(said), skus, sure, recent: true };
}

/** Those of some SKUs that a mention picks out. A product that it surely names elsewhere is not one of them. */
export function picked(mention: Mention, skus: string[], inventory: Inventory): string[] {
  const named = mention.sure ? skus.filter((sku) => mention.skus.includes(sku)) : [];
  const isElsewhere = mention.sure && named.length === 0 && mention.words.length > 0 && mention.amount !== null;
  const chosen = isElsewhere ? [] : choose(mention, listingsOf(skus, inventory)).map(({ sku }) => sku);
  return chosen.length > 0 || mention.place !== null ? chosen : named;
}

/** After "dos kilos", a bare "tres" is kilos too. */
export const inUnitOf = (wish: Wish, amount: Measure | null): Measure | null =>
  amount?.unit === "count" && amount.value < 100 && wish.amount?.unit === "g" && wish.amount.value >= 1000
    ? { value: 1000 * amount.value, unit: "g" }
    : amount;

/** A bare "600" or "2 litros", said of several products, is a size and not an amount. */
export function asSize(mention: Mention): Mention {
  const { amount } = mention;
  const isSize = isBare(mention) && amount && (amount.unit !== "count" || amount.value >= 100);
  return isSize ? { ...mention, size: amount, amount: null } : mention;
}
