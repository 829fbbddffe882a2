import { labelRows } from "../tables.ts";
import type { JoinLines } from "./hyphens.ts";
import type { Span } from "./spans.ts";

/** A cell is its lines. */
type Cell = [Span, ...Span[]];
export type Row = Cell[];
/** A line of running text, or a table. */
export type Region = Span | Row[];

const MAX_CELL_LINES = 8;
const MAX_COLUMNS = 64;
/** How many rows a cell is compared with to find its column. */
const GUIDE_ROWS = 5;
const startsSmall = ({ text }: Span) => /^\p{Ll}/u.test(text);
const rightOf = (cell: Cell) => Math.max(...cell.map(({ right }) => right));
const isBold = (row: Row = []) => row.flat().every(({ bold }) => bold);
/** Some writers set a cell's lines as far apart as its rows, so a wide step counts only where the text `runsOn`. */
const isUnder = (span: Span, above: Span, runsOn: boolean) =>
  span.y > above.y + 1 && span.y - above.y <= above.size * (runsOn && span.bold === above.bold ? 2.2 : 1.6);

/** The lines just read that are a cell to the left of `span`: they start level with it, or it is the taller. */
function takeCellBeside(span: Span, read: (Span | Row)[]): Cell | undefined {
  const lines: Span[] = [];
  for (const line of read.slice(-MAX_CELL_LINES - 1).reverse()) {
    const below = lines[0];
    if (Array.isArray(line) || line.right > span.left) break;
    const isCentred = span.y - line.y <= (lines.at(-1) ?? span).y - span.y + 1;
    const runsOn = below !== undefined && (startsSmall(below) || isCentred);
    if ((below && !isUnder(below, line, runsOn)) || (line.y < span.y - span.size * 0.7 && !runsOn)) break;
    lines.unshift(line);
  }
  const [first, ...rest] = lines;
  if (!first || lines.length > MAX_CELL_LINES || first.y - span.y > span.size * 3) return undefined;
  read.length -= lines.length;
  return [first, ...rest];
}

/** Whether the span was added to the row, as its next cell or as a further line of its last. */
function extend(row: Row, span: Span, next: Span | undefined): boolean {
  const [before, cell] = row.slice(-2);
  if (!before || !cell || row.length >= MAX_COLUMNS) return false;
  const heights = [...before, ...cell].map(({ y }) => y);
  const isLevel = span.y > Math.min(...heights) - span.size * 3 && span.y < Math.max(...heights) + span.size * 0.7;
  const step = (next?.y ?? Number.POSITIVE_INFINITY) - span.y;
  const runsOn = step < -1 || (step > 1 && startsSmall(span));
  if (span.left > rightOf(cell) && isLevel) row.push([span]);
  else if (span.left > rightOf(before) && span.left < rightOf(cell) && isUnder(span, cell.at(-1) ?? cell[0], runsOn))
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
  for (const [at, span] of spans.entries()) {
    const last = read.at(-1);
    if (Array.isArray(last) && extend(last, span, spans[at + 1])) continue;
    const cell = takeCellBeside(span, read);
    read.push(cell ? [cell, [span]] : span);
  }
  const regions: Region[] = [];
  for (const one of read) {
    const table = regions.at(-1);
    if (!Array.isArray(one)) regions.push(one);
    else if (Array.isArray(table) && follows(table, one) && fits(table, one)) table.push(one);
    else regions.push([one]);
  }
  return regions.flatMap((region): Region[] => (Array.isArray(region) && asColumns(region)) || [region]);
}

/** Whether the row stands close under the table, and is not the bold names of another's columns. */
function follows(table: Row[], row: Row): boolean {
  const top = Math.min(...row.map(([{ y }]) => y));
  const isClose = (table.at(-1) ?? []).flat().some(({ y, size }) => top - y < size * 3.5);
  return isClose && !(isBold(row) && !isBold(table.at(-1)));
}

/** On the left, the right or the middle. */
const linesUp = (few: Row, many: Row) =>
  few.every((cell) => many.some((other) => distance(cell, other) < cell[0].size / 2));

/** Names may be centred over cells that are not, so the latest rows count as well as the first. */
function fits(table: Row[], row: Row): boolean {
  const [first = []] = table;
  if (row.length === first.length) return true;
  return row.length > first.length ? linesUp(first, row) : linesUp(row, [first, ...table.slice(-GUIDE_ROWS)].flat());
}

/** Whether a table at the top of a page is the rest of the one that ended the page before. */
export const resumes = (table: Row[], [row = []]: Row[]) =>
  !isBold(row) && linesUp(row, table.slice(-GUIDE_ROWS).flat()) && table.some(({ length }) => length >= row.length);

function distance(a: Cell, b: Cell): number {
  const [left, right] = [a[0].left - b[0].left, rightOf(a) - rightOf(b)];
  return Math.min(Math.abs(left), Math.abs(right), Math.abs(left + right) / 2);
}

/** A line for each row. Where cells are missing, the others are put under the columns that they are nearest to. */
export function rowsOf(table: Row[], join: JoinLines): string[] {
  const width = table.reduce((most, row) => Math.max(most, row.length), 0);
  const guides = table.filter((row) => row.length === width).slice(0, GUIDE_ROWS);
  const nearestColumn = (cell: Cell) => {
    const distances = guides.flatMap((row) => row.map((other) => distance(cell, other)));
    return distances.indexOf(Math.min(...distances)) % width;
  };
  const grid: string[][] = [];
  for (const row of table) {
    const texts = Array.from({ length: width }, () => "");
    for (const [at, cell] of row.entries()) {
      const column = row.length === width ? at : nearestColumn(cell);
      texts[column] = `${texts[column]} ${cell.map(({ text }) => text).reduce((a, b) => join(a, b))}`.trim();
    }
    // A first cell that alone is missing was merged with the one above.
    if (grid.length > 1 && texts.slice(1).every(Boolean)) texts[0] ||= grid.at(-1)?.[0] ?? "";
    grid.push(texts);
  }
  return labelRows(grid, isBold(table[0]) && !isBold(table[1]));
}
