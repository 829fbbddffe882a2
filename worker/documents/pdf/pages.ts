import { getResolvedPDFJS } from "unpdf";
import type { PDFDocumentProxy, PDFPageProxy } from "unpdf/pdfjs";
import { z } from "zod";
import { MAX_PIECES, textMeter, tooLarge } from "../limits.ts";
import { completeLines } from "./overflow.ts";
import { addLinks, joinRuns, type Link, type Span } from "./spans.ts";

/** A scanner's stamp or a page number is shorter than this. */
const SPARSE_CHARS = 50;
/** Letters that were turned into outlines take at least this many paths. */
const OUTLINED_PATHS = 100;
const MAX_LINKS = 500;
const NO_LETTER = /[\p{Cc}\p{Co}\ufffd]/gu;
const BOLD = /bold|black|heavy|demi|-medi|cmbx|sfbx/i;

const Font = z.object({ name: z.string() });
const LinkAnnotation = z.object({ url: z.string(), rect: z.tuple([z.number(), z.number(), z.number(), z.number()]) });
const Length = z.number().catch(0);
const Matrix = z.tuple([Length, Length, Length, Length, Length, Length]);
const TextItem = z.object({ str: z.string(), width: Length, fontName: z.string(), transform: Matrix });
type TextItem = z.infer<typeof TextItem>;
const TextPart = z.object({ items: z.array(TextItem) });

export interface Page {
  height: number;
  spans: Span[];
  /** It shows something, and next to none of that is text. */
  isPicture: boolean;
}

/** Reads the text of every page with its place and weight, one page at a time. */
export async function readPages(pdf: PDFDocumentProxy): Promise<Page[]> {
  const metered = textMeter();
  const isBold = new Map<string, boolean>();
  const pages: Page[] = [];
  let spanCount = 0;
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const items = await textItems(page);
    const text = metered(items.map(({ str }) => str).join(""));
    if (text.replace(NO_LETTER, "").length < text.length * 0.7) {
      // Its fonts do not say which letters they draw.
      pages.push({ height: 0, spans: [], isPicture: true });
      continue;
    }

    // A font's name is known only once a page that uses it has been prepared for drawing.
    const newFonts = new Set(items.map(({ fontName }) => fontName).filter((font) => !isBold.has(font)));
    const drawn = newFonts.size > 0 ? (await page.getOperatorList()).argsArray.flat() : [];
    for (const font of newFonts) {
      const loaded = drawn.includes(font) && (await new Promise((resolve) => page.commonObjs.get(font, resolve)));
      isBold.set(font, BOLD.test(Font.safeParse(loaded).data?.name ?? ""));
    }

    await completeLines(items, page, metered);
    const turns = Map.groupBy(items, ({ transform: [a, b] }) => Math.round(Math.atan2(b, a) / (Math.PI / 2)) * 90);
    const [rotation = 0] = [...turns].sort(([, a], [, b]) => b.length - a.length)[0] ?? [];
    const viewport = page.getViewport({ scale: 1, rotation });
    const runs = items.flatMap(({ str, width, fontName, transform: [a, b, c, d, x, y] }) => {
      // Slanting text is a watermark.
      if (Math.min(Math.abs(a), Math.abs(b)) > 0.3 * Math.max(Math.abs(a), Math.abs(b))) return [];
      const [left, baseline] = viewport.convertToViewportPoint(x, y);
      const size = Math.abs(a * d - b * c) / Math.hypot(a, b);
      return { text: str, left, right: left + width, y: baseline, size, bold: isBold.get(fontName) === true };
    });
    const links = (await page.getAnnotations()).slice(0, MAX_LINKS).flatMap((annotation): Link[] => {
      const link = LinkAnnotation.safeParse(annotation).data;
      if (!link) return [];
      const [left, bottom] = viewport.convertToViewportPoint(link.rect[0], link.rect[1]);
      const [right, top] = viewport.convertToViewportPoint(link.rect[2], link.rect[3]);
      return [{ url: link.url, left, right, top, bottom }];
    });
    addLinks(runs, links);

    const isPicture = text.length < SPARSE_CHARS && (await showsPicture(page, text ? 0.6 : 0.02));
    const spans = joinRuns(runs);
    spanCount += spans.length;
    if (spanCount > MAX_PIECES) throw tooLarge(`has over ${MAX_PIECES} lines and table cells`);
    pages.push({ height: viewport.height, spans, isPicture });
    page.cleanup();
  }
  return pages;
}

/** Streamed, so that a limit can stop it. */
async function textItems(page: PDFPageProxy): Promise<TextItem[]> {
  const items: TextItem[] = [];
  const metered = textMeter();
  for await (const part of page.streamTextContent()) {
    const read = TextPart.parse(part).items.filter(({ str }) => metered(str).trim());
    for (const item of read) items.push(item);
    if (items.length > MAX_PIECES) throw tooLarge(`has over ${MAX_PIECES} pieces of text on one page`);
  }
  return items;
}

/** Pictures are never decoded, so one is known by the scaling that stretches its unit square over `share` of the page. */
async function showsPicture(page: PDFPageProxy, share: number): Promise<boolean> {
  const { OPS } = await getResolvedPDFJS();
  const { width, height } = page.getViewport({ scale: 1 });
  const { fnArray, argsArray } = await page.getOperatorList();
  const saved: number[] = [];
  let area = 1;
  for (const [at, operator] of fnArray.entries()) {
    if (operator === OPS.save) saved.push(area);
    if (operator === OPS.restore) area = saved.pop() ?? 1;
    if (operator !== OPS.transform) continue;
    const [a = 1, b = 0, c = 0, d = 1] = Matrix.safeParse(argsArray[at]).data ?? [];
    area *= Math.abs(a * d - b * c);
    if (area >= width * height * share) return true;
  }
  return fnArray.filter((operator) => operator === OPS.constructPath).length >= OUTLINED_PATHS;
}
