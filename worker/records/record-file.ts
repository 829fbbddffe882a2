import type { FileReading, ImportResult } from "../../shared/api/orders.ts";
import type { Table } from "./table.ts";

/** With the limit on rows, this keeps the answer to a file of nothing but bad rows within an RPC message. */
const MAX_REASON_LENGTH = 300;

/** A file that has been read. */
export interface RecordFile<Item> {
  records: Item[];
  rejected: ImportResult["rejected"];
  /** The keys of the records that the file has but that were rejected. */
  rejectedKeys: string[];
  /** The rejected rows that could belong to any record. */
  strayRows: Set<number>;
  /** The keys of the records that the file says are no longer offered. */
  withdrawnKeys: string[];
  /** The stored fields that the file has no column for. */
  lacks: string[];
  reading: FileReading;
  notes: string[];
}

export function emptyFile<Item>({ reading, notes }: Pick<Table<string>, "reading" | "notes">): RecordFile<Item> {
  return {
    records: [],
    rejected: [],
    rejectedKeys: [],
    strayRows: new Set(),
    withdrawnKeys: [],
    lacks: [],
    reading,
    notes,
  };
}

export function reject({ rejected }: RecordFile<unknown>, row: number, why: string): void {
  const reason = why.length > MAX_REASON_LENGTH ? `${why.slice(0, MAX_REASON_LENGTH).toWellFormed()}…` : why;
  rejected.push({ row, reason });
}
