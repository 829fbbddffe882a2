import type { ProductsApi } from "../../../shared/shop-api.ts";
import type { TenantDb } from "../../db/database.ts";
import { log } from "../../log.ts";
import type { ThreadIdentity } from "../../thread-identity.ts";
import { skuKey, skuOf } from "../keys.ts";
import { placeOrder } from "../placed-orders.ts";
import type { Listing, Products } from "../products.ts";
import { fromThousandths, toThousandths } from "../quantities.ts";
import { readProduct } from "../read-product.ts";
import { MAX_CANDIDATES, trigramsOf, wordsOf } from "../trigrams.ts";
import { type Cells, inMajorUnits, rowsOf } from "./fields.ts";
import { heldStock, holdStock } from "./holds.ts";
import { fetchRecords, type Shop, ShopApiError } from "./requests.ts";

type Row = Cells<keyof ProductsApi["fields"]>;

/** An API gives a flag where it does not count, and goes below zero for back orders. */
const stockIn = (text = "") => (text === "true" ? "" : text === "false" || /^-\d/.test(text) ? "0" : text);

/** A product that has a name but cannot be read, such as a draft with no price, is listed with nothing to assert. */
function read(row: Row, shop: Shop): { listing: Listing | null; fault?: string | undefined } {
  const { name = "", price = "", stock, description = "" } = row;
  const sku = row.sku || skuOf(name);
  const cells = {
    ...row,
    price: shop.amounts === "minor" ? inMajorUnits(price, row.currency || shop.currency) : price,
    stock: stockIn(stock),
    description: description.slice(0, 1000).toWellFormed(),
  };
  const conventions = { fallback: shop.currency, priceMark: "." as const, stockMark: "." as const };
  const result = readProduct(sku, { number: 1, overflows: false, cells }, conventions);
  if ("product" in result) return { listing: result.product };
  const unknown = { price: null, currency: shop.currency, stock: null, category: null, unit: null, description: null };
  return { listing: name && sku ? { sku, name, aliases: [], ...unknown } : null, fault: result.faults[0] };
}

async function fetchCatalogue(shop: Shop, { list, fields }: ProductsApi): Promise<Map<string, Listing>> {
  const records = await fetchRecords(shop, list, {});
  if (!records) throw new ShopApiError("The list of products was not found. Check its URL in SHOP_API.");
  const rows = records.flatMap((record) => rowsOf(record, fields, ["sku", "price"])).map((row) => read(row, shop));
  const faults = rows.flatMap(({ fault }) => fault ?? []);
  const summary = `${faults.length} of ${rows.length} products cannot be read. In the first, ${faults[0]}.`;
  if (2 * faults.length > rows.length) throw new ShopApiError(summary);
  if (faults.length > 0) log("warn", `SHOP_API: ${summary}`);
  const catalogue = new Map<string, Listing>();
  for (const listing of rows.flatMap(({ listing }) => listing ?? [])) {
    const twin = catalogue.get(skuKey(listing.sku)) ?? listing;
    // Variants that the mapping does not tell apart have no one price or count.
    const stock = twin.stock === listing.stock ? listing.stock : null;
    const currency = listing.price === null ? listing.currency : listing.price.currency;
    const isPriceSure = twin.price?.minor === listing.price?.minor;
    catalogue.set(
      skuKey(listing.sku),
      isPriceSure ? { ...listing, stock } : { ...listing, stock, price: null, currency },
    );
  }
  return catalogue;
}

function likest(words: string, all: Listing[]): Listing[] {
  const trigrams = trigramsOf(words);
  if (all.length <= MAX_CANDIDATES || trigrams.length === 0) return all.slice(0, MAX_CANDIDATES);
  const texts = all.map(
    ({ name, aliases, category }) => ` ${wordsOf(`${name} ${aliases} ${category ?? ""}`).join(" ")} `,
  );
  const scores = all.map(() => 0);
  for (const trigram of trigrams) {
    const having = texts.flatMap((text, at) => (text.includes(trigram) ? at : []));
    // A rare trigram says more than one that half of the catalogue has.
    for (const at of having) scores[at] = (scores[at] ?? 0) + Math.log(1 + all.length / having.length);
  }
  const scored = all.map((listing, at) => ({ listing, score: scores[at] ?? 0 })).filter(({ score }) => score > 0);
  return scored
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_CANDIDATES)
    .map(({ listing }) => listing);
}

/** The catalogue in the shop's own API, less the stock that orders placed here hold. It is read once a turn. */
export function apiProducts(shop: Shop, api: ProductsApi, scope: TenantDb, owner: ThreadIdentity): Products {
  let reading: Promise<Map<string, Listing>> | undefined;
  const catalogue = () => {
    reading ??= fetchCatalogue(shop, api).catch((error: unknown) => {
      reading = undefined;
      throw error;
    });
    return reading;
  };

  async function lessHeld(listings: Listing[]): Promise<Listing[]> {
    const held = await heldStock(scope, owner.usecase);
    return listings.map((listing) => {
      const left = listing.stock && toThousandths(listing.stock) - (held.get(skuKey(listing.sku)) ?? 0);
      return { ...listing, stock: left && fromThousandths(Math.max(0, left)) };
    });
  }

  return {
    async find(skus) {
      if (skus.length === 0) return [];
      const all = await catalogue();
      return lessHeld([...new Set(skus.map(skuKey))].flatMap((key) => all.get(key) ?? []));
    },
    candidates: async (words) => lessHeld(likest(words, [...(await catalogue()).values()])),
    order: async (order, idempotencyKey) =>
      placeOrder(scope, owner, order, idempotencyKey, holdStock(scope, owner.usecase, await catalogue())),
  };
}
