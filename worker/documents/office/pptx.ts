import { clean, gather, type Piece, paragraphOf, raised, readsAsHeading, withAddress } from "../blocks.ts";
import { type Content, numbered } from "../document.ts";
import { MAX_PAGES, textMeter, tooLarge } from "../limits.ts";
import { at, childrenOf, type Element, findAll, textIn } from "../markup.ts";
import { tablePieces } from "../tables.ts";
import { attribute, openPart, type Part } from "./parts.ts";
import { isLabel, isTrue, roleOf, shapesOf } from "./pptx-shapes.ts";
import { damaged, type Zip } from "./zip.ts";

const LEVEL = { deck: 1, slide: 2 };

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

/** In the order of the show or, in a file that does not list it, of their names. */
function slidesOf(zip: Zip, main: Part): (() => Part | undefined)[] {
  const ids = childrenOf(at(main.read(), "sldIdLst")).map((slide) => attribute(slide, "id"));
  if (ids.length > 0 && main.address("slide")) return ids.map((id) => () => main.related(id));
  return zip.names
    .filter((name) => /^ppt\/slides\/slide\d+\.xml$/.test(name))
    .sort((a, b) => a.length - b.length || a.localeCompare(b))
    .map((name) => () => openPart(zip, name));
}

/** Reads the slides in the order of the show, each under its title and followed by its speaker notes. */
export function readPptx(zip: Zip, main: Part): Content {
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
    const body = shapes.flatMap((shape) => (shape === title ? [] : { shape, pieces: shapePieces(shape, slide) }));
    // The words over a list, such as "Not allowed", are what it is a list of.
    const headed = body.flatMap(({ shape, pieces }, nth): Piece[] =>
      isLabel(shape) && (body[nth + 1]?.pieces.length ?? 0) > 1
        ? [{ kind: "paragraph", lines: [wordsOf(shape).replace(/(?<![:?])$/, ":")] }]
        : pieces,
    );
    return [
      { kind: "heading", level, text: title ? metered(wordsOf(title)) : "" },
      ...headed,
      ...spoken.flatMap((shape) => textPieces(shape, notes ?? slide)),
    ];
  }

  const slides = slidesOf(zip, main);
  if (slides.length > MAX_PAGES) throw tooLarge(`has ${slides.length} slides, and the limit is ${MAX_PAGES}`);
  const hidden: number[] = [];
  const pieces = slides.flatMap((open, nth) => {
    const slide = open();
    const root = slide?.read();
    if (!slide || !root) throw damaged();
    if (isTrue(root.attributes.show ?? "1")) return slidePieces(root, slide, nth === 0);
    hidden.push(nth + 1);
    return [];
  });
  const warnings = hidden.length > 0 ? [`Left out as hidden: ${numbered("slide", hidden)}.`] : [];
  return { blocks: gather(pieces), warnings };
}
