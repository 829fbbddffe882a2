import type { Block } from "../documents/blocks.ts";
import { endsSentence } from "./sentences.ts";

/** Below the title, typed headings are deeper than any that Markdown can mark. */
export const LEVEL = { title: 1, capitals: 7, other: 8 };
const MAX_HEADING_WORDS = 8;
const MIN_WRAP_WIDTH = 50;

/**
 * Finds the structure that was typed and not marked up: wrapped lines are joined, a title or a question on
 * a line of its own becomes a heading, and a run of bare lines a list. Each paragraph comes back as one line.
 */
export function inferStructure(blocks: Block[]): Block[] {
  const lines = blocks.flatMap((block): Block[] =>
    block.kind === "paragraph" ? unwrap(block.lines).map((line) => ({ kind: "paragraph", lines: [line] })) : [block],
  );
  const result: Block[] = [];
  for (const [at, block] of lines.entries()) {
    const line = lineOf(block);
    const last = result.at(-1);
    if (line === undefined) result.push(block);
    else if (at === 0 && isTitle(line) && isHeading(lineOf(lines[1]) ?? "", undefined, lines[2])) {
      result.push({ kind: "heading", level: LEVEL.title, text: line });
    } else if (isHeading(line, last, lines[at + 1])) {
      result.push({ kind: "heading", level: line === line.toUpperCase() ? LEVEL.capitals : LEVEL.other, text: line });
    } else if (endsSentence(line) || line.endsWith(":") || /[.!?] /.test(line)) result.push(block);
    else if (last?.kind === "list" && lineOf(lines[at - 1])) last.items.push(line);
    else result.push({ kind: "list", items: [line] });
  }
  return result;
}

const lineOf = (block: Block | undefined) => (block?.kind === "paragraph" ? block.lines[0] : undefined);

function isHeading(line: string, before: Block | undefined, after: Block | undefined): boolean {
  if (!after || after.kind === "heading") return false;
  if (line.endsWith("?")) return !/[.!] \p{Lu}/u.test(line.slice(4));
  if (!isTitle(line) || lineOf(before)?.endsWith(":")) return false;
  if (line === line.toUpperCase()) return true;
  // The last of several bare lines is an item of their list, though prose follows it.
  const closesList = before?.kind === "list" && before.items.length > 1 && before.items.slice(-2).every(isTitle);
  return !closesList && !isTitle(lineOf(after) ?? ".");
}

export function isTitle(line: string): boolean {
  return /^\p{Lu}[^\d:]*$/u.test(line) && !endsSentence(line) && line.split(" ").length <= MAX_HEADING_WORDS;
}

/** A line was wrapped if the next one carries on in lower case, or if that one's first word would not have fitted. */
function unwrap(lines: string[]): string[] {
  const width = lines.reduce((widest, line) => Math.max(widest, line.length), MIN_WRAP_WIDTH);
  const joined: string[][] = [];
  for (const [at, line] of lines.entries()) {
    const above = lines[at - 1] ?? "";
    const full = above.length + line.search(/ |$/) >= width * 0.8;
    const carriesOn = /^\p{Ll}/u.test(line) || above.endsWith(",") || (endsSentence(above) && endsSentence(line));
    const standsAlone = above.endsWith("?") || (line.endsWith("?") && endsSentence(above));
    if (at > 0 && !standsAlone && (full || carriesOn)) joined.at(-1)?.push(line);
    else joined.push([line]);
  }
  return joined.map((parts) => parts.join(" "));
}
