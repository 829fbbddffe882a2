import { and, desc, eq, gt, isNull, type SQL } from "drizzle-orm";
import { unionAll } from "drizzle-orm/sqlite-core";
import type { Page, PageQuery } from "../../shared/api/fields.ts";
import type { OrderRecord } from "../../shared/api/orders.ts";
import type { TenantDb } from "../db/database.ts";
import { keyAfter, toKeyedPage } from "../db/paging.ts";
import { orders } from "../db/schema/orders.ts";
import { emailKey, orderKey, phoneKey } from "./keys.ts";
import type { Order, Orders } from "./orders.ts";

const MAX_LISTED = 100;

type StoredOrder = typeof orders.$inferSelect;

/**
 * The imported and placed orders of one customer, and none for `null`. An order with no customer id belongs to the customer
 * whose id is its email or phone. Each method is one indexed D1 call.
 */
export function customerOrders({ db, tenant }: TenantDb, usecase: string, customerId: string | null): Orders {
  if (customerId === null) return { find: async () => null, list: async () => [] };

  const contact = emailKey(customerId) ?? phoneKey(customerId) ?? "";
  const contactColumn = contact.includes("@") ? orders.email : orders.phone;
  const select = (...conditions: (SQL | undefined)[]) =>
    db
      .select()
      .from(orders)
      .where(and(eq(orders.tenant, tenant), eq(orders.usecase, usecase), ...conditions));
  // With an OR in place of the union, SQLite scans the whole use-case.
  const owned = (condition?: SQL) =>
    unionAll(
      select(eq(orders.customerId, customerId), condition),
      select(isNull(orders.customerId), eq(contactColumn, contact), condition),
    );

  return {
    async find(id) {
      const [row] = await owned(eq(orders.key, orderKey(id)));
      return row ? toOrder(row) : null;
    },
    async list() {
      const rows = await owned()
        .orderBy(desc(orders.createdAt), desc(orders.listedAt), desc(orders.position))
        .limit(MAX_LISTED);
      return rows.map(toOrder);
    },
  };
}

/** Every customer's orders in a use-case, by id, for its owner. */
export async function listOrders(
  { db, tenant }: TenantDb,
  usecase: string,
  { limit, cursor }: PageQuery,
): Promise<Page<OrderRecord>> {
  const rows = await db
    .select()
    .from(orders)
    .where(and(eq(orders.tenant, tenant), eq(orders.usecase, usecase), gt(orders.key, keyAfter(cursor))))
    .orderBy(orders.key)
    .limit(limit + 1);
  return toKeyedPage(rows, limit, toRecord);
}

function toOrder(row: StoredOrder): Order {
  const { id, status, chargeCount, lines, carrier, trackingUrl, eta } = row;
  const total = { minor: row.amountMinor, currency: row.currency };
  return { id, status, total, chargeCount, lines, createdAt: createdOn(row), carrier, trackingUrl, eta };
}

function toRecord(row: StoredOrder): OrderRecord {
  return {
    order_id: row.id,
    customer_id: row.customerId,
    email: row.email,
    phone: row.phone,
    status: row.status,
    amount_minor: row.amountMinor,
    currency: row.currency,
    charge_count: row.chargeCount,
    lines: row.lines,
    created_at: createdOn(row),
    carrier: row.carrier,
    tracking_url: row.trackingUrl,
    eta: row.eta,
  };
}

const createdOn = ({ createdAt }: StoredOrder) => createdAt?.slice(0, 10) ?? null;
