import { InputError } from "../input-error.ts";
import { decimalMarkOf, defaultCurrency } from "./amounts.ts";
import { consensus, flawIn, isBlank, isTotalLabel, quote, type Reading, readIdentifier } from "./cell.ts";
import { readCsv } from "./csv.ts";
import { dateOrderOf } from "./dates.ts";
import { bareOrderId, orderKey } from "./keys.ts";
import { type OrderRow, type ParsedOrder, readOrder } from "./read-order.ts";
import type { RecordFile } from "./staging.ts";
import { orderHeadings } from "./vocabulary.ts";

const MAX_ID_LENGTH = 64;

export type OrderFile = RecordFile<ParsedOrder>;

/** Reads an orders file, with `currency` for orders that name none. Throws `InputError` if it cannot be used at all. */
export function parseOrders(bytes: Uint8Array, currency: string): OrderFile {
  const fallback = defaultCurrency(currency);
  const rows = readCsv(bytes, {
    headings: orderHeadings,
    required: [["order_id"], ["item"], ["amount"], ["status"], ["customer_id", "email", "phone"]],
    amounts: ["amount"],
  }).rows.filter((row) => !isTotal(row));
  if (rows.length === 0) throw new InputError("The file has headings but no orders.");

  const file: OrderFile = { records: [], rejected: [], rejectedKeys: [], strayRows: new Set() };
  const groups = new Map<string, { id: string; lines: [OrderRow, ...OrderRow[]] }>();
  for (const row of rows) {
    const id = readOrderId(row.cells.order_id ?? "");
    if ("problem" in id || row.overflows) file.strayRows.add(row.number);
    if ("problem" in id) {
      file.rejected.push({ row: row.number, reason: `order_id ${id.problem}.` });
      continue;
    }
    const group = groups.get(orderKey(id.value));
    if (group) group.lines.push(row);
    else groups.set(orderKey(id.value), { id: id.value, lines: [row] });
  }

  const sound = rows.filter((row) => !row.overflows);
  const clues = <Clue>(column: keyof OrderRow["cells"], clueIn: (text: string) => Clue | undefined) =>
    sound.map(({ cells: { [column]: text } }) => (text && !flawIn(text) ? clueIn(text) : undefined));
  const conventions = {
    fallback,
    mark: consensus(clues("amount", decimalMarkOf)),
    dateOrder: consensus([...clues("created_at", dateOrderOf), ...clues("eta", dateOrderOf)]),
  };
  for (const [key, { id, lines }] of groups) {
    const result = readOrder(id, lines, conventions);
    if ("order" in result) {
      file.records.push(result.order);
      continue;
    }
    file.rejectedKeys.push(key);
    for (const [row, faults] of result.faults) {
      file.rejected.push({ row, reason: `Order ${id} was not imported: ${faults.join(". ")}.` });
    }
  }
  file.rejected.sort((a, b) => a.row - b.row);
  return file;
}

function readOrderId(text: string): Reading<string> {
  const read = flawIn(text) ?? readIdentifier(text);
  if ("problem" in read) return { problem: `${quote(text)} ${read.problem}` };
  const value = bareOrderId(read.value);
  if (isBlank(text) || value === "") return { problem: "is missing; every line of an order needs it" };
  return value.length > MAX_ID_LENGTH ? { problem: `${quote(text)} is over ${MAX_ID_LENGTH} characters` } : { value };
}

/** A row of sums has a label for its only word. One that has an order's id is a line of that order. */
function isTotal({ cells }: OrderRow): boolean {
  if (cells.status) return false;
  const [label, ...others] = [cells.order_id, cells.customer_id, cells.email, cells.item].filter(Boolean);
  return label !== undefined && others.length === 0 && isTotalLabel(label);
}
