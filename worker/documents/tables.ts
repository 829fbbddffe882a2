import { lineOf, type Piece } from "./blocks.ts";
import { MAX_PIECES, textMeter, tooLarge } from "./limits.ts";

/** A longer column name is prose, and is not repeated in every row. */
const MAX_LABEL_CHARS = 60;
const MAX_SPAN = 64;
const FIGURE = /^\p{Sc}?\s?\d/u;

export interface Cell {
  pieces: Piece[];
  /** How many columns it takes. */
  span?: number;
  /** It is the lower part of the cell above. */
  continues?: boolean;
}

/**
 * A line for each row, with each cell after its column's name. A first row that is not marked as the names is taken
 * for them only in a table of three columns or more, as two are often a key and its value.
 */
export function labelRows(table: string[][], hasHeader: boolean): string[] {
  const rows = table.filter((cells) => cells.some(Boolean));
  const [names = [], ...body] = rows;
  const width = rows.reduce((most, cells) => Math.max(most, cells.length), 0);
  const filled = (cells: string[]) => cells.filter((cell, at) => cell && cell !== cells[at - 1]);
  const isCaption = width > 2 && body.length > 1 && names[0] && filled(names).length === 1;
  if (isCaption && filled(body[0] ?? []).length > 1) return [...filled(names), ...labelRows(body, hasHeader)];

  const isHeader = hasHeader || (width > 2 && !names.some((name) => FIGURE.test(name)));
  if (body.length === 0 || !isHeader || names.some((name) => name.length > MAX_LABEL_CHARS)) {
    return rows.map((cells) => cells.filter(Boolean).join(width > 2 ? ", " : cells[0]?.endsWith(":") ? " " : ": "));
  }
  const metered = textMeter();
  const label = (cell: string, column: number) => (cell && names[column] ? `${names[column]}: ${cell}` : cell);
  return body
    .filter((cells) => cells.some((cell, at) => cell !== names[at]))
    .map((cells) => metered(cells.map(label).filter(Boolean).join(", ")));
}

/** A table of data becomes a list of its rows. One that only lays out the page gives its cells' content in order. */
export function tablePieces(rows: Cell[][], hasHeader: boolean): Piece[] {
  const isContent = ({ pieces }: Cell) => pieces.length > 1 && pieces.some(({ kind }) => /heading|list/.test(kind));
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
