import { isUtf8 } from "node:buffer";
import type { DocumentFormat } from "../../shared/api/knowledge.ts";
import { MAX_DOCUMENT_BYTES } from "../../shared/api/knowledge.ts";
import { InputError } from "../input-error.ts";
import { readBlocks } from "../knowledge/markdown.ts";
import { decodeText } from "../text/decode.ts";
import { decodePage } from "../web/charset.ts";
import { textOf } from "./blocks.ts";
import type { Content, Document } from "./document.ts";
import { inMib, MAX_MARKS, MAX_MARKUP_BYTES, textMeter, tooLarge } from "./limits.ts";
import { refuseUnsupported } from "./unsupported.ts";

const SNIFFED = 4096;
const PAGE_START = /^\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html|head|body)[\s>]/i;
const MARK = /[\r\n]+|[*_`~]+|[|[<]|^[ \t]*(?:[-+>•]|\d+[.)])/m;
const MARKDOWN_LINE = /^(?:#{1,6} |[-*] |\|.*\||```|={3,}\s*$)|\*\*\w|\]\(/m;

/** How a file came. */
export interface Origin {
  /** Where it was fetched from, which completes a page's links. */
  url?: string;
  /** Only its charset is heeded. */
  contentType?: string;
}

const WHEN_EMPTY: Partial<Record<DocumentFormat, string>> = {
  html: " If scripts draw the page, open it in a browser and save it as a PDF.",
  docx: " Porch has no OCR, so text in pictures is not read.",
  pptx: " Porch has no OCR, so text in pictures is not read.",
};

/**
 * Reads a file in the format that its bytes show, or throws `InputError` with the cause and the fix.
 * A PDF's bytes are used up: the array is empty afterwards.
 */
export async function readDocument(bytes: Uint8Array, origin: Origin = {}): Promise<Document> {
  if (bytes.length > MAX_DOCUMENT_BYTES) throw tooLarge(`is over ${inMib(MAX_DOCUMENT_BYTES)}`);
  const { format, blocks, title, warnings = [] } = await readContent(bytes, origin);
  if (!/[\p{L}\p{N}]/u.test(textMeter()(textOf(blocks)))) {
    throw new InputError(`The file is empty: it has no text to read.${WHEN_EMPTY[format] ?? ""}`);
  }
  const heading = blocks.find((block) => block.kind === "heading");
  return { format, title: (title || heading?.text || "").slice(0, 300).toWellFormed(), blocks, warnings };
}

async function readContent(bytes: Uint8Array, origin: Origin): Promise<Content & { format: DocumentFormat }> {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const start = file.toString("latin1", 0, SNIFFED);
  if (start.startsWith("PK") && file[2] !== undefined && file[2] < 8) {
    return (await import("./office/read-office.ts")).readOffice(bytes);
  }
  refuseUnsupported(file);
  // Some servers and mailers put a few lines before a PDF's header.
  if (/^(?:\xef\xbb\xbf)?\s*%PDF-/.test(start) || (/%PDF-\d\.\d\s/.test(start) && file.includes("startxref"))) {
    return { format: "pdf", ...(await (await import("./pdf/read-pdf.ts")).readPdf(bytes)) };
  }

  if (bytes.length > MAX_MARKUP_BYTES)
    throw tooLarge(`is no PDF, DOCX or PPTX, and is over ${inMib(MAX_MARKUP_BYTES)}`);
  const text = decode(bytes, origin.contentType ?? "");
  if (isHtml(text)) return { format: "html", ...(await import("./html/read-html.ts")).readHtml(text, origin.url) };
  if (textMeter()(text).split(MARK, MAX_MARKS + 1).length > MAX_MARKS) {
    throw tooLarge(`has over ${MAX_MARKS} lines, table cells and marks of formatting`);
  }
  return { format: MARKDOWN_LINE.test(text) ? "markdown" : "text", blocks: readBlocks(text) };
}

/** A declared charset is believed only where the bytes leave room for doubt, as files are saved again in another. */
function decode(bytes: Uint8Array, contentType: string): string {
  const text = decodeText(bytes);
  if (isUtf8(bytes) || bytes.includes(0)) return text;
  const declared = decodePage(bytes, contentType);
  // A last byte that does not fit the charset is dropped, and not marked.
  return declared.includes("\ufffd") || text.startsWith(declared) ? text : declared;
}

/** A whole page, or a fragment that opens with a tag and is not Markdown with some HTML in it. */
function isHtml(text: string): boolean {
  const start = text.slice(0, SNIFFED).replace(/<!--.*?-->/gs, "");
  if (PAGE_START.test(start)) return true;
  return /^\s*<(?:[a-z][a-z\d-]*[\s>]|!--)/i.test(start) && /<\/[a-z]/i.test(text) && !MARKDOWN_LINE.test(text);
}
