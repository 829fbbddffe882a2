import Papa from "papaparse";
import { InputError } from "../input-error.ts";
import { decodeText } from "../text/decode.ts";
import { fold, quote, tidy } from "./cell.ts";

/** The largest file that is read: 8 MiB. */
export const MAX_FILE_BYTES = 8 * 1024 * 1024;
/** What is wrong with a row that `overflows`. */
export const OVERFLOW = "the row has more cells than headings; quote any value that holds the delimiter";

/** A Worker has 128 MB, in which the file is held as bytes, rows, records and statements at once. */
const MAX_ROWS = 60_000;
const MAX_LINE_LENGTH = 100_000;
/** How far down the headings may be, below titles and export notes. */
const HEADING_SEARCH_ROWS = 50;
const DELIMITERS = [",", ";", "\t", "|"];

export interface Row<Column extends string> {
  /** As a spreadsheet numbers it. */
  number: number;
  /** The known columns that have text. */
  cells: Partial<Record<Column, string>>;
  /** The row has more cells than there are headings, so its values may be under the wrong ones. */
  overflows: boolean;
}

type Headings<Column extends string> = Record<Column, string[]>;

interface Layout<Column extends string> {
  /** For each column, the other headings that it may have. */
  headings: Headings<Column>;
  /** The file needs one column of each list. */
  required: NoInfer<Column>[][];
  /** The columns that hold money. */
  amounts: NoInfer<Column>[];
  /** Where the file lacks the first column of a pair, the second is read as that one. */
  standIns?: [NoInfer<Column>, NoInfer<Column>][];
}

/**
 * Reads the rows under the headings of a CSV file, in any common encoding and with any common delimiter.
 * Throws `InputError` if it cannot be used.
 */
export function readCsv<Column extends string>(
  bytes: Uint8Array,
  { headings, required, amounts, standIns = [] }: Layout<Column>,
): { rows: Row<Column>[]; columns: Column[] } {
  const text = readText(bytes);
  const header = findHeader(text, headings);
  for (const [column, standIn] of standIns) {
    const at = header.columns.get(standIn);
    if (at && !header.columns.has(column)) header.columns.set(column, at).delete(standIn);
  }
  const missing = required.filter((options) => !options.some((column) => header.columns.has(column)));
  if (missing.length > 0) {
    if (/^\s*[[{]/.test(text)) throw new InputError("The file is JSON, but only CSV can be imported.");
    throw new InputError(
      `The file has no column for ${missing.map((options) => options.join(" or ")).join("; ")}. ` +
        `Row ${header.number} was taken as its headings: ${header.cells.slice(0, 20).map(quote).join(", ")}.`,
    );
  }
  const columns = [...header.columns].map(([column, [at = 0, again]]): [Column, number] => {
    if (again === undefined) return [column, at];
    throw new InputError(`Columns ${at + 1} and ${again + 1} could both be ${column}. Remove or rename one of them.`);
  });

  const amountsAt = header.delimiter === "," ? amounts.flatMap((column) => header.columns.get(column) ?? []) : [];

  const rows: Row<Column>[] = [];
  let number = 0;
  Papa.parse<string[]>(withoutPadding(text, header.delimiter), {
    ...dialect(header.delimiter),
    step({ data, errors }) {
      number += 1;
      if (errors.length > 0) {
        throw new InputError(
          `Row ${number} has a quotation mark that is not closed, or not doubled inside a quoted cell, ` +
            "so the rows after it cannot be told apart.",
        );
      }
      if (number <= header.number || data.every((cell) => cell.trim() === "")) return;
      const cells: Row<Column>["cells"] = {};
      for (const [column, at] of columns) {
        const cell = tidy(data[at] ?? "");
        if (cell) cells[column] = cell;
      }
      const repeatsHeader = columns.every(([column, at]) => cells[column] === header.cells[at]);
      if (repeatsHeader || Object.keys(cells).length === 0) return;
      if (rows.push({ number, cells, overflows: overflows(data, header.cells.length, amountsAt) }) > MAX_ROWS) {
        throw new InputError(`The file has more than ${MAX_ROWS} rows. Split it and import each part.`);
      }
    },
  });
  return { rows, columns: [...header.columns.keys()] };
}

function readText(bytes: Uint8Array): string {
  if (bytes.length > MAX_FILE_BYTES) {
    throw new InputError(`The file is over ${MAX_FILE_BYTES / 2 ** 20} MiB. Split it and import each part.`);
  }
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  if (start === "PK\x03\x04" || start === "\xd0\xcf\x11\xe0") {
    throw new InputError(
      "The file is a workbook (XLSX, XLS or ODS) or an archive. Save the sheet as CSV and send that.",
    );
  }
  const text = decodeText(bytes)
    .replace(/\r\n?/g, "\n")
    .replace(/^```\w*$/gm, "");
  if (text.trim() === "") throw new InputError("The file is empty.");
  if (!/^\s*[[{]/.test(text) && new RegExp(`^[^\n]{${MAX_LINE_LENGTH}}`, "m").test(text)) {
    throw new InputError(`The file has a line of ${MAX_LINE_LENGTH} characters or more, so it is not a CSV table.`);
  }
  return text;
}

const dialect = (delimiter: string) => ({ delimiter, newline: "\n" as const, fastMode: false });

/** The row and delimiter that give the most known headings. A `sep=` line is thus just a row above them. */
function findHeader<Column extends string>(text: string, headings: Headings<Column>) {
  const top = text.slice(0, MAX_LINE_LENGTH);
  const candidates = DELIMITERS.flatMap((delimiter) =>
    Papa.parse<string[]>(withoutPadding(top, delimiter), {
      ...dialect(delimiter),
      preview: HEADING_SEARCH_ROWS,
    }).data.map((row, index) => {
      const cells = row.map(tidy);
      return { delimiter, number: index + 1, cells, columns: matchColumns(cells, headings) };
    }),
  );
  return candidates.reduce((best, next) => (next.columns.size > best.columns.size ? next : best));
}

/** Where each column is. Its own name wins over its other headings. */
function matchColumns<Column extends string>(cells: string[], headings: Headings<Column>): Map<Column, number[]> {
  const folded = cells.map(fold);
  const where = (names: string[]) => folded.flatMap((cell, at) => (names.includes(cell) ? [at] : []));
  const columns = new Map<Column, number[]>();
  for (const column in headings) {
    const exact = where([fold(column)]);
    const found = exact.length > 0 ? exact : where(headings[column].map(fold));
    if (found.length > 0) columns.set(column, found);
  }
  return columns;
}

/** Drops spaces before an opening quote, which would otherwise make it ordinary text. */
function withoutPadding(text: string, delimiter: string): string {
  if (!text.includes(`${delimiter} `)) return text;
  return text.replace(new RegExp(`(^|[${delimiter}]) *((?:"[^"]*")+)`, "gm"), "$1$2");
}

/** Spare cells at the end are harmless when blank, unless an amount seems to have been split at its comma. */
function overflows(row: string[], width: number, amountsAt: number[]): boolean {
  if (row.length <= width) return false;
  const isSplit = (at: number) => /^\D*\d{1,9},(?:\d\d|\d{3}(?:\.\d+)?)[ \p{Sc}]*$/u.test(`${row[at]},${row[at + 1]}`);
  return amountsAt.some(isSplit) || row.slice(width).some((cell) => cell.trim() !== "");
}
