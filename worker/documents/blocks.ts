import { endsSentence } from "../knowledge/sentences.ts";

/** A piece of a document, as plain text. The lines of a paragraph are as they were typed. */
export type Block =
  | { kind: "heading"; level: number; text: string }
  | { kind: "paragraph"; lines: string[] }
  | { kind: "list"; items: string[] };

interface Item {
  kind: "item";
  depth: number;
  text: string;
}

/** What a reader meets in order. A heading's level may be any number, the lowest for the highest heading. */
export type Piece = Block | Item;

const MAX_LEVEL = 6;
const MAX_HEADING_CHARS = 120;
const MAX_LINK_CHARS = 300;

/** One line of visible characters, with ligatures spelled out. */
export const clean = (text: string) =>
  text
    .replace(/[\s\x85]+/g, " ")
    .replace(/[\p{Cc}\p{Co}\u00ad\u200b\u2060\ufeff\u202a-\u202e\u2066-\u2069\u{e0000}-\u{e007f}]/gu, "")
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize("NFKC"))
    .replace(/ {2,}/g, " ")
    .normalize("NFC")
    .toWellFormed()
    .trim();

/** A raised number, as it is written after `before`. Following a stop it marks a footnote, and is left out. */
export const raised = (before: string, number: string) => (/[.,;:!?]$/.test(before.slice(-1)) ? "" : `^${number}`);

/** A paragraph of the text's lines, if it has any. */
export function paragraphOf(text: string): Block[] {
  const lines = text.split("\n").map(clean).filter(Boolean);
  return lines.length > 0 ? [{ kind: "paragraph", lines }] : [];
}

/** Whether a line in bold or large type names a subject, and is not a statement that was stressed. */
export const readsAsHeading = (text: string) =>
  text.length <= MAX_HEADING_CHARS &&
  /\p{L}/u.test(text) &&
  !/: .*\d|[,;]$/.test(text) &&
  (text.endsWith("?") || !endsSentence(text));

/** A link's label, followed by its address if that is on the web and the label does not already give it. */
export function withAddress(label: string, address: string | undefined): string {
  if (!address || !/^https?:/i.test(address) || address.length > MAX_LINK_CHARS || !label.trim()) return label;
  if (label.includes(address.replace(/^https?:\/\/|\/$/gi, ""))) return label;
  const words = label.trimEnd();
  return `${words} (${address})${label.slice(words.length)}`;
}

/** Nested items are written after their parent, which they would make no sense without. */
export const withNested = (own: string, nested: string[]): string[] =>
  own && nested.length > 0 ? [`${own}${/[.:!?]$/.test(own) ? "" : ":"} ${nested.join("; ")}`] : own ? [own] : nested;

function nestItems(items: Item[], levelsLeft = MAX_LEVEL): string[] {
  const families: { parent: Item; nested: Item[] }[] = [];
  for (const item of items) {
    const last = families.at(-1);
    if (last && levelsLeft > 0 && item.depth > last.parent.depth) last.nested.push(item);
    else families.push({ parent: item, nested: [] });
  }
  return families.flatMap(({ parent, nested }) => withNested(parent.text, nestItems(nested, levelsLeft - 1)));
}

/** Makes lists of consecutive items, and numbers the levels of the headings from 1. */
export function gather(pieces: Piece[]): Block[] {
  const levels = [...new Set(pieces.flatMap((piece) => (piece.kind === "heading" ? piece.level : [])))];
  const highest = levels.sort((a, b) => a - b).slice(0, MAX_LEVEL);
  const blocks: Block[] = [];
  let items: Item[] = [];
  for (const [at, piece] of pieces.entries()) {
    if (piece.kind === "item") items.push(piece);
    else if (piece.kind === "heading") blocks.push({ ...piece, level: highest.indexOf(piece.level) + 1 || MAX_LEVEL });
    else blocks.push(piece);
    if (items.length > 0 && pieces[at + 1]?.kind !== "item") {
      blocks.push({ kind: "list", items: nestItems(items) });
      items = [];
    }
  }
  return blocks;
}

/** The blocks as text, with Markdown's marks for headings and lists. */
export function textOf(blocks: Block[]): string {
  const written = blocks.map((block) => {
    if (block.kind === "heading") return block.text && `${"#".repeat(Math.min(block.level, MAX_LEVEL))} ${block.text}`;
    return (block.kind === "list" ? block.items.map((item) => `- ${item}`) : block.lines).join("\n");
  });
  return written.filter(Boolean).join("\n\n");
}

/** The pieces on one line, as for a table's cell. */
export function lineOf(pieces: Piece[]): string {
  const parts = gather(pieces).flatMap((block) =>
    block.kind === "heading" ? block.text : block.kind === "list" ? block.items.join("; ") : block.lines,
  );
  return parts.filter(Boolean).join(" ");
}
