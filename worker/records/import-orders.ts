import { isNull } from "drizzle-orm";
import type { ImportResult } from "../../shared/api/orders.ts";
import type { TenantDb } from "../db/database.ts";
import { orders } from "../db/schema/orders.ts";
import { type ImportOptions, importFile } from "./import-file.ts";
import { orderKey } from "./keys.ts";
import { parseOrders } from "./parse-orders.ts";
import type { ParsedOrder } from "./read-order.ts";
import { openFile } from "./sheets/open.ts";
import { toOrderRecord } from "./stored-orders.ts";

/**
 * Adds or updates the file's good orders, all at once. `replace` also drops the imported orders that the file lacks.
 * Throws `InputError` for a file that cannot be used.
 */
export async function importOrders(
  scope: TenantDb,
  usecase: string,
  bytes: Uint8Array,
  options: ImportOptions,
): Promise<ImportResult> {
  const file = parseOrders(await openFile(bytes), options);
  const destination = {
    table: orders,
    noun: "order",
    stamp: { usecase, listedAt: Date.now() },
    toRow,
    // An update must not make an old order the newest, unless the file is the whole list.
    kept: ["ticketId", ...file.lacks, ...(options.replace ? [] : ["listedAt", "position"])],
    droppable: isNull(orders.ticketId),
  };
  return importFile(scope, file, destination, options, (order) => toOrderRecord(toRow(order)));
}

function toRow({ total, row, ...order }: ParsedOrder) {
  return {
    ...order,
    key: orderKey(order.id),
    amountMinor: total.minor,
    currency: total.currency,
    position: row,
  } satisfies Partial<typeof orders.$inferSelect>;
}
