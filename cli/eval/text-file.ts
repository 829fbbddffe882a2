import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";

const MAX_BYTES = 5_000_000;

/** The text of a file as editors and spreadsheets save it: UTF-8, UTF-16 or Windows-1252, with any line ending. */
export function readTextFile(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Error(`There is no file at ${path}.`);
  if (stats.isDirectory()) throw new Error(`${path} is a folder. Name a file in it.`);
  if (stats.size > MAX_BYTES) throw new Error(`${path} is over ${MAX_BYTES / 1e6} MB. Split it.`);
  const bytes = readFileSync(path);
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  if (text.includes("\0")) throw new Error(`${path} is not text. Save it as YAML or CSV.`);
  return text.replace(/\r+\n?/g, "\n");
}

function encodingOf(bytes: Buffer): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return isUtf8(bytes) ? "utf-8" : "windows-1252";
}

/** One error for many faults, of which the first few are shown. */
export function faultList(heading: string, faults: string[], shown = 30): Error {
  const rest = faults.length > shown ? [`and ${faults.length - shown} more`] : [];
  return new Error([heading, ...faults.slice(0, shown), ...rest].join("\n  "));
}
