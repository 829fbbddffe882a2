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

/** Joins the runs in which a page was drawn. Every bullet becomes `•`. */
export function joinRuns(runs: Span[]): Span[] {
  const spans: Span[] = [];
  for (const run of runs) {
    const last = spans.at(-1);
    const em = Math.max(run.size, last?.size ?? 0);
    const gap = run.left - (last?.right ?? 0);
    const isMarked = last !== undefined && MARKER.test(last.text);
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
  return spans.flatMap((span) => {
    const marked = span.text.replace(/^[◦▪■●○‣·\x7f\p{Co}] ?(?=.)|^[–*-] /u, "• ");
    const text = clean(marked.replace(/\u00ad$/, "-"));
    return text ? { ...span, text } : [];
  });
}
