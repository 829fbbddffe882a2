import { clean, gather, lineOf, type Piece, paragraphOf, readsAsHeading } from "../blocks.ts";
import type { Content } from "../document.ts";
import { textMeter } from "../limits.ts";
import { withMargins } from "../margins.ts";
import { at, childrenOf, type Element, findAll } from "../markup.ts";
import { type Cell, tablePieces } from "../tables.ts";
import { readParagraph, UNREAD } from "./docx-runs.ts";
import { isOn, numberedListsIn, openStyles, setting } from "./docx-styles.ts";
import { attribute, type Part } from "./parts.ts";
import { damaged } from "./zip.ts";

const TYPED_BULLET = /^[•◦▪●‣·–*-] /;
/** Headings that were made by hand rank below those with a style, and among themselves by size. */
const BY_HAND = 1000;
const LARGE = 1.25;

/** Reads a Word document as it would print with its changes accepted, less its comments. */
export function readDocx(main: Part): Content {
  const styles = openStyles(main.related("styles")?.read());
  const numberedLists = numberedListsIn(main.related("numbering")?.read());
  const metered = textMeter();
  const notes = new Map<string, string>();

  function paragraphPieces(paragraph: Element): Piece[] {
    const style = styles.name(paragraph);
    if (/^toc/.test(style)) return [];
    const { text: typed, bold, size, boxes } = readParagraph(paragraph, { styles, main, notes, metered });
    const text = clean(typed);
    const boxed = boxes.flatMap(piecesOf);
    if (!text) return boxed;

    const outline = Number(setting(styles.ofParagraph(paragraph, "outlineLvl")) ?? 9) + 1;
    const level = style === "title" ? 0 : Number(/^heading ?(\d)$/.exec(style)?.[1] ?? outline);
    if (level < 10) return [{ kind: "heading", level, text }, ...boxed];
    const list = setting(styles.ofParagraph(paragraph, "numPr", "numId")) ?? "0";
    const isItem = list !== "0" || /^list (?:bullet|number)/.test(style) || TYPED_BULLET.test(text);
    const standsOut = (bold || size >= styles.size * LARGE) && readsAsHeading(text) && style !== "subtitle";
    const depth = Number(setting(styles.ofParagraph(paragraph, "numPr", "ilvl")) ?? 0);
    if (standsOut && (!isItem || (depth === 0 && numberedLists.has(list))))
      return [{ kind: "heading", level: BY_HAND - size - Number(bold) / 2, text }, ...boxed];
    if (!isItem) return [...paragraphOf(typed), ...boxed];
    const styleDepth = Number(/^list .*(\d)$/.exec(style)?.[1] ?? 1) - 1;
    return [{ kind: "item", depth: Math.max(depth, styleDepth), text: text.replace(TYPED_BULLET, "") }, ...boxed];
  }

  function readTable(table: Element): Piece[] {
    const rows = findAll(table, "tr").filter((row) => !at(row, "trPr", "del"));
    const cellOf = (cell: Element): Cell => {
      const merge = at(cell, "tcPr", "vMerge");
      const span = Number(setting(at(cell, "tcPr", "gridSpan")));
      return { pieces: piecesOf(cell), span, continues: merge && setting(merge) !== "restart" };
    };
    const cells = rows.map((row) => {
      const skipped = Number(setting(at(row, "trPr", "gridBefore")));
      return [...(skipped > 0 ? [{ pieces: [], span: skipped }] : []), ...findAll(row, "tc").map(cellOf)];
    });
    const standsOut = (row: Cell[] = []) => row.every(({ pieces }) => pieces.every(({ kind }) => kind === "heading"));
    return tablePieces(cells, isOn(at(rows[0], "trPr", "tblHeader")) || (standsOut(cells[0]) && !standsOut(cells[1])));
  }

  function piecesOf(element: Element): Piece[] {
    if (element.name === "p") return paragraphPieces(element);
    if (element.name === "tbl") return readTable(element);
    return UNREAD.has(element.name) ? [] : childrenOf(element).flatMap(piecesOf);
  }

  for (const kind of ["footnote", "endnote"]) {
    for (const note of childrenOf(main.related(`${kind}s`)?.read(), kind)) {
      notes.set(`${kind}Reference ${attribute(note, "id")}`, lineOf(piecesOf(note)));
    }
  }
  const pieces: Piece[][] = [];
  const marginIds = new Set<string | undefined>();
  const root = main.read((element, parent) => {
    if (/^(?:head|foot)erReference$/.test(element.name)) marginIds.add(attribute(element, "id"));
    return parent.name === "body" && pieces.push(piecesOf(element)) > 0;
  });
  if (!at(root, "body")) throw damaged();
  const margins = [...marginIds].map((id) => childrenOf(main.related(id)?.read()).flatMap(piecesOf));
  return { blocks: withMargins(gather(pieces.flat()), margins) };
}
