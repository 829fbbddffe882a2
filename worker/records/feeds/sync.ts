import { and, eq, inArray, sql } from "drizzle-orm";
import { commit, type TenantDb } from "../../db/database.ts";
import { products } from "../../db/schema/products.ts";
import { digest } from "../../ids.ts";
import { InputError } from "../../input-error.ts";
import { recordKnownAt, stockKnownAt } from "../age.ts";
import type { RecordFile } from "../record-file.ts";
import { type Destination, jsonArrays, storeRecords } from "../staging.ts";
import { feedStore, type Schedule } from "./store.ts";

/** One fetch of a feed. */
export interface FeedRun {
  schedule: Schedule;
  /** How many records the last good fetch had. It is 0 when the owner has just asked for this one. */
  lastRecords: number;
  endsMidRow?: boolean;
}

/** A count that the sheet has not changed is not news, and must not undo the sales made since. */
const unlessSameCount = (column: string) =>
  sql.raw(
    `iif(products.feed_stock = excluded.feed_stock and not products.demo, products.${column}, excluded.${column})`,
  );
const STOCK = { stock: unlessSameCount("stock"), countedAt: unlessSameCount("counted_at") };

/** Nobody watches a scheduled import, so a file that looks wrong changes nothing at all. */
function refuseIfDoubtful(
  { records, rejected, rejectedKeys, strayRows }: RecordFile<unknown>,
  { lastRecords, endsMidRow }: FeedRun,
) {
  const [first] = rejected;
  if (first && rejectedKeys.length + strayRows.size > records.length)
    throw new InputError(`Most of the file was rejected, so nothing changed. Row ${first.row}: ${first.reason}`);
  if (records.length === 0) throw new InputError("The file has no records, so nothing changed.");
  if (endsMidRow && records.length < lastRecords)
    throw new InputError("The file has lost records and ends in the middle of a row, so nothing changed.");
  if (2 * records.length < lastRecords) {
    throw new InputError(
      `The file has shrunk from ${lastRecords} records to ${records.length}, and may be cut short, so nothing changed. ` +
        "If that is right, import it with --every again.",
    );
  }
}

/**
 * Stores what a feed's file has changed, in one batch. The records that it lists as before are not written: the feed's
 * own row dates them. Those that it no longer vouches for keep the date that they had, and age from there.
 */
export async function syncFeed<Item>(
  scope: TenantDb,
  file: RecordFile<Item>,
  destination: Destination<Item>,
  dropping: boolean,
  run: FeedRun,
): Promise<void> {
  refuseIfDoubtful(file, run);
  const { schedule } = run;
  const { db, tenant } = scope;
  const { table, stamp, toRow, droppable = sql`true` } = destination;
  const inUsecase = and(eq(table.tenant, tenant), eq(table.usecase, stamp.usecase));
  const stored = await db
    .select({
      key: table.key,
      digest: sql<string | null>`iif(${table.feedId} = ${schedule.id}, ${table.feedDigest}, null)`,
      isDroppable: sql<number>`${droppable}`,
    })
    .from(table)
    .where(inUsecase);
  const unlisted = new Map(stored.map((row) => [row.key, row]));

  const toFedRow = (record: Item) => {
    const row = toRow(record);
    // A row that is only further down the sheet has not changed.
    const feedDigest = digest({ ...row, position: null }, destination.kept).slice(0, 16);
    return { ...row, key: String(row.key), feedId: schedule.id, feedDigest, feedStock: row.stock };
  };
  const changed = file.records.filter((record) => {
    const { key, feedDigest } = toFedRow(record);
    const isSame = unlisted.get(key)?.digest === feedDigest;
    unlisted.delete(key);
    return !isSame;
  });

  const [rejected, withdrawn] = [new Set(file.rejectedKeys), new Set(file.withdrawnKeys)];
  const left = [...unlisted.values()];
  const gone = left.filter(
    ({ key, isDroppable }) => withdrawn.has(key) || (dropping && isDroppable && !rejected.has(key)),
  );
  const released = left.filter((row) => row.digest !== null).map(({ key }) => key);
  const ages = { asOf: recordKnownAt(table), ...(table === products && { countedAt: stockKnownAt }) };
  const hasStock = table === products && !file.lacks.includes("stock");
  const alongside = [
    ...Array.from(jsonArrays(released, String), (keys) =>
      db
        .update(table)
        .set({ ...ages, feedId: null, feedDigest: null })
        .where(and(inUsecase, inArray(table.key, sql`(select value from json_each(${keys}))`))),
    ),
    feedStore(scope).refresh(schedule, { records: file.records.length, rejected: file.rejected.length, hasStock }),
  ];
  if (changed.length === 0 && gone.length === 0) return commit(scope, alongside);
  await storeRecords(
    scope,
    { ...file, records: changed, withdrawnKeys: gone.map(({ key }) => key) },
    { ...destination, toRow: toFedRow, merged: hasStock ? STOCK : {}, alongside },
    false,
  );
}
