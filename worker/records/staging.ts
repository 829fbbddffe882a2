import { Buffer } from "node:buffer";
import { and, eq, getTableColumns, inArray, ne, type SQL, sql } from "drizzle-orm";
import type { ImportResult } from "../../shared/api/orders.ts";
import { commit, type Statement, type TenantDb } from "../db/database.ts";
import type { orders } from "../db/schema/orders.ts";
import type { products } from "../db/schema/products.ts";

/** Rows travel as JSON in one parameter a statement, since D1's 100 parameters would hold only five orders. */
const JSON_BYTES_PER_STATEMENT = 90_000;

const IDENTITY = ["seq", "tenant", "usecase", "key"];

/** A file that has been read. */
export interface RecordFile<Item> {
  records: Item[];
  rejected: ImportResult["rejected"];
  /** The keys of the records that the file has but that were rejected. */
  rejectedKeys: string[];
  /** The rejected rows that could belong to any record. */
  strayRows: Set<number>;
}

/** Where a file's records go. */
interface Destination<Item> {
  table: typeof orders | typeof products;
  /** What one record is called. */
  noun: string;
  /** The columns that are the same for every row. */
  stamp: { usecase: string; listedAt?: number; countedAt?: number };
  /** The other columns. */
  toRow(record: Item): Record<string, unknown>;
  /** The columns that an update leaves as they are. */
  kept: string[];
  /** Selects the stored rows that a replacing import may drop. All, by default. */
  droppable?: SQL;
}

/**
 * Adds or updates a file's good records in one atomic batch. `replace` also drops the records that the file lacks,
 * but never one that a rejected row may stand for.
 */
export async function storeRecords<Item>(
  scope: TenantDb,
  file: RecordFile<Item>,
  destination: Destination<Item>,
  replace: boolean,
): Promise<ImportResult> {
  if (file.records.length === 0) return { imported: 0, rejected: file.rejected };

  const importId = crypto.randomUUID();
  const dropping = replace && file.strayRows.size === 0;
  await commit(scope, [
    ...upserts(scope, destination, importId, file.records),
    ...(dropping ? dropOthers(scope, destination, importId, file.rejectedKeys) : []),
  ]);

  const { noun } = destination;
  const rejected = file.rejected.map(({ row, reason }) =>
    replace && file.strayRows.has(row)
      ? { row, reason: `${reason} This row could be any ${noun}, so no stored ${noun} was dropped.` }
      : { row, reason },
  );
  return { imported: file.records.length, rejected };
}

function upserts<Item>(
  { db, tenant }: TenantDb,
  { table, stamp, toRow, kept }: Destination<Item>,
  importId: string,
  records: Item[],
): Statement[] {
  const columns = Object.entries(getTableColumns(table));
  const shared = new Map(Object.entries({ demo: 0, asOf: Date.now(), ...stamp, tenant, importId }));
  const own = columns.map(([name]) => name).filter((name) => !shared.has(name));
  const selection = columns.map(([name]) =>
    shared.has(name) ? sql`${shared.get(name)}` : sql.raw(`value ->> ${own.indexOf(name)}`),
  );
  const changing = columns.filter(([name]) => !IDENTITY.includes(name) && !kept.includes(name));
  const set = Object.fromEntries(changing.map(([key, { name }]) => [key, sql`excluded.${sql.identifier(name)}`]));

  const toTuple = (record: Item) => {
    const row = toRow(record);
    return own.map((name) => row[name]);
  };
  // Without a WHERE, SQLite would read the ON of the upsert as a join's.
  return jsonArrays(records, toTuple).map((json) =>
    db
      .insert(table)
      .select(sql`select ${sql.join(selection, sql`, `)} from json_each(${json}) where true`)
      .onConflictDoUpdate({ target: [table.tenant, table.usecase, table.key], set }),
  );
}

function dropOthers<Item>(
  { db, tenant }: TenantDb,
  { table, stamp, droppable }: Destination<Item>,
  importId: string,
  keptKeys: string[],
): Statement[] {
  const inUsecase = and(eq(table.tenant, tenant), eq(table.usecase, stamp.usecase));
  return [
    ...jsonArrays(keptKeys, String).map((json) =>
      db
        .update(table)
        .set({ importId })
        .where(and(inUsecase, inArray(table.key, sql`(select value from json_each(${json}))`))),
    ),
    db.delete(table).where(and(inUsecase, ne(table.importId, importId), droppable)),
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
