import type { CallToolResult } from "@modelcontextprotocol/client";
import { clip } from "../../shared/text.ts";
import type { Locale } from "../locales/locale.ts";
import { screened } from "./screening.ts";

const MAX_TEXT_CHARACTERS = 8000;
const MAX_DATA_CHARACTERS = 16_000;
const MAX_DATA_DEPTH = 16;

/** What a call to an imported tool gave. It is someone else's text, bounded and screened. */
export interface ImportedResult {
  /** The arguments, as a reply shows them. */
  asked: string;
  text: string;
  /** The structured result, or else the text as JSON. Null if there is neither, or it is too large. */
  data: unknown;
}

function textOf(block: CallToolResult["content"][number]): string {
  if (block.type === "text") return block.text;
  if (block.type === "resource_link") return block.uri;
  if (block.type === "resource") return "text" in block.resource ? block.resource.text : block.resource.uri;
  return `[${block.mimeType}]`;
}

function screenedData(value: unknown, locales: readonly Locale[], depth = 0): unknown {
  if (typeof value === "string") return screened(value, locales);
  if (typeof value !== "object" || value === null) return value;
  if (depth >= MAX_DATA_DEPTH) return null;
  const inner = (part: unknown) => screenedData(part, locales, depth + 1);
  if (Array.isArray(value)) return value.map(inner);
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [screened(key, locales), inner(part)]));
}

/** Undefined for text that is not JSON or is too large, and for JSON that would lose the digits of a long id. */
function readData(json: () => string, locales: readonly Locale[]): unknown {
  try {
    const text = json();
    if (text.length > MAX_DATA_CHARACTERS || /(?:^|[:,[])\s*-?\d{16}/.test(text)) return undefined;
    return screenedData(JSON.parse(text), locales);
  } catch {
    return undefined;
  }
}

export function readResult(result: CallToolResult, asked: string, locales: readonly Locale[]): ImportedResult {
  const said = result.content.map(textOf).join("\n\n");
  const parsed = readData(() => said, locales);
  const structured = readData(() => JSON.stringify(result.structuredContent), locales);
  const shown = said.trim() ? parsed : structured;
  // Beside a structured result, text that is a JSON string is only that result's spelling.
  const plain = typeof shown === "string" && structured !== undefined ? shown : said;
  const text =
    typeof shown === "object" && shown !== null
      ? clip(JSON.stringify(shown), MAX_TEXT_CHARACTERS)
      : screened(clip(plain || JSON.stringify(result.structuredContent) || "", MAX_TEXT_CHARACTERS), locales);
  return { asked, text, data: structured ?? parsed ?? null };
}
