import { clean, gather, lineOf, type Piece, paragraphOf, raised, readsAsHeading, withAddress } from "../blocks.ts";
import type { Content } from "../document.ts";
import { textMeter } from "../limits.ts";
import { at, childrenOf, type Element, findAll, textIn } from "../markup.ts";
import { type Cell, tablePieces } from "../tables.ts";
import { isOn, openStyles, setting } from "./docx-styles.ts";
import { attribute, type Part } from "./parts.ts";
import { damaged } from "./zip.ts";

/** Tracked deletions, properties, and the second copy of a drawing that is kept for old versions of Word. */
const UNREAD = new Set(["del", "moveFrom", "Fallback", "pPr", "rPr", "sdtPr"]);
const SIGNS: Record<string, string> = { tab: " ", ptab: " ", br: "\n", cr: "\n", noBreakHyphen: "-" };
const TYPED_BULLET = /^[•◦▪●‣·–*-] /;
/** Headings that were made by hand rank below those with a style, and among themselves by size. */
const BY_HAND = 1000;
const LARGE = 1.25;

/** Reads a Word document as it would print with its changes accepted, less headers, footers and comments. */
export function readDocx(main: Part): Content {
  const styles = openStyles(main.related("styles")?.read());
  const metered = textMeter();
  const notes = new Map<string, string>();

  function readParagraph(paragraph: Element) {
    const look = { bold: true, size: Number.POSITIVE_INFINITY };
    const boxes: Element[] = [];
    const field = { code: "", label: "" };
    let previous = "";

    function inRun(element: Element): string {
      const { name } = element;
      if (name === "t") return textIn(element);
      if (name === "instrText") field.code += textIn(element);
      if (name === "fldChar" && attribute(element, "fldCharType") === "end") {
        const linked = withAddress(field.label, /HYPERLINK\s+"([^"]+)"/.exec(field.code)?.[1]);
        const address = linked.slice(field.label.length);
        Object.assign(field, { code: "", label: "" });
        return address;
      }
      const note = name.endsWith("noteReference") && notes.get(`${name} ${attribute(element, "id")}`);
      if (note) return ` (${note})`;
      if (!UNREAD.has(name)) boxes.push(...findAll(at(element, "Choice") ?? element, "txbxContent"));
      return SIGNS[name] ?? "";
    }

    function read(element: Element): string {
      if (UNREAD.has(element.name)) return "";
      if (element.name !== "r") {
        const text = childrenOf(element).map(read).join("");
        return element.name === "hyperlink" ? withAddress(text, main.address(attribute(element, "id"))) : text;
      }
      const property = styles.ofRun(element, paragraph);
      if (["vanish", "strike", "dstrike"].some((name) => isOn(property(name)))) return "";
      const text = metered(childrenOf(element).map(inRun).join(""));
      if (field.code) field.label += text;
      if (/[\p{L}\p{N}]/u.test(text)) {
        look.bold &&= isOn(property("b"));
        look.size = Math.min(look.size, Number(setting(property("sz")) ?? styles.size));
      }
      if (setting(property("vertAlign")) === "superscript" && /^\d+$/.test(text)) return raised(previous, text);
      previous = text || previous;
      return text;
    }
    return { text: read(paragraph), ...look, boxes };
  }

  function paragraphPieces(paragraph: Element): Piece[] {
    const style = styles.name(paragraph);
    if (/^toc/.test(style)) return [];
    const { text: typed, bold, size, boxes } = readParagraph(paragraph);
    const text = clean(typed);
    const boxed = boxes.flatMap(piecesOf);
    if (!text) return boxed;

    const outline = Number(setting(styles.ofParagraph(paragraph, "outlineLvl")) ?? 9) + 1;
    const level = style === "title" ? 0 : Number(/^heading ?(\d)$/.exec(style)?.[1] ?? outline);
    if (level < 10) return [{ kind: "heading", level, text }, ...boxed];
    const list = setting(styles.ofParagraph(paragraph, "numPr", "numId")) ?? "0";
    const isItem = list !== "0" || /^list (?:bullet|number)/.test(style) || TYPED_BULLET.test(text);
    const standsOut = (bold || size >= styles.size * LARGE) && readsAsHeading(text) && style !== "subtitle";
    if (standsOut && !isItem) return [{ kind: "heading", level: BY_HAND - size - Number(bold) / 2, text }, ...boxed];
    if (!isItem) return [...paragraphOf(typed), ...boxed];
    const depth = Number(setting(styles.ofParagraph(paragraph, "numPr", "ilvl")) ?? 0);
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
    const cells = rows.map((row) => findAll(row, "tc").map(cellOf));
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
  const root = main.read((element, parent) => parent.name === "body" && pieces.push(piecesOf(element)) > 0);
  if (!at(root, "body")) throw damaged();
  return { blocks: gather(pieces.flat()) };
}
