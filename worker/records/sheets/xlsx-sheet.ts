import { InputError } from "../../input-error.ts";
import { UNCALCULATED } from "../cell.ts";
import { type Cell, type Line, MAX_COLUMNS } from "./sheet.ts";
import { type DateSystem, type Format, numberCell } from "./xlsx-formats.ts";
import { textGatherer } from "./xlsx-strings.ts";
import { entryText, xmlWriter } from "./zipped-xml.ts";

const MAX_MERGES = 300_000;
const MERGE = /mergeCell\s+ref=["']([A-Z]+)(\d+):[A-Z]+(\d+)/g;

/** What a sheet's cells refer to. */
export interface Workbook {
  zip: Uint8Array;
  string(index: number): string;
  formats: Format[];
  dates: DateSystem;
}

/** The rows that have a value. A formula gives the result that was saved with it. */
export function* sheetLines(book: Workbook, part: string): Generator<Line> {
  const ready: Line[] = [];
  const gatherer = textGatherer(["v", "t"]);
  let line: Line = { number: 0, cells: [] };
  let cell: Record<string, string> = {};
  let column = -1;
  let isFormula = false;
  const write = xmlWriter({
    text: gatherer.text,
    open(tag, attributes) {
      if (tag === "c") {
        cell = attributes;
        column = cell.r ? columnOf(cell.r) : column + 1;
        isFormula = false;
      } else if (tag === "row") {
        line = { number: Number(attributes.r) || line.number + 1, cells: [] };
        column = -1;
      } else if (tag === "f") isFormula = true;
      else gatherer.open(tag);
    },
    close(tag) {
      if (tag === "c") {
        const stored = gatherer.take();
        if (column >= MAX_COLUMNS) return;
        if (stored !== "") line.cells[column] = cellOf(stored, cell, book);
        else if (isFormula && cell.t !== "str") line.cells[column] = UNCALCULATED;
      } else if (tag !== "row") gatherer.close(tag);
      else if (line.cells.length > 0) ready.push(line);
    },
  });
  for (const piece of entryText(book.zip, part)) {
    write(piece);
    yield* ready.splice(0);
  }
}

function cellOf(stored: string, { t: type = "n", s: style = "0" }: Record<string, string>, book: Workbook): Cell {
  if (type === "s") return book.string(Number(stored));
  if (type === "b") return String(stored === "1");
  return type === "n" ? numberCell(stored, book.formats[Number(style)], book.dates) : stored;
}

/** Gives each row under a merged cell that cell's value, as a reader of the sheet would. */
export function* withMergesFilled(lines: Iterable<Line>, zip: Uint8Array, part: string): Generator<Line> {
  const merges = mergesOf(zip, part);
  const open = new Map<number, { value: Cell | undefined; last: number }>();
  for (const line of lines) {
    for (const [column, { value, last }] of open) {
      if (line.number > last) open.delete(column);
      else line.cells[column] = value;
    }
    for (const [column, last] of merges.get(line.number) ?? []) open.set(column, { value: line.cells[column], last });
    yield line;
  }
}

/** By first row. They are listed after the last cell, so finding them takes a pass of its own. */
function mergesOf(zip: Uint8Array, part: string): Map<number, [column: number, lastRow: number][]> {
  const merges = new Map<number, [number, number][]>();
  let count = 0;
  let rest = "";
  for (const piece of entryText(zip, part)) {
    const text = rest + piece;
    const end = text.lastIndexOf(">") + 1;
    rest = text.slice(end).slice(-100);
    for (const [, letters = "", first, last] of text.slice(0, end).matchAll(MERGE)) {
      if (first === last || columnOf(letters) >= MAX_COLUMNS) continue;
      if (++count > MAX_MERGES) throw new InputError(`The sheet has over ${MAX_MERGES} merged cells. Split it.`);
      merges.set(Number(first), [...(merges.get(Number(first)) ?? []), [columnOf(letters), Number(last)]]);
    }
  }
  return merges;
}

/** 0 for `A7`, 27 for `AB7`. */
function columnOf(reference: string): number {
  let column = 0;
  for (let at = 0; reference.charCodeAt(at) >= 65; at++) column = column * 26 + (reference.charCodeAt(at) & 31);
  return column - 1;
}
