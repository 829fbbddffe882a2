import { InputError } from "../input-error.ts";

export const SUPPORTED = "Porch reads Markdown, text, HTML, PDF, DOCX and PPTX.";
export const SPREADSHEET =
  "The file is a spreadsheet. Import it as orders or products, or export it as a PDF to use it as a document.";
const IMAGE = "The file is an image, and Porch has no OCR. Type out its text, or make a searchable PDF of it.";

/** By their first bytes, read as Latin-1. */
const SIGNATURES: [start: RegExp, message: string][] = [
  [/^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF.{4}WEBP|BM.{4}\0{4}|.{4}ftyp(?:hei|mif1|avif))/s, IMAGE],
  [/^\s*(?:<\?xml[^>]*>\s*)?(?:<!DOCTYPE svg|<svg\b)/, IMAGE],
  [/^\{\\rtf/, "The file is an RTF document. Save it as DOCX or PDF."],
  [
    /^(?:\p{Cc}\x8b|Rar!|7z\xbc\xaf)/u,
    `The file is a compressed archive. Unpack it and import what it holds. ${SUPPORTED}`,
  ],
];

/** Old and encrypted Office files are the same kind of container, and differ in the names of their streams. */
const COMPOUND = "\xd0\xcf\x11\xe0";
const STREAMS: [name: string, message: string][] = [
  ["EncryptedPackage", "The file is encrypted with a password. Save a copy without the password, and import that."],
  ["PowerPoint Document", "The file is an old PowerPoint presentation (.ppt). Save it as PPTX."],
  ["WordDocument", "The file is an old Word document (.doc). Save it as DOCX."],
  ["Workbook", SPREADSHEET],
];

/** Throws `InputError` for the kinds of file that are often sent by mistake, saying what to send. */
export function refuseUnsupported(file: Buffer): void {
  const start = file.toString("latin1", 0, 256);
  const message = start.startsWith(COMPOUND)
    ? (STREAMS.find(([name]) => file.includes(Buffer.from(name, "utf16le")))?.[1] ??
      "The file is an old Office file (.doc or .ppt), or has a password. Save it as DOCX or PPTX, with no password.")
    : SIGNATURES.find(([signature]) => signature.test(start))?.[1];
  if (message) throw new InputError(message);
}
