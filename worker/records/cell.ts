import { COLOUR_CODE, CONTROL } from "../text/decode.ts";
import { blanks, totalLabels } from "./vocabulary.ts";

/** Tracking links are the longest values in practice. */
export const MAX_CELL_LENGTH = 1000;

/** Stands for a formula that was saved without its result. */
export const UNCALCULATED = "#UNCALCULATED!";

/** A cell that cannot be used. The message completes the sentence `COLUMN "VALUE" ...`. */
export interface Problem {
  problem: string;
}

export type Reading<Value> = { value: Value } | Problem;

/** A cell's text on one line, without invisible marks or the `="007"` wrapper that keeps zeros in a spreadsheet. */
export function tidy(cell: string): string {
  if (cell.length > 10 * MAX_CELL_LENGTH) return cell;
  if (/^[!-<>-~]+(?: [!-~]+)*$/.test(cell)) return cell;
  return cell
    .normalize("NFC")
    .replace(COLOUR_CODE, "")
    .replace(CONTROL, "")
    .replace(/[\ufeff\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]/g, "")
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^="(.*)"$/, "$1");
}

export function isBlank(text: string): boolean {
  return text === "" || blanks.includes(text.toLowerCase());
}

/** What is wrong with a cell whatever its column. */
export function flawIn(text: string): Problem | undefined {
  if (text.length > MAX_CELL_LENGTH) return { problem: `is over ${MAX_CELL_LENGTH} characters` };
  if (text === UNCALCULATED) return { problem: "is a formula with no saved result; open the workbook and save it" };
  return /^#(?:[¡¿]?[A-Z/0]+[!?]|#+)$/.test(text) ? { problem: "is a spreadsheet error" } : undefined;
}

export function withoutAccents(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC");
}

/** A test for being one of these words, however it is spelt. */
export function among(words: string[]): (text: string | undefined) => boolean {
  const folded = new Set(words.map(fold));
  return (text) => text !== undefined && folded.has(fold(text));
}

/** Whether this is how a row of sums begins. */
export const isTotalLabel = among(totalLabels);

/** A heading or keyword without its case, accents, spacing and punctuation. */
export function fold(text: string): string {
  return withoutAccents(text)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** A value for a message, cut short. */
export function quote(text: string): string {
  return `"${text.length > 60 ? `${text.slice(0, 60).toWellFormed()}…` : text}"`;
}

/** An identifier stays text, so its leading zeros are kept. This undoes what a spreadsheet adds to a numeric one. */
export function readIdentifier(text: string): Reading<string> {
  if (/^\d(?:[.,]\d+)?e\+\d+$/i.test(text)) {
    return { problem: "was shortened by a spreadsheet; format the column as text and export it again" };
  }
  return { value: text.replace(/^'(?=[-+=@\d])/, "").replace(/^(\+?\d+)[.,]00?$/, "$1") };
}

export function readCount(text: string, least: number, most: number): Reading<number> {
  const value = Number(/^(\d+)(?:[.,]00?)?$/.exec(text.normalize("NFKC"))?.[1]);
  return value >= least && value <= most ? { value } : { problem: `is not a whole number from ${least} to ${most}` };
}

export function readLink(text: string): Reading<string> {
  const url = /^https?:\/\/[^\s<>"\\]+$/i.test(text) ? URL.parse(text) : null;
  if (!url) return { problem: "is not a link that starts with http:// or https://" };
  return url.username || url.password ? { problem: "holds a user name or password" } : { value: text };
}

/** What a file's values agree on, or nothing when none of them tells or two of them differ. */
export function consensus<Clue>(clues: (Clue | undefined)[]): Clue | undefined {
  const [first, second] = new Set(clues.filter((clue) => clue !== undefined));
  return second === undefined ? first : undefined;
}
