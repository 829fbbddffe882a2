import { call, type Plan, type Request } from "porch";
import { keptBasket, keptShown } from "../basket/basket.ts";
import type { Inventory } from "../basket/review.ts";
import { MAX_SKUS_KEPT, skusOf } from "../basket/wishes.ts";
import { isGoods } from "../catalogue/lexicon.ts";
import type { Mention } from "../catalogue/mentions.ts";
import type { Phrase } from "../reading/phrases.ts";
import { aliasLookup, inventoryLookup, MAX_SKUS } from "../tools/catalogue.ts";

/** Under this confidence, a plan does not rely on its intent. */
export const SURE_OF_INTENT = 0.7;

/** "Dame dos cocas": a verb of ordering, an amount and goods. */
export const isDemand = ({ verb, amount, words }: Phrase) => verb === "want" && amount !== null && words.some(isGoods);

/** The products that a text names. "La de 600" is about the one last shown, asked about or added. */
export function* mentionsIn(text: string, request: Request): Plan<Mention[]> {
  if (!/[\p{L}\p{N}]/u.test(text)) return [];
  const { wishes = [], asked } = keptBasket.read(request) ?? {};
  const subject =
    keptShown.read(request)?.wishes.at(-1) ??
    wishes.find(({ skus }) => skus.some((sku) => asked?.skus.includes(sku))) ??
    wishes.findLast(({ recent }) => recent);
  const { mentions } = yield* call(aliasLookup, {
    query: text.trim(),
    ...(subject?.family && { about: subject.family }),
  });
  return mentions;
}

export function* inventoryOf(mentions: Mention[], inPlay: { skus: string[] }[] = []): Plan<Inventory> {
  const named = mentions.flatMap(({ skus, exact }) => [...skus.slice(0, MAX_SKUS_KEPT), ...(exact ? [exact] : [])]);
  const skus = [...new Set([...skusOf(inPlay), ...named])].slice(0, MAX_SKUS);
  return skus.length > 0 ? yield* call(inventoryLookup, { skus }) : { products: [], substitutes: [], unpriced: [] };
}
