import { endsSentence } from "../../knowledge/sentences.ts";
import { type Block, clean, gather, type Piece, paragraphOf, readsAsHeading } from "../blocks.ts";
import { withMargins } from "../margins.ts";
import { partFurniture } from "./furniture.ts";
import { lineJoiner } from "./hyphens.ts";
import type { Page } from "./pages.ts";
import { findTables, type Row, resumes, rowsOf } from "./rows.ts";
import type { Span } from "./spans.ts";

const BULLET = /^• ?/;
const NUMBER = /^\(?(?:\d{1,2}|[a-z])[.)] /;
const LARGER = 1.12;
/** A shorter line was not wrapped, though it be the longest on its page. */
const MIN_WRAP_CHARS = 25;

interface Line extends Span {
  /** The right edge of its column. */
  edge: number;
}

/** The value with the most weight behind it. */
function commonest(weighted: [value: number, weight: number][], otherwise: number): number {
  const totals = new Map<number, number>();
  for (const [value, weight] of weighted) totals.set(value, (totals.get(value) ?? 0) + weight);
  return [...totals].sort((a, b) => b[1] - a[1] || a[0] - b[0])[0]?.[0] ?? otherwise;
}

const rounded = (size: number) => Math.round(size * 2) / 2;
const startsSmall = ({ text }: Span) => /^\p{Ll}/u.test(text) && !NUMBER.test(text);

/** Whether the next line's first word would not have fitted. */
function isFull(above: Line, { text, size }: Line): boolean {
  const room = above.edge - above.right;
  const word = (text.search(/ |$/) + 1) * size * 0.55;
  return above.text.length >= MIN_WRAP_CHARS && room < Math.max(word, (above.edge - above.left) * 0.12);
}

/** `leading` is the usual distance between the lines of a paragraph, in ems. */
function carriesOn(above: Line, line: Line, leading: number): boolean {
  if (Math.abs(line.size - above.size) > above.size * 0.08 || BULLET.test(line.text)) return false;
  const isOpen = !endsSentence(above.text) && !above.text.endsWith(":");
  const drop = (line.y - above.y) / above.size;
  if (isOpen && startsSmall(line) && (isFull(above, line) || above.bold === line.bold)) return drop < leading * 2;
  if (drop > leading * 1.2 || NUMBER.test(line.text) || (above.bold && !line.bold)) return false;
  if (BULLET.test(above.text) && line.left < above.left + 1) return false;
  if (isOpen) return isFull(above, line) || above.text.endsWith(",");
  // After a full stop, an indent, a bold line or a short unfinished one begins something new.
  const isTitle = !endsSentence(line.text) && line.edge - line.right > (line.edge - line.left) * 0.3;
  const isIndented = line.left > above.left + line.size && !BULLET.test(above.text) && !NUMBER.test(above.text);
  return (
    drop > 0 && isFull(above, line) && !isTitle && !isIndented && !line.bold && !/\?$/.test(above.text + line.text)
  );
}

/** Rebuilds headings, paragraphs, lists and tables from where the text stands and how it is set. */
export function blocksOf(pages: Page[], producer: string): Block[] {
  const all = pages.flatMap(({ spans }) => spans);
  const bodySize = commonest(
    all.map(({ size, text }) => [rounded(size), text.length]),
    0,
  );
  const isBodyBold =
    commonest(
      all.map(({ bold, text }) => [Number(bold), text.length]),
      0,
    ) === 1;
  const wraps = all.flatMap((span, at): [number, number][] => {
    const drop = (span.y - (all[at - 1]?.y ?? span.y)) / span.size;
    return startsSmall(span) && drop > 0.8 && drop < 2.6 ? [[Math.round(drop * 20) / 20, 1]] : [];
  });
  const leading = commonest(wraps, 1.25);
  const { kept, margins } = partFurniture(pages, bodySize);
  const join = lineJoiner(
    kept.flat().map(({ text }) => text),
    producer,
  );

  function toPiece(lines: Line[], first: Line): Piece {
    const text = clean(lines.map((line) => line.text).reduce((above, below) => join(above, below)));
    if (BULLET.test(text)) return { kind: "item", depth: Math.round(first.left / 6), text: text.replace(BULLET, "") };
    const isBold = !isBodyBold && lines.every(({ bold }) => bold) && first.size >= bodySize * 0.95;
    if ((isBold || first.size >= bodySize * LARGER) && readsAsHeading(text)) {
      return { kind: "heading", level: -rounded(first.size) - Number(isBold) / 4, text };
    }
    if (NUMBER.test(text)) return { kind: "item", depth: Math.round(first.left / 6), text: text.replace(NUMBER, "") };
    return { kind: "paragraph", lines: [text] };
  }

  const groups: (Line[] | { rows: Row[] })[] = [];
  for (const spans of kept) {
    const edgeOf = columnEdges(spans, bodySize);
    for (const [nth, region] of findTables(spans).entries()) {
      const last = groups.at(-1);
      if (Array.isArray(region)) {
        if (nth === 0 && last && "rows" in last && resumes(last.rows, region)) last.rows = last.rows.concat(region);
        else groups.push({ rows: region });
        continue;
      }
      const line = { ...region, edge: edgeOf(region) };
      const above = Array.isArray(last) ? last.at(-1) : undefined;
      if (Array.isArray(last) && above && carriesOn(above, line, leading)) last.push(line);
      else groups.push([line]);
    }
  }
  const pieces = groups.flatMap((group): Piece[] => {
    if ("rows" in group) return [{ kind: "list", items: rowsOf(group.rows, join).map(clean) }];
    return group[0] ? [toPiece(group, group[0])] : [];
  });
  return withMargins(gather(pieces), margins.map(paragraphOf));
}

/** How far right the body text reaches that starts about where a line does. */
function columnEdges(spans: Span[], bodySize: number): (span: Span) => number {
  const step = Math.max(bodySize, 1) * 3;
  const edges = new Map<number, number>();
  for (const { left, right, size } of spans) {
    const column = Math.round(left / step);
    if (size < bodySize * LARGER) edges.set(column, Math.max(right, edges.get(column) ?? 0));
  }
  return ({ left, right }) => Math.max(right, ...[-1, 0, 1].map((by) => edges.get(Math.round(left / step) + by) ?? 0));
}
