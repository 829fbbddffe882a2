import { WebRefusal } from "./web-refusal.ts";

const SNIFFED_BYTES = 2048;
const MARKS: [start: string, charset: string][] = [
  ["\xef\xbb\xbf", "utf-8"],
  ["\xff\xfe", "utf-16le"],
  ["\xfe\xff", "utf-16be"],
];
const IN_HEADER = /charset ?= ?["']?([\w-]+)/i;
const IN_DOCUMENT = /<(?:meta[^>]{1,200}charset|\?xml[^>]{1,50}encoding) ?= ?["']?([\w-]+)/i;

/** Null for a charset that is not known or, when `fatal`, does not fit. A character cut off by the size cap is dropped. */
function decodeAs(charset: string, bytes: Uint8Array, fatal: boolean): string | null {
  try {
    return new TextDecoder(charset, { fatal, ignoreBOM: false }).decode(bytes, { stream: true });
  } catch {
    return null;
  }
}

/** Decodes as a browser does: by the byte order mark, the header, the document's own word, then UTF-8 or Windows-1252. */
export function decodePage(bytes: Uint8Array, contentType: string): string {
  const start = String.fromCharCode(...bytes.subarray(0, SNIFFED_BYTES));
  const declared =
    MARKS.find(([mark]) => start.startsWith(mark))?.[1] ??
    IN_HEADER.exec(contentType)?.[1] ??
    IN_DOCUMENT.exec(start)?.[1];
  const text =
    (declared && decodeAs(declared, bytes, false)) ??
    decodeAs("utf-8", bytes, true) ??
    decodeAs("windows-1252", bytes, false);
  if (text === null || text.startsWith("%PDF-") || text.slice(0, SNIFFED_BYTES).includes("\0"))
    throw new WebRefusal("not_text", "The page holds binary data, not text.");
  return text;
}
