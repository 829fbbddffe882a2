import { z } from "zod";
import { among, isBlank, isTotalLabel, quote } from "./cell.ts";
import { isVague, WOO_ANALYTICS } from "./order-layout.ts";
import type { Column, OrderRow } from "./read-order.ts";
import { isKnownStatus, readStatus } from "./statuses.ts";
import type { Table } from "./table.ts";

/** WooCommerce's abandoned checkouts and deleted orders. */
const isNoOrder = among(["checkout-draft", "auto-draft", "trash"].flatMap((status) => [status, `wc-${status}`]));
const isPartial = among(["partial", "partially fulfilled"]);
const isRestocked = among(["restocked"]);

const LINE_COLUMNS = ["item", "quantity", "unit_price", "line_total"];

const PackedLines = z.array(z.object({ name: z.string(), quantity: z.union([z.number(), z.string()]).optional() }));

/** Turns what shops' exports have into Porch's own columns, with a row for each line of an order. */
export function orderRows(table: Table<Column>): OrderRow[] {
  const { rows, has, reading, notes } = table;
  checkStatuses(table);
  const continued = reading.format === "json" ? undefined : fillContinuations(rows);
  if (continued)
    notes.push(`Rows with an item but no order id, such as row ${continued}, were read as lines of the order above.`);
  return rows.flatMap((row) => {
    const { cells } = row;
    if (isNoOrder(cells.status)) return [];
    if (reading.export === WOO_ANALYTICS) {
      // A refund has a row of its own, and a refunded order's total is followed by what is left of it.
      if (/^\D*-/.test(cells.amount ?? "") || (!cells.items && !cells.item)) return [];
      cells.amount = cells.amount?.replace(/^(\D*\d[\d.,]*(?: ?\p{Sc}(?= ))?) \D*\d+[.,]\d.*$/u, "$1");
    }
    // WooCommerce gives every guest the id 0.
    if (cells.customer_id === "0") cells.customer_id = undefined;
    // A parcel may go to another country than the bill, so each phone keeps to its own.
    if (isBlank(cells.phone ?? "") && cells.shipping_phone) {
      cells.phone = cells.shipping_phone;
      cells.country = cells.shipping_country ?? cells.country;
    }
    if (cells.shipping_country) cells.country ??= cells.shipping_country;
    if (!has("status")) cells.status = has("fulfillment_status") ? statusOf(cells) : cells.payment_status;
    if (isTotal(row)) return [];
    // A column of "Items" may only count them.
    if (cells.item || !cells.items || /^\d{1,3}$/.test(cells.items)) return [row];
    const lines = cells.items.split("\n").flatMap(unpacked);
    // The first of them carries the row's total.
    return lines.map((line, at) => ({
      ...row,
      cells: {
        ...(at === 0 ? cells : { order_id: cells.order_id, line_total: cells.line_total && "0" }),
        ...(lines.length === 1 ? { quantity: cells.quantity } : { quantity: undefined }),
        ...line,
        items: undefined,
      },
    }));
  });
}

/** A column headed "State" that has no known status may be an address's. */
function checkStatuses({ rows, has, isGuessed, ignore, reading, notes }: Table<Column>): void {
  const heading = reading.mapping.status ?? "";
  if (!isGuessed("status") || !isVague("status")(heading) || rows.some(({ cells }) => isKnownStatus(cells.status)))
    return;
  const doubt = `${quote(heading)} has no usual word for a status`;
  if (has("fulfillment_status") || has("payment_status")) {
    ignore("status");
    notes.push(`${doubt}, so it was not read. --map changes that.`);
  } else notes.push(`${doubt}. Check that it is the order's, since customers are told it as it is written.`);
}

/** Some exports give the id on an order's first line only. Returns the first row that was given the id above it. */
function fillContinuations(rows: OrderRow[]): number | undefined {
  let first: number | undefined;
  for (const [at, { number, cells }] of rows.entries()) {
    const above = rows[at - 1];
    const isOnlyLine = cells.item && Object.keys(cells).every((column) => LINE_COLUMNS.includes(column));
    if (!isOnlyLine || above?.number !== number - 1 || !above.cells.order_id || isTotal({ cells })) continue;
    cells.order_id = above.cells.order_id;
    first ??= number;
  }
  return first;
}

/** One status for an export that, like Shopify's, tells payment, fulfilment and cancellation apart. */
function statusOf({ payment_status, fulfillment_status, cancelled_at }: OrderRow["cells"]): string | undefined {
  const read = readStatus(payment_status ?? "");
  const payment = "value" in read ? read.value : undefined;
  if (payment === "refunded") return payment;
  if (payment === "cancelled" || !isBlank(cancelled_at ?? "") || isRestocked(fulfillment_status)) return "cancelled";
  if (isPartial(fulfillment_status)) return "partially shipped";
  if (!isBlank(fulfillment_status ?? "")) return fulfillment_status;
  return payment && "processing";
}

/** The lines in one cell: `2× Mug, 1× Lid`, `name:Mug|quantity:2;name:Lid|quantity:1`, or a JSON list. */
function unpacked(text: string): { item: string; quantity?: string }[] {
  if (text.startsWith("[{")) {
    const lines = PackedLines.safeParse(parsed(text)).data;
    if (lines) return lines.map(({ name, quantity = 1 }) => ({ item: name, quantity: String(quantity) }));
  }
  if (/(?:^|\|)name:.*\|/.test(text)) {
    return text.split(/;(?=(?:id|name):)/).map((line) => ({
      item: /(?:^|\|)name:([^|]*)/.exec(line)?.[1] ?? "",
      quantity: /\|quantity:([^|;]*)/.exec(line)?.[1],
    }));
  }
  if (!/^\d+ ?[×x] /.test(text)) return [{ item: text }];
  return text.split(/[,;] ?(?=\d+ ?[×x] )/).map((line) => {
    const [, quantity, item = ""] = /^(\d+) ?[×x] (.*)$/.exec(line) ?? [];
    return { item, quantity };
  });
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}

/** A row of sums has a label for its only word, or only sums. One that has an order's id is a line of that order. */
function isTotal({ cells }: Pick<OrderRow, "cells">): boolean {
  const words = [
    cells.order_id,
    cells.customer_id,
    cells.email,
    cells.phone,
    cells.item,
    cells.items,
    cells.status,
    cells.created_at,
  ];
  const [label, ...others] = words.filter(Boolean);
  return (
    others.length === 0 &&
    (label === undefined || isTotalLabel(label) || (label !== cells.item && isTotalLabel(label.split(" ")[0])))
  );
}
