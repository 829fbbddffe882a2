import { lineOf, type Piece } from "./blocks.ts";
import { MAX_PIECES, textMeter, tooLarge } from "./limits.ts";

/** A longer column name is prose, and is not repeated in every row. */
const MAX_LABEL_CHARS = 60;
/** A longer table has names for its columns, though nothing but their place shows it. */
const MAX_UNNAMED_ROWS = 7;
const MAX_SPAN = 64;
const FIGURE = /^\p{Sc}?\s?\d/u;
const AMOUNT = /[\p{Sc}%]/u;
/** A longer cell with headings in it is a part of the page. */
const MAX_CELL_CHARS = 300;

export interface Cell {
  pieces: Piece[];
  /** How many columns it takes. */
  span?: number;
  /** It is the lower part of the cell above. */
  continues?: boolean;
}

/** Whether a first row that is not marked as the columns' names reads as them, and not as one more row. */
function namesColumns(names: string[], body: string[][]): boolean {
  if (names.slice(1).includes("")) return false;
  // "1-3" or "2 kg" names a column of prices.
  const headsAmounts = (name: string, column: number) =>
    !AMOUNT.test(name) && body.some((cells) => AMOUNT.test(cells[column] ?? ""));
  const headsFigures = (name: string, column: number) =>
    headsAmounts(name, column) || (!/\d/.test(name) && body.some((cells) => /\d/.test(cells[column] ?? "")));
  return (
    names.every((name, column) => !FIGURE.test(name) || headsAmounts(name, column)) &&
    (body.length > MAX_UNNAMED_ROWS || names.some(headsFigures))
  );
}

/**
 * A line for each row, with each cell after its column's name. A first row that is not marked as the names is taken
 * for them only in a table of three columns or more, as two are often a key and its value.
 */
export function labelRows(table: string[][], hasHeader: boolean): string[] {
  const rows = table.filter((cells) => cells.some(Boolean));
  const [top = [], second = []] = rows;
  const width = rows.reduce((most, cells) => Math.max(most, cells.length), 0);
  const filled = (cells: string[]) => cells.filter((cell, at) => cell && cell !== cells[at - 1]);
  const isCaption = width > 2 && rows.length > 2 && top[0] && filled(top).length === 1 && filled(second).length > 1;
  if (isCaption) return [...filled(top), ...labelRows(rows.slice(1), hasHeader)];

  // A name across several columns has their own names under it.
  const hasTiers =
    rows.length > 2 && top.some((name, at) => name && name === top[at - 1]) && (!second[0] || second[0] === top[0]);
  const names = hasTiers ? top.map((name, at) => filled([name, second[at] ?? ""]).join(" ")) : top;
  const body = rows.slice(hasTiers ? 2 : 1);
  const isHeader = hasHeader || (width > 2 && namesColumns(names, body));
  if (body.length === 0 || !isHeader || names.some((name) => name.length > MAX_LABEL_CHARS)) {
    // With no names, only its place says which column a cell is in.
    const inPlace = (cells: string[]) => cells.slice(0, cells.findLastIndex(Boolean) + 1).map((cell) => cell || "–");
    return rows.map((cells) =>
      width > 2 ? inPlace(cells).join(", ") : cells.filter(Boolean).join(cells[0]?.endsWith(":") ? " " : ": "),
    );
  }
  const metered = textMeter();
  const label = (cell: string, column: number) => (cell && names[column] ? `${names[column]}: ${cell}` : cell);
  return body
    .filter((cells) => cells.some((cell, at) => cell !== names[at]))
    .map((cells) => metered(cells.map(label).filter(Boolean).join(", ")));
}

/** A table of data becomes a list of its rows. One that only lays out the page gives its cells' content in order. */
export function tablePieces(rows: Cell[][], hasHeader: boolean): Piece[] {
  const isContent = ({ pieces }: Cell) =>
    pieces.length > 1 &&
    pieces.some(({ kind }) => /heading|list/.test(kind)) &&
    ((rows.length < 3 && !hasHeader) || lineOf(pieces).length > MAX_CELL_CHARS);
  if (rows.every((cells) => cells.length < 2) || rows.some((cells) => cells.some(isContent))) {
    return rows.flat().flatMap(({ pieces }) => pieces);
  }
  const metered = textMeter();
  const grid: string[][] = [];
  let size = 0;
  for (const cells of rows) {
    const row: string[] = [];
    for (const { pieces, span, continues } of cells) {
      const text = continues ? (grid.at(-1)?.[row.length] ?? "") : lineOf(pieces);
      const columns = Math.min(span || 1, MAX_SPAN);
      // A cell across columns holds for each of them, unless it is the whole row.
      for (let nth = 0; nth < columns; nth++) row.push(nth === 0 || cells.length > 1 ? metered(text) : "");
    }
    size += row.length;
    if (size > MAX_PIECES) throw tooLarge(`has a table of over ${MAX_PIECES} cells`);
    grid.push(row);
  }
  const items = labelRows(grid, hasHeader);
  return items.length > 0 ? [{ kind: "list", items }] : [];
}
