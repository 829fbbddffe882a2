import { type DecimalMark, readAmount, readCurrency } from "./amounts.ts";
import { among, flawIn, fold, isBlank, quote, type Reading } from "./cell.ts";
import { type DateOrder, readDate } from "./dates.ts";
import type { ProductColumn as Column } from "./product-layout.ts";
import type { Product } from "./products.ts";
import { readQuantity } from "./quantities.ts";
import { type LaterPrices, pricesOf } from "./sales.ts";
import type { Row } from "./table.ts";
import { pieces, stockWords } from "./vocabulary.ts";

const MAX_NAME_LENGTH = 200;

export type ProductRow = Row<Column>;

export interface ParsedProduct extends Product {
  laterPrices?: LaterPrices;
}

/** What holds for the whole file. */
interface Conventions {
  fallback: string;
  priceMark: DecimalMark | undefined;
  stockMark: DecimalMark | undefined;
  dateOrder?: DateOrder;
  /** In which a sale begins and ends. */
  timeZone?: string;
}

const isPiece = among(pieces);
export const isNone = among(stockWords.none);
const isUncounted = among(stockWords.uncounted);
const asText = (value: string) => ({ value });

/** Makes a product of its row, or says all that is wrong with it. */
export function readProduct(
  sku: string,
  { cells }: ProductRow,
  { fallback, priceMark, stockMark, dateOrder, timeZone = "UTC" }: Conventions,
): { product: ParsedProduct } | { faults: string[] } {
  const faults: string[] = [];
  function cell<Value>(column: Column, read: (text: string) => Reading<Value>): Value | null {
    const text = cells[column] ?? "";
    if (isBlank(text)) {
      if (column === "name" || column === "price") faults.push(`${column} is missing`);
      return null;
    }
    const reading = flawIn(text) ?? read(text);
    if ("value" in reading) return reading.value;
    faults.push(`${column} ${quote(text)} ${reading.problem}`);
    return null;
  }

  const name = cell("name", readName);
  const stated = cell("currency", (text) => readCurrency(text, fallback));
  const readPrice = (text: string) => readAmount(text, { stated, fallback, mark: priceMark });
  const regular = cell("price", readPrice);
  const sale = cell("sale_price", readPrice);
  const dayIn = (column: Column) =>
    sale?.minor ? cell(column, (text) => readDate(text, dateOrder))?.slice(0, 10) : undefined;
  const [starts, ends] = [dayIn("sale_starts"), dayIn("sale_ends")];
  if (regular && sale?.minor && sale.currency !== regular.currency)
    faults.push(`sale_price is in ${sale.currency}, but price is in ${regular.currency}`);
  const unit = cell("unit", (text) => ({ value: isPiece(text) ? null : text.normalize("NFKC").replace(/\.$/, "") }));
  const details = {
    stock: cell("stock", (text) => readStock(text, unit, stockMark)),
    aliases: cell("aliases", readAliases) ?? [],
    category: cell("category", asText),
    description: cell("description", asText),
  };
  if (faults.length > 0 || name === null || regular === null) return { faults };
  const { minor, later } = pricesOf(regular.minor, { minor: sale?.minor ?? 0, starts, ends }, timeZone);
  return {
    product: { sku, name, price: { ...regular, minor }, unit, ...details, ...(later && { laterPrices: later }) },
  };
}

function readName(text: string): Reading<string> {
  return text.length > MAX_NAME_LENGTH ? { problem: `is over ${MAX_NAME_LENGTH} characters` } : { value: text };
}

function readStock(text: string, unit: string | null, mark: DecimalMark | undefined): Reading<number | null> {
  if (isNone(text)) return { value: 0 };
  if (isUncounted(text)) return { value: null };
  const [, number, word] = /^(.*\d) ?(\p{L}+)\.?$/u.exec(text) ?? [];
  const namesItsUnit = word !== undefined && (unit === null ? isPiece(word) : fold(word) === fold(unit));
  return readQuantity(namesItsUnit && number ? number : text, mark);
}

/** A comma between digits is a decimal mark, as in "coca 1,5". */
function readAliases(text: string): Reading<string[]> {
  const aliases = text.split(/[|;]|(?<!\d),|,(?!\d)/).map((alias) => alias.trim());
  return { value: [...new Set(aliases.filter(Boolean))] };
}
