import { Buffer } from "node:buffer";
import { and, eq, getTableColumns, inArray, ne, sql } from "drizzle-orm";
import type { ImportResult } from "../../shared/api/orders.ts";
import { commit, type Statement, type TenantDb } from "../db/database.ts";
import { orders } from "../db/schema/orders.ts";
import { orderKey } from "./keys.ts";
import { parseOrders } from "./parse-orders.ts";
import type { ParsedOrder } from "./read-order.ts";

export { MAX_ORDER_FILE_BYTES } from "./parse-orders.ts";

/** Rows travel as JSON in one parameter a statement, since D1's 100 parameters would hold only five orders. */
const JSON_BYTES_PER_STATEMENT = 90_000;

const COLUMNS = Object.entries(getTableColumns(orders));
const IDENTITY = ["tenant", "usecase", "key"];
const RANK = ["listedAt", "position"];

/**
 * Adds or updates the file's good orders in one atomic batch. `currency` serves for orders that name none.
 * `replace` also drops the orders that the file lacks, but never one that a rejected row may stand for.
 * Throws `InputError` for a file that cannot be used.
 */
export async function importOrders(
  scope: TenantDb,
  usecase: string,
  bytes: Uint8Array,
  { replace, currency }: { replace: boolean; currency: string },
): Promise<ImportResult> {
  const file = parseOrders(bytes, currency);
  if (file.orders.length === 0) return { imported: 0, rejected: file.rejected };

  const stamp = { tenant: scope.tenant, usecase, importId: crypto.randomUUID(), listedAt: Date.now() };
  const dropping = replace && file.strayRows.size === 0;
  await commit(scope, [
    ...upserts(scope, stamp, file.orders, replace),
    ...(dropping ? dropOthers(scope, stamp, file.rejectedKeys) : []),
  ]);

  const rejected = file.rejected.map(({ row, reason }) =>
    replace && file.strayRows.has(row)
      ? { row, reason: `${reason} This row could be any order, so no stored order was dropped.` }
      : { row, reason },
  );
  return { imported: file.orders.length, rejected };
}

/** The columns that are the same for every row of an import. */
type Stamp = Pick<typeof orders.$inferSelect, "tenant" | "usecase" | "importId" | "listedAt">;

function upserts({ db }: TenantDb, stamp: Stamp, parsed: ParsedOrder[], replace: boolean): Statement[] {
  const shared = new Map(Object.entries(stamp));
  const own = COLUMNS.map(([name]) => name).filter((name) => !shared.has(name));
  const selection = COLUMNS.map(([name]) =>
    shared.has(name) ? sql`${shared.get(name)}` : sql.raw(`value ->> ${own.indexOf(name)}`),
  );
  // An update must not make an old order the newest, unless the file is the whole list.
  const changing = COLUMNS.filter(([name]) => !IDENTITY.includes(name) && (replace || !RANK.includes(name)));
  const set = Object.fromEntries(changing.map(([key, { name }]) => [key, sql`excluded.${sql.identifier(name)}`]));

  const toTuple = (order: ParsedOrder) => {
    const row: Record<string, unknown> = toRow(order);
    return own.map((name) => row[name]);
  };
  // Without a WHERE, SQLite would read the ON of the upsert as a join's.
  return jsonArrays(parsed, toTuple).map((json) =>
    db
      .insert(orders)
      .select(sql`select ${sql.join(selection, sql`, `)} from json_each(${json}) where true`)
      .onConflictDoUpdate({ target: [orders.tenant, orders.usecase, orders.key], set }),
  );
}

function toRow({ total, row, ...order }: ParsedOrder): Omit<typeof orders.$inferSelect, keyof Stamp> {
  return { ...order, key: orderKey(order.id), amountMinor: total.minor, currency: total.currency, position: row };
}

function dropOthers({ db }: TenantDb, { tenant, usecase, importId }: Stamp, keptKeys: string[]): Statement[] {
  const inUsecase = and(eq(orders.tenant, tenant), eq(orders.usecase, usecase));
  return [
    ...jsonArrays(keptKeys, String).map((json) =>
      db
        .update(orders)
        .set({ importId })
        .where(and(inUsecase, inArray(orders.key, sql`(select value from json_each(${json}))`))),
    ),
    db.delete(orders).where(and(inUsecase, ne(orders.importId, importId))),
  ];
}

function jsonArrays<Item>(items: Item[], toJson: (item: Item) => unknown): string[] {
  const arrays: string[] = [];
  let pending: string[] = [];
  let bytes = 0;
  const flush = () => {
    if (pending.length > 0) arrays.push(`[${pending.join(",")}]`);
    pending = [];
    bytes = 0;
  };
  for (const item of items) {
    const json = JSON.stringify(toJson(item));
    const size = Buffer.byteLength(json) + 1;
    if (bytes + size > JSON_BYTES_PER_STATEMENT) flush();
    pending.push(json);
    bytes += size;
  }
  flush();
  return arrays;
}
