import { InputError } from "../input-error.ts";
import { decimalMarkOf, defaultCurrency } from "./amounts.ts";
import { consensus, flawIn, isBlank, isTotalLabel, quote, type Reading, readIdentifier } from "./cell.ts";
import { OVERFLOW, readCsv } from "./csv.ts";
import { skuKey, skuOf } from "./keys.ts";
import type { Product } from "./products.ts";
import { type ProductRow, readProduct } from "./read-product.ts";
import type { RecordFile } from "./staging.ts";
import { productHeadings } from "./vocabulary.ts";

const MAX_SKU_LENGTH = 64;
const DETAILS = ["stock", "aliases", "category", "unit", "description"] as const;

export interface ProductFile extends RecordFile<Product> {
  /** The optional columns that the file does not have. */
  lacks: string[];
}

/** Reads a products file, with `currency` for prices that name none. Throws `InputError` if it cannot be used at all. */
export function parseProducts(bytes: Uint8Array, currency: string): ProductFile {
  const fallback = defaultCurrency(currency);
  const table = readCsv(bytes, {
    headings: productHeadings,
    required: [["name"], ["price"]],
    amounts: ["price"],
    // A till's export often heads its names "Description".
    standIns: [["name", "description"]],
  });
  const rows = table.rows.filter((row) => !isTotal(row));
  if (rows.length === 0) throw new InputError("The file has headings but no products.");

  const lacks = DETAILS.filter((column) => !table.columns.includes(column));
  const file: ProductFile = { records: [], rejected: [], rejectedKeys: [], strayRows: new Set(), lacks };
  const groups = new Map<string, { sku: string; rows: ProductRow[] }>();
  for (const row of rows) {
    const sku = row.overflows ? { problem: `The product was not imported: ${OVERFLOW}` } : readSku(row);
    if ("problem" in sku) {
      file.strayRows.add(row.number);
      file.rejected.push({ row: row.number, reason: `${sku.problem}.` });
      continue;
    }
    const group = groups.get(skuKey(sku.value));
    if (group) group.rows.push(row);
    else groups.set(skuKey(sku.value), { sku: sku.value, rows: [row] });
  }

  const markOf = (column: "price" | "stock") =>
    consensus(
      rows.map(({ overflows, cells: { [column]: text } }) =>
        text && !overflows && !flawIn(text) ? decimalMarkOf(text) : undefined,
      ),
    );
  const [priceMark, stockMark] = [markOf("price"), markOf("stock")];
  const conventions = { fallback, priceMark: priceMark ?? stockMark, stockMark: stockMark ?? priceMark };

  for (const [key, { sku, rows: same }] of groups) {
    const results = same.map((row) => ({ row, result: readProduct(sku, row, conventions) }));
    const [first] = results;
    const rival = results.find(({ result }) => JSON.stringify(result) !== JSON.stringify(first?.result));
    if (first && !rival && "product" in first.result) {
      file.records.push(first.result.product);
      continue;
    }
    file.rejectedKeys.push(key);
    for (const { row, result } of results) {
      const other = (row === first?.row ? rival : first)?.row.number;
      const clash = `row ${other} has the same ${row.cells.sku ? "sku" : "name"} with other values; give each its own sku`;
      const why = "faults" in result ? result.faults.join(". ") : clash;
      file.rejected.push({ row: row.number, reason: `${quote(row.cells.name ?? sku)} was not imported: ${why}.` });
    }
  }
  file.rejected.sort((a, b) => a.row - b.row);
  return file;
}

function readSku({ cells: { sku = "", name = "" } }: ProductRow): Reading<string> {
  if (isBlank(sku)) {
    const flaw = flawIn(name);
    if (flaw) return { problem: `name ${quote(name)} ${flaw.problem}` };
    const value = isBlank(name) ? "" : skuOf(name);
    return value ? { value } : { problem: "name is missing" };
  }
  const tooLong = sku.length > MAX_SKU_LENGTH ? { problem: `is over ${MAX_SKU_LENGTH} characters` } : undefined;
  const read = flawIn(sku) ?? tooLong ?? readIdentifier(sku);
  return "problem" in read ? { problem: `sku ${quote(sku)} ${read.problem}` } : read;
}

/** A row of sums has a label for its only word. */
function isTotal({ cells }: ProductRow): boolean {
  const [label, ...others] = [cells.sku, cells.name, cells.category, cells.aliases, cells.unit].filter(Boolean);
  return label !== undefined && others.length === 0 && isTotalLabel(label);
}
