import type { DocumentFormat } from "../../shared/api/knowledge.ts";
import type { Block } from "../knowledge/markdown.ts";

/** What a reader makes of a file. */
export interface Content {
  /** The file's own, or empty. */
  title: string;
  blocks: Block[];
  /** What could not be read, for the person who sent it. */
  warnings: string[];
}

export interface Document extends Content {
  format: DocumentFormat;
}

/** The blocks as text, with Markdown's marks for headings and lists. */
export function textOf(blocks: Block[]): string {
  return blocks
    .map((block) => {
      if (block.kind === "heading") return `${"#".repeat(Math.min(block.level, 6))} ${block.text}`;
      return (block.kind === "list" ? block.items.map((item) => `- ${item}`) : block.lines).join("\n");
    })
    .join("\n\n");
}
