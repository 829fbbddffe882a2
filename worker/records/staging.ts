import { Buffer } from "node:buffer";
import { and, eq, exists, getTableColumns, inArray, lt, ne, or, type SQL, sql } from "drizzle-orm";
import { commit, type Statement, type TenantDb } from "../db/database.ts";
import { importParts } from "../db/schema/import-parts.ts";
import type { orders } from "../db/schema/orders.ts";
import type { products } from "../db/schema/products.ts";
import type { RecordFile } from "./record-file.ts";

/** Rows travel as JSON in one parameter a statement, since D1's 100 parameters would hold only five orders. */
const JSON_BYTES_PER_STATEMENT = 90_000;
/** About 3.6 MB a call, so the largest import takes some 30 of the 50 calls that an invocation may make. */
const STATEMENTS_PER_CALL = 40;
/** No import takes this long, so older parts are what a crash left. */
const ABANDONED_AFTER_MS = 15 * 60_000;

const IDENTITY = ["seq", "tenant", "usecase", "key"];

/** Where a file's records go. */
export interface Destination<Item> {
  table: typeof orders | typeof products;
  /** What one record is called. */
  noun: string;
  /** The columns that are the same for every row. */
  stamp: { usecase: string; listedAt?: number; countedAt?: number; demo?: 0 | 1 };
  /** The other columns. */
  toRow(record: Item): Record<string, unknown>;
  /** The columns that an update leaves as they are. */
  kept: string[];
  /** Selects the stored rows that a replacing import may drop. All, by default. */
  droppable?: SQL;
  /** What an update makes of a column, where that is not simply the new value. */
  merged?: Record<string, SQL>;
  /** More statements for the batch that ends the import. */
  alongside?: Statement[];
}

/**
 * Stages a file's good records, then adds or updates them all in one atomic batch. `dropping` also drops the records
 * that the file lacks, but never one that it rejected. A small file's only call is that batch.
 */
export async function storeRecords<Item>(
  scope: TenantDb,
  file: RecordFile<Item>,
  destination: Destination<Item>,
  dropping: boolean,
): Promise<void> {
  const { db, tenant } = scope;
  const { table, stamp, toRow, droppable, alongside = [] } = destination;
  const importId = crypto.randomUUID();
  const stagedAt = Date.now();
  const shared = new Map(Object.entries({ asOf: stagedAt, ...stamp, tenant, importId }));
  const own = Object.entries(getTableColumns(table)).filter(([name]) => !shared.has(name));
  const toTuple = (record: Item) => {
    const row = toRow(record);
    return own.map(([name, column]) => row[name] ?? column.default);
  };

  const ours = eq(importParts.importId, importId);
  const abandoned = lt(importParts.stagedAt, stagedAt - ABANDONED_AFTER_MS);
  const clearParts = db.delete(importParts).where(and(eq(importParts.tenant, tenant), or(ours, abandoned)));
  const inUsecase = and(eq(table.tenant, tenant), eq(table.usecase, stamp.usecase));
  const eachOf = (keys: string[]) =>
    Array.from(jsonArrays(keys, String), (json) =>
      and(inUsecase, inArray(table.key, sql`(select value from json_each(${json}))`)),
    );
  // A batch that is sent again after it took effect finds no parts, and so drops nothing.
  const isStaged = exists(
    db
      .select({ part: importParts.part })
      .from(importParts)
      .where(and(eq(importParts.tenant, tenant), ours)),
  );
  const dropOthers = () => [
    ...eachOf(file.rejectedKeys).map((named) => db.update(table).set({ importId }).where(named)),
    db.delete(table).where(and(inUsecase, ne(table.importId, importId), droppable, isStaged)),
  ];

  try {
    let pending: Statement[] = [];
    let part = 0;
    for (const tuples of jsonArrays(file.records, toTuple)) {
      if (pending.length === STATEMENTS_PER_CALL) {
        await commit(scope, pending);
        pending = [];
      }
      pending.push(
        db.insert(importParts).values({ tenant, importId, part: part++, tuples, stagedAt }).onConflictDoNothing(),
      );
    }
    await commit(scope, [
      ...pending,
      ...eachOf(file.withdrawnKeys).map((named) => db.delete(table).where(named)),
      upsert(scope, destination, importId, (name) =>
        shared.has(name)
          ? sql`${shared.get(name)}`
          : sql.raw(`tuple.value ->> ${own.findIndex(([each]) => each === name)}`),
      ),
      ...(dropping ? dropOthers() : []),
      ...alongside,
      clearParts,
    ]);
  } catch (error) {
    // If this fails too, a later import clears them.
    await Promise.allSettled([commit(scope, [clearParts])]);
    throw error;
  }
}

function upsert<Item>(
  { db, tenant }: TenantDb,
  { table, stamp, kept, merged }: Destination<Item>,
  importId: string,
  valueFor: (column: string) => SQL,
): Statement {
  const columns = Object.entries(getTableColumns(table));
  const changes = columns
    .filter(([key]) => !IDENTITY.includes(key))
    .map(([key, column]) => {
      const fresh = sql`excluded.${sql.identifier(column.name)}`;
      // Nothing of a demo record lives on in the real one that takes its id.
      return [key, kept.includes(key) ? sql`iif(${table.demo}, ${fresh}, ${column})` : fresh];
    });
  const set = { ...Object.fromEntries(changes), ...merged };
  // Nor does a demo record ever overwrite a real one.
  const setWhere = stamp.demo ? sql`${table.demo}` : undefined;
  const values = columns.map(([name]) => valueFor(name));
  return db
    .insert(table)
    .select(
      sql`select ${sql.join(values, sql`, `)} from ${importParts} cross join json_each(${importParts.tuples}) as tuple
        where ${importParts.tenant} = ${tenant} and ${importParts.importId} = ${importId}`,
    )
    .onConflictDoUpdate({ target: [table.tenant, table.usecase, table.key], set, setWhere });
}

export function* jsonArrays<Item>(items: Item[], toJson: (item: Item) => unknown): Generator<string> {
  let pending: string[] = [];
  let bytes = 0;
  for (const item of items) {
    const json = JSON.stringify(toJson(item));
    const size = Buffer.byteLength(json) + 1;
    if (pending.length > 0 && bytes + size > JSON_BYTES_PER_STATEMENT) {
      yield `[${pending.join(",")}]`;
      pending = [];
      bytes = 0;
    }
    pending.push(json);
    bytes += size;
  }
  if (pending.length > 0) yield `[${pending.join(",")}]`;
}
