import { clean, gather, lineOf, type Piece, paragraphOf, raised, readsAsHeading, withAddress } from "../blocks.ts";
import type { Content } from "../document.ts";
import { textMeter } from "../limits.ts";
import { withMargins } from "../margins.ts";
import { childrenOf, type Element, findAll, parseMarkup, textIn } from "../markup.ts";
import { tablePieces } from "../tables.ts";
import { iconLabel, tableCells } from "./table-cells.ts";
import { opensPanel, unseenIn } from "./visibility.ts";
import { entering, type Within } from "./zones.ts";

const INLINE = new Set(
  "a abbr b bdi big cite code data em font i img ins kbd label mark nobr q small span strong sub sup time tt u var wbr".split(
    " ",
  ),
);
/** Below the headings that HTML can mark. */
const LEVEL = { panel: 7, bold: 8 };
const WORD = /[\p{L}\p{N}]/u;

const newLine = () => ({ parts: [] as string[], hasOwnWords: false, isBold: true });

/** Styles often set two elements apart that have no space between them, such as a day and its hours. */
const standApart = (before: string, element: Element) =>
  /^(?:span|a|time|label)$/.test(element.name) &&
  /^(?:[\p{Ll}:][\p{Lu}\p{Sc}]|\p{Ll}\d|\d\p{Lu})/u.test(before.slice(-1) + textIn(element).charAt(0));

/** Reads what a visitor would call the page's content. `url` completes its links. */
export function readHtml(html: string, url?: string): Content {
  const root = parseMarkup([html], { xml: false });
  const isUnseen = unseenIn(root);
  const enter = entering(["main", "article"].some((name) => findAll(root, name).length > 0));
  const metered = textMeter();
  const margins: Piece[][] = [];

  function piecesIn(parent: Element, outer: Within): Piece[] {
    const pieces: Piece[][] = [];
    let line = newLine();

    function endLine() {
      const typed = line.parts.join("");
      const text = clean(typed);
      // A block of nothing but links is a menu.
      if (line.hasOwnWords) {
        const isHeading = line.isBold && readsAsHeading(text);
        pieces.push(isHeading ? [{ kind: "heading", level: LEVEL.bold, text }] : paragraphOf(typed));
      }
      line = newLine();
    }

    function visit({ children }: Element, within: Within) {
      let before: Element | undefined;
      for (const [nth, child] of children.entries()) {
        if (typeof child !== "string") {
          if (children[nth - 1] === before && standApart(line.parts.at(-1) ?? "", child)) line.parts.push(" ");
          if (!isUnseen(child, before)) visitElement(child, within);
          before = child;
        } else if (!within.margin) {
          line.parts.push(within.pre ? child : child.replace(/\s+/g, " "));
          if (!WORD.test(child)) continue;
          line.hasOwnWords ||= within.prose || !within.link;
          line.isBold &&= within.bold === true;
        }
      }
    }

    function visitElement(element: Element, within: Within) {
      const { name, attributes } = element;
      const { parts } = line;
      if (name === "br") parts.push("\n");
      else if (name === "sup" && /^[-−]?\d+$/.test(textIn(element)))
        parts.push(raised(parts.at(-1) ?? "", textIn(element)));
      else if (name === "a") {
        const href = attributes.href ?? "";
        const isLink = href !== "" && !/^(?:mailto|tel):/i.test(href) && !("aria-expanded" in attributes);
        const start = parts.length;
        visit(element, { ...within, link: isLink });
        const address = isLink && !href.startsWith("#") ? URL.parse(href, url)?.href : undefined;
        if (line.parts === parts) parts.push(metered(withAddress(parts.splice(start).join(""), address)));
      } else if (INLINE.has(name))
        visit(element, { ...within, bold: within.bold || name === "b" || name === "strong" });
      else {
        endLine();
        const inner = enter(element, within);
        if (inner.margin && !within.margin) margins.push(piecesIn(element, { content: true, recovering: true }));
        if (!within.recovering || !/^(?:form|address|h1)$/.test(name)) pieces.push(blockPieces(element, inner));
      }
    }

    visit(parent, outer);
    endLine();
    return pieces.flat();
  }

  function blockPieces(element: Element, within: Within): Piece[] {
    const { name } = element;
    if (name === "table") {
      const cellPieces = (cell: Element) => {
        const pieces = piecesIn(cell, { ...within, prose: findAll(cell, "a").length < 3 });
        return pieces.length > 0 || within.margin ? pieces : paragraphOf(iconLabel(cell));
      };
      const { rows, hasHeader, caption } = tableCells(element, (part) => isUnseen(part, undefined), cellPieces);
      return [...caption, ...tablePieces(rows, hasHeader)];
    }
    if (name === "button" && !opensPanel(element) && !within.prose) return [];
    const level = Number(/^h([1-6])$/.exec(name)?.[1] ?? (opensPanel(element) ? LEVEL.panel : 0));
    const pieces = piecesIn(element, level > 0 ? { ...within, prose: true } : within);
    if (level > 0) {
      const text = lineOf(pieces).replace(/ ?[+−¶▾▼›]$/, "");
      return text ? [{ kind: "heading", level, text }] : [];
    }
    if (name === "dl") return definitions(pieces);
    if (name === "dt") return [{ kind: "heading", level: LEVEL.panel, text: lineOf(pieces) }];
    if (name !== "li" || (pieces.length > 1 && pieces.some(({ kind }) => kind === "heading"))) return pieces;
    const nested = pieces.flatMap((piece) => (piece.kind === "item" ? { ...piece, depth: piece.depth + 1 } : []));
    const text = lineOf(pieces.filter(({ kind }) => kind !== "item"));
    return text ? [{ kind: "item", depth: 0, text }, ...nested] : nested;
  }

  const content = piecesIn(root, {});
  // On a page with little else, the header and footer are what it has to say.
  const blocks = content.some(({ kind }) => kind !== "heading")
    ? withMargins(gather(content), margins)
    : gather(piecesIn(root, { content: true }));
  const head = findAll(root, "head")[0] ?? childrenOf(root, "html")[0] ?? root;
  return { title: clean(textIn(childrenOf(head, "title")[0])), blocks };
}

/** A term with one short definition is a key and its value. A question stays a heading. */
function definitions(pieces: Piece[]): Piece[] {
  const isKey = (at: number) => {
    const [term, value, next] = pieces.slice(at, at + 3);
    return (
      term?.kind === "heading" && !term.text.endsWith("?") && value?.kind === "paragraph" && next?.kind !== "paragraph"
    );
  };
  return pieces.flatMap((piece, at): Piece[] => {
    if (at > 0 && isKey(at - 1)) return [];
    if (!isKey(at)) return [piece];
    return [
      { kind: "item", depth: 0, text: `${lineOf([piece]).replace(/:$/, "")}: ${lineOf(pieces.slice(at + 1, at + 2))}` },
    ];
  });
}
