import type { Piece } from "../blocks.ts";
import { childrenOf, type Element } from "../markup.ts";
import type { Cell } from "../tables.ts";

const MAX_COLUMNS = 64;

/** What the picture in a cell stands for, such as a tick for "Yes". */
export const iconLabel = (cell: Element): string =>
  childrenOf(cell)
    .map((child) => child.attributes.alt ?? child.attributes["aria-label"] ?? iconLabel(child))
    .join(" ");

/** A table's visible rows, with a cell standing in wherever one from above reaches down. */
export function tableCells(table: Element, isUnseen: (part: Element) => boolean, read: (cell: Element) => Piece[]) {
  const rowsIn = (parent: Element): Element[] =>
    childrenOf(parent)
      .filter((child) => !isUnseen(child))
      .flatMap((child) => (child.name === "tr" ? child : rowsIn(child)));
  const elements = rowsIn(table).map((row) => childrenOf(row).filter((cell) => !isUnseen(cell)));

  /** For each column, the row that its last cell ends before. */
  const reach: number[] = [];
  const rows = elements.map((cells, nth) => {
    const row: Cell[] = [];
    let column = 0;
    const fillFromAbove = () => {
      for (; (reach[column] ?? 0) > nth; column++) row.push({ pieces: [], continues: true });
    };
    for (const cell of cells) {
      fillFromAbove();
      const span = Math.min(Math.max(Math.trunc(Number(cell.attributes.colspan)) || 1, 1), MAX_COLUMNS);
      row.push({ pieces: read(cell), span });
      for (const end = column + span; column < end; column++) {
        if (column < MAX_COLUMNS) reach[column] = nth + (Number(cell.attributes.rowspan) || 1);
      }
    }
    fillFromAbove();
    return row;
  });

  const first = elements[0] ?? [];
  const hasHeader =
    childrenOf(table, "thead").length > 0 || (first.length > 1 && first.slice(1).every(({ name }) => name === "th"));
  const loose = childrenOf(table).filter((child) => child.name === "caption" || /^t[dh]$/.test(child.name));
  return { rows, hasHeader, caption: loose.flatMap(read) };
}
