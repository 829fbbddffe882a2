import { clean, raised, withAddress } from "../blocks.ts";

/** Text on one baseline with no wide gap in it. Lengths are in points, and `y` runs down the page. */
export interface Span {
  text: string;
  left: number;
  right: number;
  y: number;
  size: number;
  bold: boolean;
}

export interface Link {
  url: string;
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** A bullet or an item's number. Word's bullets are private characters of its symbol fonts. */
const MARKER = /^(?:[•◦▪■●○‣·–*§o\x7f\p{Co}-]|\(?(?:\d{1,2}(?:\.\d{1,2})*\.|\d{1,2}\)|[a-z][.)]))$/u;
/** In ems: a wider gap parts two words, or two cells. */
const GAP = { word: 0.12, cell: 1.1 };

/** Writes each link's address after the word nearest to the link's right edge. */
export function addLinks(runs: Span[], links: Link[]): void {
  for (const [at, { url, left, right, top, bottom }] of [...links.entries()].reverse()) {
    const next = links[at + 1];
    if (next?.url === url && Math.abs(next.top - top) < 2 * (bottom - top)) continue;
    const run = runs.findLast((one) => one.y > top && one.y <= bottom + 1 && one.left < right - 2 && one.right > left);
    if (!run) continue;
    const edge = ((right - run.left) / (run.right - run.left)) * run.text.length;
    const ends = Array.from(run.text.matchAll(/[^\s.,;:!?](?=[.,;:!?]*(?:\s|$))/g), ({ index }) => index + 1);
    const cut = ends.sort((a, b) => Math.abs(a - edge) - Math.abs(b - edge))[0] ?? run.text.length;
    run.text = withAddress(run.text.slice(0, cut), url) + run.text.slice(cut);
  }
}

/** Joins the words of a justified line, which can stand as far apart as cells, but evenly. */
function unstretched(spans: Span[]): Span[] {
  const lines: Span[][] = [];
  for (const [at, span] of spans.entries()) {
    if (Math.abs(span.y - (spans[at - 1]?.y ?? Number.NaN)) < 1) lines.at(-1)?.push(span);
    else lines.push([span]);
  }
  return lines.flatMap((line) => {
    const gaps = line.slice(1).map(({ left }, at) => left - (line[at]?.right ?? 0));
    const isEven = gaps.length > 1 && gaps.every((gap) => Math.abs(gap - (gaps[0] ?? 0)) < 0.3);
    const words = new Set(line.map(({ text }) => text).filter((text) => /^\p{Ll}/u.test(text)));
    const [first, last] = [line[0], line.at(-1)];
    if (!first || !last || !isEven || words.size < line.length / 2) return line;
    return { ...first, text: line.map(({ text }) => text).join(" "), right: last.right };
  });
}

/** Joins the runs in which a page was drawn. Every bullet becomes `•`. */
export function joinRuns(runs: Span[]): Span[] {
  const spans: Span[] = [];
  for (const run of runs) {
    const last = spans.at(-1);
    const em = Math.max(run.size, last?.size ?? 0);
    const gap = run.left - (last?.right ?? 0);
    // A lone dash after another cell is an empty cell.
    const opensLine = last !== undefined && Math.abs(last.y - (spans.at(-2)?.y ?? -em)) > em * 0.5;
    const isMarked = last !== undefined && MARKER.test(last.text) && (opensLine || !/^[-–]$/.test(last.text));
    const room = em * (isMarked ? 4 : GAP.cell);
    if (!last || Math.abs(run.y - last.y) > em * 0.5 || gap > room || run.left < last.left - em) {
      spans.push({ ...run });
    } else if (gap > -em || !last.text.endsWith(run.text)) {
      // The case left out is text drawn twice, to look bold.
      const isRaised = run.size < last.size * 0.85 && last.y - run.y > em * 0.2 && /^\d+$/.test(run.text);
      const isLabel = isMarked && gap > em * GAP.word;
      if (isLabel || run.size > last.size) Object.assign(last, { size: run.size, y: run.y });
      if (/[\p{L}\p{N}]/u.test(run.text)) last.bold = run.bold && (last.bold || isLabel);
      if (isLabel && last.text.length === 1) last.text = "•";
      last.text += isRaised ? raised(last.text, run.text) : `${gap > em * GAP.word ? " " : ""}${run.text}`;
      last.right = run.right;
    }
  }
  return unstretched(spans).flatMap((span) => {
    const marked = span.text.replace(/^[◦▪■●○‣·\x7f\p{Co}] ?(?=.)|^[–*-] /u, "• ");
    const text = clean(marked.replace(/\u00ad$/, "-"));
    return text ? { ...span, text } : [];
  });
}
