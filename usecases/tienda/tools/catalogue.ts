import { defineTool, isPriced, type Listing, type Situation, z } from "porch";
import { alternativesTo } from "../catalogue/alternatives.ts";
import { relatedTo } from "../catalogue/lexicon.ts";
import { findMentions, MAX_LINES, Mention } from "../catalogue/mentions.ts";
import {
  Amount,
  Line,
  PricedLine,
  ProductOutput,
  priceLines,
  Sku,
  totalOf,
  UnpricedOutput,
  unpricedIn,
} from "../catalogue/pricing.ts";
import { basketFacts, productFact } from "../facts.ts";
import { readPhrases } from "../reading/phrases.ts";

const MAX_QUERY = 4000;
export const MAX_SKUS = 500;
const MAX_SEARCH_WORDS = 60;
const MAX_LISTED = 9;

/** The part of the catalogue that some words may be about, under any of their other names. */
export function candidates(text: string, { products }: Pick<Situation, "products">): Promise<Listing[]> {
  const words = [...new Set(readPhrases(text).flatMap(({ words }) => words))].slice(0, MAX_SEARCH_WORDS);
  return products.candidates([...words, ...words.flatMap(relatedTo)].join(" "));
}

const Unpriced = z.array(UnpricedOutput).describe("Products whose price is too old to give. They cannot be sold.");

export const aliasLookup = defineTool({
  name: "alias_lookup",
  description: "Find the SKUs that a customer's words name, through slang, typos and sizes, with the amount of each.",
  effect: "read",
  input: z.object({
    query: z.string().min(1).max(MAX_QUERY),
    about: z.string().max(200).optional().describe('The product under discussion, for a query such as "la de 600".'),
  }),
  output: z.object({ mentions: z.array(Mention) }),
  async run({ query, about = "" }, ports) {
    return { mentions: findMentions(query, await candidates(`${about} ${query}`, ports), about) };
  },
});

export const inventoryLookup = defineTool({
  name: "inventory_lookup",
  description:
    "Give the stock of some SKUs, with a substitute for each that is sold out. With none, list what is for sale.",
  effect: "read",
  input: z.object({
    skus: z.array(Sku).max(MAX_SKUS).optional(),
    cheaper: z.boolean().optional().describe("Give each product a cheaper substitute, sold out or not."),
    max_price_minor: z.int().min(0).optional(),
    min_price_minor: z.int().min(0).optional(),
    dearest_first: z.boolean().optional(),
  }),
  output: z.object({
    products: z.array(ProductOutput),
    substitutes: z.array(z.object({ for_sku: z.string(), product: ProductOutput })),
    categories: z.array(z.string()),
    unpriced: Unpriced,
  }),
  async run({ skus, cheaper, max_price_minor = Number.POSITIVE_INFINITY, min_price_minor = 0, dearest_first }, ports) {
    const all = skus
      ? await ports.products.find(skus)
      : (await candidates("", ports)).filter(({ stock }) => stock !== 0);
    const fitting = all
      .filter(isPriced)
      .filter(({ price }) => price.minor >= min_price_minor && price.minor <= max_price_minor)
      .sort((a, b) => (a.price.minor - b.price.minor) * (dearest_first ? -1 : 1) || a.name.localeCompare(b.name));
    const products = skus ? fitting : fitting.slice(0, MAX_LISTED);

    const lacking = products.filter(({ stock }) => cheaper || stock === 0).slice(0, MAX_LINES);
    const words = lacking.map(({ name, category }) => `${name}, ${category ?? ""}`).join(", ");
    const others = lacking.length > 0 ? (await candidates(words, ports)).filter(isPriced) : [];
    const substitutes = lacking.flatMap((wanted) =>
      alternativesTo(wanted, cheaper ? others.filter(({ price }) => price.minor < wanted.price.minor) : others)
        .slice(0, 1)
        .map((product) => ({ for_sku: wanted.sku, product })),
    );
    return {
      products,
      substitutes,
      unpriced: unpricedIn(all).slice(0, skus ? MAX_SKUS : MAX_LISTED),
      categories: skus ? [] : [...new Set(fitting.flatMap(({ category }) => category ?? []))].sort(),
    };
  },
  facts: ({ products, substitutes, categories, unpriced }) => [
    ...[...products, ...unpriced, ...substitutes.map(({ product }) => product)].map(productFact),
    ...categories.map((name) => ({ kind: "category", id: `category ${name}`, details: { name } })),
  ],
});

export const pricingLookup = defineTool({
  name: "pricing_lookup",
  description: "Give the current price of some SKUs, and the subtotals and total of some lines.",
  effect: "read",
  input: z.object({ skus: z.array(Sku).max(MAX_SKUS).optional(), lines: z.array(Line).max(MAX_LINES).optional() }),
  output: z.object({
    products: z.array(ProductOutput),
    lines: z.array(PricedLine),
    total: Amount.nullable(),
    unpriced: Unpriced,
  }),
  async run({ skus = [], lines = [] }, ports) {
    const found = await ports.products.find([...new Set([...skus, ...lines.map(({ sku }) => sku)])]);
    const priced = priceLines(lines, found);
    const unpriced = unpricedIn(found);
    const isPartial = unpriced.some((product) => lines.some(({ sku }) => sku === product.sku));
    return { products: found.filter(isPriced), lines: priced, total: isPartial ? null : totalOf(priced), unpriced };
  },
  facts: ({ products, lines, total }) => [...products.map(productFact), ...basketFacts(lines, total)],
});
