import type { Money } from "../guards/facts.ts";
import { type DecimalMark, readAmount, readCurrency } from "./amounts.ts";
import { flawIn, isBlank, quote, type Reading, readCount, readIdentifier, readLink } from "./cell.ts";
import { type DateOrder, readDate } from "./dates.ts";
import { emailKey } from "./keys.ts";
import type { Order } from "./orders.ts";
import { readPhone, writtenPhone } from "./phones.ts";
import { readQuantity } from "./quantities.ts";
import { readStatus } from "./statuses.ts";
import { OVERFLOW, type Row } from "./table.ts";
import type { orderHeadings } from "./vocabulary.ts";

const MAX_LINES = 400;
const MAX_CHARGES = 100;

export type Column = keyof typeof orderHeadings;
export type OrderRow = Row<Column>;

/** An order with its owner and its first row. Here `created_at` still has its time of day. */
export interface ParsedOrder extends Order {
  customerId: string | null;
  email: string | null;
  phone: string | null;
  writtenPhone: string | null;
  row: number;
}

/** What holds for the whole file. */
export interface Conventions {
  fallback: string;
  mark: DecimalMark | undefined;
  dateOrder: DateOrder | undefined;
  /** Of phones that have no country code. */
  country?: string;
  /** False for an export that names no customers. */
  needsOwner?: boolean;
  /** The file has no order totals, only `line_total`s; or its `amount` has a heading that could mean either. */
  totals?: "lines" | "unclear" | undefined;
}

/** Makes one order of its rows, or says by row number all that is wrong with them. */
export function readOrder(
  id: string,
  rows: [OrderRow, ...OrderRow[]],
  { fallback, mark, dateOrder, country, needsOwner = true, totals }: Conventions,
): { order: ParsedOrder; isSummed: boolean } | { faults: Map<number, string[]> } {
  const [first] = rows;
  const faults = new Map<number, string[]>();
  const fault = ({ number }: OrderRow, text: string) => faults.set(number, [...new Set(faults.get(number)).add(text)]);
  const filled = (row: OrderRow, column: Column) => !isBlank(row.cells[column] ?? "");

  if (rows.length > MAX_LINES) fault(first, `it has ${rows.length} lines, and the limit is ${MAX_LINES}`);
  for (const row of rows) {
    if (row.overflows) fault(row, OVERFLOW);
  }
  if (faults.size > 0) return { faults };

  function cell<Value>(row: OrderRow, column: Column, read: (text: string) => Reading<Value>): Value | null {
    const text = row.cells[column] ?? "";
    if (isBlank(text)) return null;
    const reading = flawIn(text) ?? read(text);
    if ("value" in reading) return reading.value;
    fault(row, `${column} ${quote(text)} ${reading.problem}`);
    return null;
  }

  /** A column that describes the whole order: any line may give it, and those that do must agree. */
  function whole<Value>(column: Column, read: (text: string) => Reading<Value | null>): Value | null {
    let found: { value: Value; row: OrderRow } | undefined;
    for (const row of rows) {
      const value = cell(row, column, read);
      if (value === null) continue;
      found ??= { value, row };
      if (found.row === row || JSON.stringify(value) === JSON.stringify(found.value)) continue;
      const [here, there] = [row, found.row].map(({ cells }) => quote(cells[column] ?? ""));
      fault(row, `${column} is ${here} here but ${there} in row ${found.row.number}; an order has one ${column}`);
    }
    return found?.value ?? null;
  }

  const customerId = whole("customer_id", readIdentifier);
  const countries = [rows.find(({ cells }) => cells.country)?.cells.country, country];
  const contacts = { email: readEmail, phone: (text: string) => readPhone(text, countries) };
  const canRead = (column: keyof typeof contacts) =>
    rows.some(({ cells: { [column]: text } }) => text && !flawIn(text) && "value" in contacts[column](text));
  // A malformed email or phone is left out, as long as the customer has another way to the order.
  const contact = (column: keyof typeof contacts) =>
    whole(column, (text) => {
      const reading = contacts[column](text);
      return "problem" in reading && (customerId !== null || canRead("email") || canRead("phone"))
        ? { value: null }
        : reading;
    });
  const stated = whole("currency", (text) => readCurrency(text, fallback));
  const readMoney = (text = "") => readAmount(text, { stated, fallback, mark });
  const lines = rows.map((row) => ({
    item: cell(row, "item", (value) => ({ value })) ?? "",
    quantity: cell(row, "quantity", (text) => readOrdered(text, mark)) ?? 1,
  }));
  const isLineTotal = ({ cells }: OrderRow, at: number) => {
    const [amount, price] = [readMoney(cells.amount), readMoney(cells.unit_price)];
    if ("problem" in amount || "problem" in price) return false;
    return Math.abs(amount.value.minor - price.value.minor * (lines[at]?.quantity ?? 1)) < 1;
  };
  function sum(column: Column): Money {
    const amounts = rows.flatMap((row) => cell(row, column, readMoney) ?? []);
    const currency = amounts[0]?.currency ?? fallback;
    for (const row of rows) if (!filled(row, column)) fault(row, `${column} is missing`);
    if (amounts.some((amount) => amount.currency !== currency)) fault(first, "its lines are in different currencies");
    return { minor: amounts.reduce((sum, { minor }) => sum + minor, 0), currency };
  }
  const isSummed = totals === "lines" || (totals === "unclear" && rows.length > 1 && rows.every(isLineTotal));
  const total = isSummed ? sum(totals === "lines" ? "line_total" : "amount") : whole("amount", readMoney);
  const status = whole("status", readStatus);
  const phone = contact("phone");
  const details = {
    email: contact("email"),
    phone,
    writtenPhone: phone && writtenPhone(rows.find((row) => filled(row, "phone"))?.cells.phone ?? "", phone),
    charge_count: whole("charge_count", (text) => readCount(text, 0, MAX_CHARGES)) ?? 1,
    created_at: whole("created_at", (text) => readDate(text, dateOrder)),
    carrier: whole("carrier", (value) => ({ value })),
    tracking_url: whole("tracking_url", readLink),
    eta: whole("eta", (text) => readDate(text, dateOrder))?.slice(0, 10) ?? null,
    lines,
  };

  const given = (...columns: Column[]) => rows.some((row) => columns.some((column) => filled(row, column)));
  for (const row of rows) if (!filled(row, "item")) fault(row, "item is missing");
  if (!isSummed && !given("amount")) fault(first, "amount is missing");
  if (!given("status")) fault(first, "status is missing");
  if (needsOwner && !given("customer_id", "email", "phone")) fault(first, "it needs a customer_id, email or phone");
  if (faults.size > 0 || total === null || status === null) return { faults };
  return { order: { id, customerId, status, total, ...details, row: first.number }, isSummed };
}

/** Goods that are sold by weight have fractions. */
function readOrdered(text: string, mark: DecimalMark | undefined): Reading<number> {
  const read = readQuantity(text, mark);
  return "value" in read && read.value === 0 ? { problem: "is not above 0" } : read;
}

function readEmail(text: string): Reading<string> {
  const value = emailKey(text);
  return value ? { value } : { problem: "is not an email address" };
}
