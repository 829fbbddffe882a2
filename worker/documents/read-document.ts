import { readBlocks } from "../knowledge/markdown.ts";
import { decodeText } from "../text/decode.ts";
import type { Document } from "./document.ts";

/** Reads a file of any supported format, which its bytes decide. Throws `InputError` with the cause and the fix. */
export async function readDocument(bytes: Uint8Array): Promise<Document> {
  const text = decodeText(bytes);
  const blocks = readBlocks(text);
  const heading = blocks.find((block) => block.kind === "heading");
  return { format: heading ? "markdown" : "text", title: heading?.text ?? "", blocks, warnings: [] };
}
