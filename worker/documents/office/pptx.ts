import { clean, gather, type Piece, paragraphOf, raised, readsAsHeading, withAddress } from "../blocks.ts";
import { type Content, numbered } from "../document.ts";
import { MAX_PAGES, textMeter, tooLarge } from "../limits.ts";
import { at, childrenOf, type Element, findAll, textIn } from "../markup.ts";
import { tablePieces } from "../tables.ts";
import { attribute, type Part } from "./parts.ts";
import { damaged } from "./zip.ts";

const FURNITURE = ["sldNum", "dt", "ftr", "hdr", "sldImg"];
const LEVEL = { deck: 1, slide: 2 };
const isTrue = (value: string | undefined) => value === "1" || value === "true";

const propertiesOf = (shape: Element) => childrenOf(shape).find(({ name }) => name.startsWith("nv"));

/** The placeholder that a shape fills, such as `title`, or empty for a free shape. */
function roleOf(shape: Element): string {
  const placeholder = at(propertiesOf(shape), "nvPr", "ph");
  return placeholder ? (placeholder.attributes.type ?? "body") : "";
}

/** From the top, then from the left. Shapes that take their place from the layout come first, in the file's order. */
function shapesOf(group: Element | undefined): Element[] {
  const place = (shape: Element, axis: "x" | "y") =>
    Number(findAll(shape, "off")[0]?.attributes[axis] ?? -Number.MAX_SAFE_INTEGER);
  return childrenOf(group)
    .flatMap((child) => (child.name === "AlternateContent" ? childrenOf(at(child, "Choice")) : child))
    .filter(
      (shape) => !FURNITURE.includes(roleOf(shape)) && !isTrue(at(propertiesOf(shape), "cNvPr")?.attributes.hidden),
    )
    .map((shape) => ({ shape, x: place(shape, "x"), y: place(shape, "y") }))
    .sort((a, b) => a.y - b.y || a.x - b.x)
    .flatMap(({ shape }) => (shape.name === "grpSp" ? shapesOf(shape) : shape));
}

function textOfParagraph(paragraph: Element, part: Part): string {
  const runs = childrenOf(paragraph);
  const addresses = runs.map((run) => part.address(attribute(at(run, "rPr", "hlinkClick"), "id")));
  const texts = runs.map((run, nth) => {
    if (run.name === "br") return "\n";
    if (/^(?:sng|dbl)/.test(at(run, "rPr")?.attributes.strike ?? "")) return "";
    const isRaised = Number.parseInt(at(run, "rPr")?.attributes.baseline ?? "", 10) > 0 && /^\d+$/.test(textIn(run));
    if (isRaised) return raised(textIn(runs[nth - 1]), textIn(run));
    return withAddress(textIn(at(run, "t")), addresses[nth] === addresses[nth + 1] ? undefined : addresses[nth]);
  });
  return texts.join("");
}

/** Reads the slides in the order of the show, each under its title and followed by its speaker notes. */
export function readPptx(main: Part): Content {
  const metered = textMeter();

  function textPieces(owner: Element | undefined, part: Part, isBulleted = false): Piece[] {
    return findAll(owner, "p").flatMap((paragraph): Piece[] => {
      const text = metered(textOfParagraph(paragraph, part));
      const marks = childrenOf(at(paragraph, "pPr")).map(({ name }) => name);
      const isItem =
        marks.includes("buChar") || marks.includes("buAutoNum") || (isBulleted && !marks.includes("buNone"));
      if (!isItem || !clean(text)) return paragraphOf(text);
      return [{ kind: "item", depth: Number(at(paragraph, "pPr")?.attributes.lvl ?? 0), text: clean(text) }];
    });
  }

  function shapePieces(shape: Element, slide: Part): Piece[] {
    const [table] = findAll(shape, "tbl");
    if (!table) {
      const smartArt = slide.related(attribute(findAll(shape, "relIds")[0], "dm"));
      return smartArt
        ? textPieces(smartArt.read(), smartArt, true)
        : textPieces(shape, slide, roleOf(shape) === "body");
    }
    const rows = childrenOf(table, "tr");
    const cells = rows.map((row) =>
      childrenOf(row, "tc")
        .filter(({ attributes }) => !isTrue(attributes.hMerge))
        .map((cell) => ({
          pieces: textPieces(cell, slide),
          span: Number(cell.attributes.gridSpan),
          continues: isTrue(cell.attributes.vMerge),
        })),
    );
    // PowerPoint marks the first row of every new table as a header, whatever is then typed in it.
    return tablePieces(cells, isTrue(at(table, "tblPr")?.attributes.firstRow) && !/\d/.test(textIn(rows[0])));
  }

  function slidePieces(root: Element, slide: Part, isFirst: boolean): Piece[] {
    const shapes = shapesOf(at(root, "cSld", "spTree"));
    const wordsOf = (shape: Element) =>
      clean(
        findAll(shape, "p")
          .map((one) => textOfParagraph(one, slide))
          .join(" "),
      );
    const top = shapes.find((shape) => shape.name === "sp" && wordsOf(shape));
    const title =
      shapes.find((shape) => /title/i.test(roleOf(shape)) && roleOf(shape) !== "subTitle" && wordsOf(shape)) ??
      (top && findAll(top, "p").length === 1 && readsAsHeading(wordsOf(top)) ? top : undefined);
    const level = isFirst && title && roleOf(title) === "ctrTitle" ? LEVEL.deck : LEVEL.slide;
    const notes = slide.related("notesSlide");
    const spoken = shapesOf(at(notes?.read(), "cSld", "spTree"));
    return [
      { kind: "heading", level, text: title ? metered(wordsOf(title)) : "" },
      ...shapes.flatMap((shape) => (shape === title ? [] : shapePieces(shape, slide))),
      ...spoken.flatMap((shape) => textPieces(shape, notes ?? slide)),
    ];
  }

  const presentation = main.read();
  if (!presentation) throw damaged();
  const ids = childrenOf(at(presentation, "sldIdLst"));
  if (ids.length > MAX_PAGES) throw tooLarge(`has ${ids.length} slides, and the limit is ${MAX_PAGES}`);
  const hidden: number[] = [];
  const pieces = ids.flatMap((id, nth) => {
    const slide = main.related(attribute(id, "id"));
    const root = slide?.read();
    if (!slide || !root) throw damaged();
    if (isTrue(root.attributes.show ?? "1")) return slidePieces(root, slide, nth === 0);
    hidden.push(nth + 1);
    return [];
  });
  const warnings = hidden.length > 0 ? [`Left out as hidden: ${numbered("slide", hidden)}.`] : [];
  return { blocks: gather(pieces), warnings };
}
