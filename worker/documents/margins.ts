import { type Block, gather, type Piece } from "./blocks.ts";

/** Hours, a phone number, an email address, or a street and its number either way round. */
const FACTS = [
  /\d[:h]\d\d|\d ?[ap]\.? ?m\b|\d ?[-–] ?\d|\d ?h(?:rs?)?\b/i,
  /\d[\d ().]{5,12}\d|\w@\w/,
  /\b\d{1,5} \p{Lu}\p{L}{1,30} \p{Lu}|\p{Lu}\p{L}{1,30} (?:\p{L}{2,3}\. |#)?\d{1,4},/u,
];
/** A year, or a date with the time of printing. */
const DATE = /\b\d{1,4}[/.-]\d\d?[/.-]\d{2,4}\b(?:,? \d\d?:\d\d(?: ?[ap]\.? ?m)?)?|\b(?:19|20)\d\d\b/gi;

const linesOf = (block: Block) => (block.kind === "list" ? block.items : block.kind === "heading" ? [] : block.lines);
const statesFact = (line: string) => FACTS.some((fact) => fact.test(line.replace(DATE, "")));
/** A copyright notice goes, unless a fact shares its line. */
const isKept = (line: string) => !line.includes("©") || statesFact(line);

/**
 * Adds the parts of headers and footers that say when, where or how to reach the shop, since a document often says that
 * nowhere else. Each is added once, at the end and under none of the document's headings.
 */
export function withMargins(blocks: Block[], margins: Piece[][]): Block[] {
  const parts = new Map<string, Block[]>();
  for (const margin of margins) {
    const sections: Block[][] = [[]];
    for (const block of gather(margin)) {
      if (block.kind === "heading") sections.push([{ ...block, level: 1 }]);
      else {
        const lines = linesOf(block).filter(isKept);
        if (lines.length > 0)
          sections.at(-1)?.push(block.kind === "list" ? { ...block, items: lines } : { ...block, lines });
      }
    }
    for (const section of sections) {
      if (section.flatMap(linesOf).some(statesFact)) parts.set(JSON.stringify(section), section);
    }
  }
  const apart: Block = { kind: "heading", level: 1, text: "" };
  return [...blocks, ...[...parts.values()].flatMap((section) => [apart, ...section])];
}
