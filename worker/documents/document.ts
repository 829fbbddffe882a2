import type { DocumentFormat } from "../../shared/api/knowledge.ts";
import type { Block } from "./blocks.ts";

/** What a reader makes of a file. */
export interface Content {
  blocks: Block[];
  /** The one that the file declares. */
  title?: string;
  /** What was not read, for the person who sent it. */
  warnings?: string[];
}

export interface Document extends Required<Content> {
  format: DocumentFormat;
}

/** Names pages or slides by their numbers, in ascending order: "page 2", "pages 2, 5-7". */
export function numbered(noun: string, numbers: number[]): string {
  const ranges = numbers.map((number, at) => {
    const [follows, leads] = [numbers[at - 1] === number - 1, numbers[at + 1] === number + 1];
    return follows ? (leads ? "" : `-${number}`) : `${at > 0 ? ", " : ""}${number}`;
  });
  return `${noun}${numbers.length > 1 ? "s" : ""} ${ranges.join("")}`;
}
