import { InputError } from "../input-error.ts";

/** Formats that are often uploaded by mistake, by their first bytes read as Latin-1. */
const SIGNATURES: [start: string, format: string][] = [
  ["%PDF-", "a PDF"],
  ["PK\x03\x04", "a ZIP archive or an Office document"],
  ["\xd0\xcf\x11\xe0", "an old Office document"],
  ["{\\rtf", "an RTF document"],
  ["\x1f\x8b", "a gzip archive"],
  ["\x89PNG", "an image"],
  ["\xff\xd8\xff", "an image"],
  ["\xff\xfe\0\0", "UTF-32 text"],
  ["\0\0\xfe\xff", "UTF-32 text"],
];

/** Control characters other than white space. */
export const CONTROL = /[^\P{Cc}\s\x85]/gu;
/** Left in text that was captured from a terminal. */
export const COLOUR_CODE = /[^\P{Cc}\s]\[[\d;]{0,20}m/gu;
const MAX_CONTROL_SHARE = 0.02;
const SAMPLE_BYTES = 1024;
const PIECE_BYTES = 32 * 1024;

/**
 * Reads an uploaded text file: UTF-8 or UTF-16 with or without a byte order mark, else Windows-1252.
 * Line ends are left as they are. Throws `InputError` for a file that is not text.
 */
export function decodeText(bytes: Uint8Array): string {
  return withoutControls(new TextDecoder(encodingOf(bytes)).decode(bytes));
}

/** The same text a piece at a time, for a file too large to hold twice. Each iteration starts from the top. */
export function textPieces(bytes: Uint8Array): Iterable<string> {
  const encoding = encodingOf(bytes);
  return {
    *[Symbol.iterator]() {
      for (const piece of decodePieces(bytes, encoding, false)) yield withoutControls(piece);
    },
  };
}

function withoutControls(decoded: string): string {
  const text = decoded.replace(COLOUR_CODE, "");
  const clean = text.replace(CONTROL, "");
  if (text.includes("\0") || text.length - clean.length > Math.max(1, text.length * MAX_CONTROL_SHARE)) {
    throw new InputError("The file holds binary data, not text. Save it as UTF-8 text and send it again.");
  }
  return clean.replaceAll("\ufeff", "");
}

function* decodePieces(bytes: Uint8Array, encoding: string, fatal: boolean): Generator<string> {
  const decoder = new TextDecoder(encoding, { fatal, ignoreBOM: false });
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    yield decoder.decode(bytes.subarray(at, at + PIECE_BYTES), { stream: at + PIECE_BYTES < bytes.length });
  }
}

function encodingOf(bytes: Uint8Array): string {
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  const format = SIGNATURES.find(([signature]) => start.startsWith(signature))?.[1];
  if (format) throw new InputError(`The file is ${format}. Save it as UTF-8 text and send it again.`);

  const declared = declaredEncoding(start) ?? unmarkedUtf16(bytes);
  const encoding = declared ?? "utf-8";
  try {
    for (const _ of decodePieces(bytes, encoding, true));
    return encoding;
  } catch {
    if (!declared && !mostlyUtf8(bytes)) return "windows-1252";
    throw new InputError(
      `The file is damaged or mixes encodings: part of it is not valid ${encoding.toUpperCase()}. ` +
        "Save it as UTF-8 text and send it again.",
    );
  }
}

function declaredEncoding(start: string): string | undefined {
  if (start.startsWith("\xef\xbb\xbf")) return "utf-8";
  if (start.startsWith("\xff\xfe")) return "utf-16le";
  return start.startsWith("\xfe\xff") ? "utf-16be" : undefined;
}

/** In UTF-16, Latin text has a zero in every other byte. */
function unmarkedUtf16(bytes: Uint8Array): string | undefined {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zerosAt = (parity: number) => sample.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if (zerosAt(1) > sample.length / 4) return "utf-16le";
  return zerosAt(0) > sample.length / 4 ? "utf-16be" : undefined;
}

/** Reading such a file as Windows-1252 would silently garble every accent that was right. */
function mostlyUtf8(bytes: Uint8Array): boolean {
  let lead = 0;
  for (const piece of decodePieces(bytes, "utf-8", false)) {
    const beyondAscii = piece.replace(/\p{ASCII}+/gu, "");
    lead += beyondAscii.replaceAll("\ufffd", "").length - beyondAscii.length / 2;
  }
  return lead >= 0;
}
