import type { Page } from "./pages.ts";
import type { Span } from "./spans.ts";

/** The share of a page's height, at its top and at its bottom, in which headers and footers stand. */
const MARGIN = 0.12;
/** "7", "- 7 -", "Page 7", "7 / 9", "Página 7 de 9". */
const PAGE_NUMBER = /^[-–—( ]*(?:p(?:[aá]g\p{L}{0,3})?\.? )?\d{1,4}(?: ?(?:\/|\p{L}{2,3}) ?\d{1,4})?[-–—) ]*$/iu;

/** The lines in a page's margins that white space parts from the rest. One with cells like its neighbour's may be a row. */
function marginal({ spans, height }: Page): { line: Span[]; isRow: boolean }[] {
  const outermost = (depth: (span: Span) => number) => {
    const sorted = spans.toSorted((a, b) => depth(a) - depth(b));
    const lines = [...Map.groupBy(sorted, (span) => Math.round(depth(span) / 3)).values()];
    const near = lines.flatMap((line, at) => {
      const inner = lines[at + 1] ?? [];
      const [span, next] = [line[0], inner[0]];
      if (!span || !next || depth(span) > height * MARGIN) return [];
      const gap = (depth(next) - depth(span)) / span.size;
      return { line, gap, isRow: line.length > 1 && line.length === inner.length && gap < 3.5 };
    });
    return near.slice(0, near.findLastIndex(({ gap }) => gap > 1.7) + 1);
  };
  return [...outermost(({ y }) => y), ...outermost(({ y }) => height - y)];
}

/**
 * Parts each page's spans from its number, and from the headers and footers that recur in the same place.
 * `margins` are those of the first page that has any.
 */
export function partFurniture(pages: Page[], bodySize: number): { kept: Span[][]; margins: string[] } {
  const margins = pages.map(marginal);
  const candidates = margins.flatMap((lines, nth) => lines.flatMap(({ line }) => line.map((span) => ({ span, nth }))));
  const needed = pages.length > 4 ? 3 : 2;
  const furniture = new Set<Span>();
  const recurring = (keyOf: (text: string, page: number) => string, isAllowed: (span: Span) => boolean) => {
    const groups = Map.groupBy(candidates, ({ span, nth }) => `${Math.round(span.y / 4)} ${keyOf(span.text, nth)}`);
    for (const group of groups.values()) {
      if (new Set(group.map(({ nth }) => nth)).size < needed) continue;
      for (const { span } of group) if (isAllowed(span)) furniture.add(span);
    }
  };
  const isSmall = ({ size }: Span) => size <= bodySize * 1.25;
  recurring((text) => text, isSmall);
  // One number may change from page to page, if it counts them.
  for (const number of [/\d+/, /\d+(?=\D*$)/, /\d+(?=\D+\d+\D*$)/]) {
    recurring(
      (text, page) => text.replace(number, (digits) => `#${Number(digits) - page}`),
      (span) => isSmall(span) && !span.bold && !/[.?!]$/.test(span.text),
    );
  }
  for (const { span } of candidates) if (PAGE_NUMBER.test(span.text) && isSmall(span)) furniture.add(span);
  for (const { line, isRow } of margins.flat()) {
    // Some of a table's cells recur by chance, and its column names by design.
    const isOfTable = isRow && (line.some((span) => !furniture.has(span)) || line.every(({ bold }) => bold));
    if (isOfTable) for (const span of line) furniture.delete(span);
  }
  const first = candidates.find(({ span }) => furniture.has(span) && !PAGE_NUMBER.test(span.text))?.nth;
  return {
    kept: pages.map(({ spans }) => spans.filter((span) => !furniture.has(span))),
    margins: pages[first ?? 0]?.spans.filter((span) => furniture.has(span)).map(({ text }) => text) ?? [],
  };
}
