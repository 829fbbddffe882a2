import type { ImportResult } from "../../shared/api/orders.ts";
import { InputError } from "../input-error.ts";
import { orderHeadings, totalLabels } from "../locales/en/records.ts";
import { decimalMarkOf, isCurrency } from "./amounts.ts";
import { consensus, flawIn, fold, isBlank, quote, type Reading, readIdentifier } from "./cell.ts";
import { readCsv } from "./csv.ts";
import { dateOrderOf } from "./dates.ts";
import { bareOrderId, orderKey } from "./keys.ts";
import { type OrderRow, type ParsedOrder, readOrder } from "./read-order.ts";

/** The largest orders file that is read: 8 MiB. */
export const MAX_ORDER_FILE_BYTES = 8 * 1024 * 1024;

const MAX_ID_LENGTH = 64;

export interface OrderFile {
  orders: ParsedOrder[];
  rejected: ImportResult["rejected"];
  /** The keys of the orders that the file has but that were rejected. */
  rejectedKeys: string[];
  /** The rejected rows that could belong to any order. */
  strayRows: Set<number>;
}

/** Reads an orders file, with `currency` for orders that name none. Throws `InputError` if it cannot be used at all. */
export function parseOrders(bytes: Uint8Array, currency: string): OrderFile {
  if (bytes.length > MAX_ORDER_FILE_BYTES) {
    throw new InputError(`The file is over ${MAX_ORDER_FILE_BYTES / 2 ** 20} MiB. Split it and import each part.`);
  }
  const fallback = currency.toUpperCase();
  if (!isCurrency(fallback)) throw new InputError(`The currency ${quote(currency)} is not a code such as USD.`);
  const rows = readCsv(bytes, {
    headings: orderHeadings,
    required: [["order_id"], ["item"], ["amount"], ["status"], ["customer_id", "email", "phone"]],
    amounts: ["amount"],
  }).filter((row) => !isTotal(row));
  if (rows.length === 0) throw new InputError("The file has headings but no orders.");

  const file: OrderFile = { orders: [], rejected: [], rejectedKeys: [], strayRows: new Set() };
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
      file.orders.push(result.order);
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
  return label !== undefined && others.length === 0 && totalLabels.some((total) => fold(total) === fold(label));
}
