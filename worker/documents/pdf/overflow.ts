import type { PDFPageProxy } from "unpdf/pdfjs";
import { z } from "zod";

/** Shorter text could be found in another line. */
const MIN_CHARS = 15;
const MAX_LINES = 100;
/** The arguments of an operator that shows text: glyphs, and the distances between them. */
const Shown = z.tuple([z.array(z.union([z.object({ unicode: z.string() }), z.number()]))]);

interface Run {
  str: string;
  width: number;
  transform: [number, number, number, number, number, number];
}

/** Completes the lines that run off the page's sides. PDF.js cuts them there, perhaps before a "not". */
export async function completeLines(runs: Run[], page: PDFPageProxy, metered: (text: string) => string): Promise<void> {
  const [left = 0, , right = 0] = page.view;
  const cut = runs.filter(
    ({ str, width, transform: [size, slant, , , x] }) =>
      str.length >= MIN_CHARS && slant === 0 && (x < left + size / 2 || x + width > right - size / 2),
  );
  if (cut.length === 0) return;
  const drawn = (await page.getOperatorList()).argsArray
    .flatMap((args) => Shown.safeParse(args).data ?? [])
    .map((glyphs) => glyphs.map((glyph) => (typeof glyph === "number" ? "" : glyph.unicode)).join(""))
    .map((line) => line.replace(/\s+/g, " "));
  for (const run of cut.slice(0, MAX_LINES)) {
    const nth = drawn.findIndex((line) => line.includes(run.str));
    const [line] = nth < 0 ? [] : drawn.splice(nth, 1);
    if (!line) continue;
    const [size, , , , x] = run.transform;
    const start = line.indexOf(run.str);
    if (x + run.width > right - size / 2) run.str += metered(line.slice(start + run.str.length));
    if (x < left + size / 2) run.str = metered(line.slice(0, start)) + run.str;
  }
}
