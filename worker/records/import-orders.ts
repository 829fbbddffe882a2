import { isNull } from "drizzle-orm";
import type { ImportResult } from "../../shared/api/orders.ts";
import type { TenantDb } from "../db/database.ts";
import { orders } from "../db/schema/orders.ts";
import { orderKey } from "./keys.ts";
import { parseOrders } from "./parse-orders.ts";
import type { ParsedOrder } from "./read-order.ts";
import { storeRecords } from "./staging.ts";

/**
 * Adds or updates the file's good orders, all at once. `currency` serves for orders that name none. `replace` also
 * drops the imported orders that the file lacks. Throws `InputError` for a file that cannot be used.
 */
export async function importOrders(
  scope: TenantDb,
  usecase: string,
  bytes: Uint8Array,
  { replace, currency }: { replace: boolean; currency: string },
): Promise<ImportResult> {
  const destination = {
    table: orders,
    noun: "order",
    stamp: { usecase, listedAt: Date.now() },
    toRow,
    // An update must not make an old order the newest, unless the file is the whole list.
    kept: replace ? ["ticketId"] : ["ticketId", "listedAt", "position"],
    droppable: isNull(orders.ticketId),
  };
  return storeRecords(scope, parseOrders(bytes, currency), destination, replace);
}

function toRow({ total, row, ...order }: ParsedOrder): Partial<typeof orders.$inferSelect> {
  return { ...order, key: orderKey(order.id), amountMinor: total.minor, currency: total.currency, position: row };
}
