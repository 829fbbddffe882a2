import { labelRows } from "../tables.ts";
import type { JoinLines } from "./hyphens.ts";
import type { Span } from "./spans.ts";

/** A cell is its lines. */
type Cell = [Span, ...Span[]];
type Row = Cell[];
/** A line of running text, or a table. */
export type Region = Span | Row[];

const MAX_CELL_LINES = 8;
const startsSmall = ({ text }: Span) => /^\p{Ll}/u.test(text);
const rightOf = (cell: Cell) => Math.max(...cell.map(({ right }) => right));
const isUnder = (span: Span, above: Span) => span.y > above.y + 1 && span.y - above.y <= above.size * 1.6;

/** The lines just read that are a cell to the left of `span`: they start level with it, or it is the taller. */
function takeCellBeside(span: Span, read: (Span | Row)[]): Cell | undefined {
  const lines: Span[] = [];
  for (const line of read.slice(-MAX_CELL_LINES - 1).reverse()) {
    const below = lines[0];
    if (Array.isArray(line) || line.right > span.left || (below && !isUnder(below, line))) break;
    if (line.y < span.y - span.size * 0.7 && !(below && startsSmall(below))) break;
    lines.unshift(line);
  }
  const [first, ...rest] = lines;
  if (!first || lines.length > MAX_CELL_LINES || first.y - span.y > span.size * 3) return undefined;
  read.length -= lines.length;
  return [first, ...rest];
}

/** Whether the span was added to the row, as its next cell or as a further line of its last. */
function extend(row: Row, span: Span): boolean {
  const [before, cell] = row.slice(-2);
  if (!before || !cell) return false;
  const heights = [...before, ...cell].map(({ y }) => y);
  const isLevel = span.y > Math.min(...heights) - span.size * 3 && span.y < Math.max(...heights) + span.size * 0.7;
  if (span.left > rightOf(cell) && isLevel) row.push([span]);
  else if (span.left > rightOf(before) && span.left < rightOf(cell) && isUnder(span, cell.at(-1) ?? cell[0]))
    cell.push(span);
  else return false;
  return true;
}

/** A lone row of tall cells is columns of prose. So are cells whose sentences run on from row to row. */
function asColumns(table: Row[]): Span[] | undefined {
  if (table.length === 1 && table.flat().every((cell) => cell.length > 1)) return table.flat(2);
  const cells = table.flat().map(([first]) => first);
  const isProse = cells.filter((cell) => cell.text.length > 20).length > cells.length * 0.7;
  if (table.length < 3 || !isProse || cells.filter(startsSmall).length < cells.length * 0.3) return undefined;
  return (table[0] ?? []).flatMap((_, column) =>
    table.flatMap((row, at) =>
      row.slice(column, column + 1 === table[0]?.length && at > 0 ? undefined : column + 1).flat(),
    ),
  );
}

/** Finds a page's tables by text that stands side by side. The rest keeps the order in which it was drawn. */
export function findTables(spans: Span[]): Region[] {
  const read: (Span | Row)[] = [];
  for (const span of spans) {
    const last = read.at(-1);
    if (Array.isArray(last) && extend(last, span)) continue;
    const cell = takeCellBeside(span, read);
    read.push(cell ? [cell, [span]] : span);
  }
  const regions: Region[] = [];
  for (const one of read) {
    const table = regions.at(-1);
    const above = Array.isArray(table) ? table.at(-1)?.flat() : undefined;
    if (!Array.isArray(one)) regions.push(one);
    else if (
      Array.isArray(table) &&
      above?.some(({ y, size }) => (one[0]?.[0].y ?? 0) - y < size * 3.5) &&
      fits(table, one)
    )
      table.push(one);
    else regions.push([one]);
  }
  return regions.flatMap((region): Region[] => (Array.isArray(region) && asColumns(region)) || [region]);
}

/** A row belongs to the table above if its cells line up with the first row's, on the left, the right or the middle. */
function fits([first = []]: Row[], row: Row): boolean {
  const [few, many] = row.length > first.length ? [first, row] : [row, first];
  return (
    row.length === first.length || few.every((cell) => many.some((other) => distance(cell, other) < cell[0].size / 2))
  );
}

function distance(a: Cell, b: Cell): number {
  const [left, right] = [a[0].left - b[0].left, rightOf(a) - rightOf(b)];
  return Math.min(Math.abs(left), Math.abs(right), Math.abs(left + right) / 2);
}

/** A line for each row. Where cells are missing, the others are put under the columns that they are nearest to. */
export function rowsOf(table: Row[], join: JoinLines): string[] {
  const widest = table.reduce((most, row) => (row.length > most.length ? row : most));
  const grid = table.map((row) => {
    const texts = widest.map(() => "");
    for (const [at, cell] of row.entries()) {
      const distances = row.length === widest.length ? [] : widest.map((other) => distance(cell, other));
      const column = distances.length > 0 ? distances.indexOf(Math.min(...distances)) : at;
      texts[column] = `${texts[column]} ${cell.map(({ text }) => text).reduce((a, b) => join(a, b))}`.trim();
    }
    return texts;
  });
  const isBold = (row: Row = []) => row.flat().every(({ bold }) => bold);
  return labelRows(grid, isBold(table[0]) && !isBold(table[1]));
}
