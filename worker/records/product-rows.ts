import { among, fold, isBlank, isTotalLabel } from "./cell.ts";
import { splitUnit } from "./columns.ts";
import { skuKey, skuOf } from "./keys.ts";
import { type ProductColumn, SHOPIFY, WOOCOMMERCE } from "./product-layout.ts";
import { isNone, type ProductRow } from "./read-product.ts";
import type { Table } from "./table.ts";
import { noes, offSale } from "./vocabulary.ts";

type Cells = ProductRow["cells"];

const isOffSale = among(offSale);
const isNo = among(noes);
/** Shopify's name for the only variant of a product. */
const isOnlyVariant = among(["default title"]);
const oversells = among(["continue", "true"]);

/** Turns what shops' exports have into Porch's own columns, with a row for each thing that can be bought. */
export function productRows({ rows, has, ignore, reading, notes }: Table<ProductColumn>): ProductRow[] {
  // "Units" may head the counts, or what they are counts of.
  const units = rows.flatMap(({ cells: { unit = "" } }) => (isBlank(unit) ? [] : unit));
  if (2 * units.filter((unit) => /^-?[\d.,]+$/.test(unit)).length > units.length) ignore("unit");
  else if (has("unit") && reading.mapping.unit === reading.mapping.stock) ignore("stock");
  const headingUnit = splitUnit(reading.mapping.price ?? "").unit;

  const all = rows.filter((row) => !isTotal(row));
  const goods =
    reading.export === SHOPIFY ? fromShopify(all) : reading.export === WOOCOMMERCE ? fromWooCommerce(all, notes) : all;
  const isNamesake = repeatsIn(goods, ({ name }) => name);
  const sharesSku = repeatsIn(goods, ({ variant_sku, sku }) => variant_sku ?? sku);
  for (const { cells } of goods) {
    const options = (cells.options?.split(/\n| \| /) ?? []).filter(
      (option) => !isBlank(option) && !isOnlyVariant(option),
    );
    // A shop may give all the sizes of a shirt one SKU.
    const isShared = sharesSku(cells) && options.length > 0;
    if (cells.name && (cells.handle || cells.parent || isNamesake(cells)))
      cells.name = variantName(cells.name, options);
    cells.options = options.join(" ");
    cells.sku = cells.variant_sku ?? cells.sku;
    if (isShared) cells.sku = `${cells.sku}-${skuOf(cells.options)}`;
    const price = splitUnit(cells.variant_price ?? cells.price ?? "");
    cells.price = price.rest;
    cells.stock = stockOf(cells, has);
    cells.unit = price.unit ?? headingUnit ?? cells.unit;
  }
  return goods;
}

/** Whether a draft, archived or unpublished product is what the row describes. */
export function isWithdrawn({ cells: { status, published = "" } }: ProductRow): boolean {
  // WooCommerce writes 0 for private, -1 for a draft and 2 for one that awaits review.
  return isOffSale(status) || isNo(published) || /^'?(?:0|-1|2)$/.test(published);
}

/** Only a product's first row has its title and details. Rows with nothing but a picture are left out. */
function fromShopify(rows: ProductRow[]): ProductRow[] {
  const firsts = new Map<string | undefined, Cells>();
  for (const { cells } of rows) if (cells.name && !firsts.has(cells.handle)) firsts.set(cells.handle, cells);
  return rows.filter(({ cells }) => {
    if (!cells.price && !cells.sku && !cells.options && (!cells.name || firsts.get(cells.handle) !== cells))
      return false;
    const { name, description, category, status, published } = cells.handle
      ? (firsts.get(cells.handle) ?? cells)
      : cells;
    // An active product that is not on the online store is still sold at the counter.
    Object.assign(cells, { name, description, category, status, published: status ? undefined : published });
    cells.sku = cells.sku?.replace(/^'/, "");
    return true;
  });
}

/** A variable or grouped product is not for sale itself, and its variations take their details from it. */
function fromWooCommerce(rows: ProductRow[], notes: string[]): ProductRow[] {
  const isParent = ({ cells }: ProductRow) => /\b(?:variable|grouped|agrupado)\b/i.test(cells.type ?? "");
  const parents = new Map<string | undefined, ProductRow>();
  for (const row of rows.filter(isParent)) {
    for (const key of [row.cells.id, `id:${row.cells.id}`, row.cells.sku]) if (key) parents.set(key, row);
  }
  const goods = rows.filter((row) => !isParent(row));
  const withVariations = new Set(goods.map(({ cells }) => parents.get(cells.parent)));
  const bare = rows.find(
    (row) =>
      /variable/i.test(row.cells.type ?? "") &&
      !withVariations.has(row) &&
      parents.get(row.cells.id ?? row.cells.sku) === row,
  );
  if (bare)
    notes.push(`Variable products whose variations are not in the file were left out, such as row ${bare.number}.`);
  for (const { cells } of goods) {
    cells.sku ??= cells.id;
    const parent = parents.get(cells.parent);
    // A simple product's attributes only describe it.
    if (!/^variat|^variaci/i.test(cells.type ?? "")) cells.options = undefined;
    if (!parent) continue;
    cells.name = cells.options || !cells.name ? parent.cells.name : cells.name;
    cells.category ??= parent.cells.category;
    cells.description ??= parent.cells.description;
    if (isWithdrawn(parent)) cells.published = "0";
  }
  return goods;
}

function stockOf(cells: Cells, has: (column: ProductColumn) => boolean): string | undefined {
  const stock = has("variant_stock") && cells.options ? cells.variant_stock : (cells.variant_stock ?? cells.stock);
  const isOversold = /^'?-\d+$/.test(stock ?? "");
  if (has("tracker") && !cells.tracker) return undefined;
  const isOnBackorder = oversells(cells.oversell) || /backorder/i.test(cells.availability ?? "");
  if (isOnBackorder && (isOversold || stock === "0")) return undefined;
  if (cells.availability === "0" || isNone(cells.availability)) return "0";
  // Variations that share their parent's stock have no count of their own.
  if (stock === "parent") return undefined;
  return isOversold && (cells.handle || cells.type) ? "0" : stock;
}

/** "Shirt - Red / M". An option that the name or an earlier option already says is not said again. */
function variantName(name: string, options: string[]): string {
  const whole = options.find((option) => fold(option).startsWith(fold(name)) && option.length > name.length);
  if (whole) return whole;
  const said = new Set(
    name
      .split(" - ")
      .slice(1)
      .flatMap((part) => part.split(", ")),
  );
  const parts = [...new Set(options.flatMap((option) => option.split(" / ")))].filter((part) => !said.has(part));
  return parts.length > 0 ? `${name} - ${parts.join(" / ").replaceAll("\\,", ",")}` : name;
}

/** A test for a row whose value a row with other options has too. */
function repeatsIn(rows: ProductRow[], pick: (cells: Cells) => string | undefined): (cells: Cells) => boolean {
  const firsts = new Map<string, string | undefined>();
  const repeated = new Set<string>();
  for (const { cells } of rows) {
    const key = skuKey(pick(cells) ?? "");
    if (key === "" || !cells.options) continue;
    if (!firsts.has(key)) firsts.set(key, cells.options);
    else if (firsts.get(key) !== cells.options) repeated.add(key);
  }
  return (cells) => repeated.has(skuKey(pick(cells) ?? ""));
}

/** A row of sums has a label for its only word. */
function isTotal({ cells }: ProductRow): boolean {
  const [label, ...others] = [cells.sku, cells.name, cells.category, cells.aliases, cells.unit].filter(Boolean);
  return label !== undefined && others.length === 0 && isTotalLabel(label);
}
