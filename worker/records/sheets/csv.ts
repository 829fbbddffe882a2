import Papa from "papaparse";
import { InputError } from "../../input-error.ts";
import { HEADING_SEARCH_ROWS, type Line, MAX_ROW_LENGTH, type Sheet } from "./sheet.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const TOP_LENGTH = 60_000;

/** The text under each delimiter. The one with the best headings is read, so a `sep=` line is just a row above them. */
export function csvSheets(pieces: Iterable<string>): Sheet[] {
  let top = "";
  for (const text of wholeLines(pieces)) {
    top += text;
    if (top.length >= TOP_LENGTH) break;
  }
  return DELIMITERS.map((delimiter) => ({
    name: null,
    splitsAtCommas: delimiter === ",",
    top() {
      const options = { ...dialect(delimiter), preview: HEADING_SEARCH_ROWS };
      const { data } = Papa.parse<string[]>(withoutPadding(top, delimiter), options);
      return data.map((cells, index) => ({ number: index + 1, cells }));
    },
    lines: () => linesOf(pieces, delimiter),
  }));
}

const dialect = (delimiter: string) => ({ delimiter, newline: "\n" as const, fastMode: false });

function* linesOf(pieces: Iterable<string>, delimiter: string): Generator<Line> {
  let number = 0;
  let rest = "";
  const misquoted = (row: number) =>
    new InputError(
      `Row ${row} has a quotation mark that is not closed, or not doubled inside a quoted cell, ` +
        "so the rows after it cannot be told apart.",
    );
  for (const lines of wholeLines(pieces)) {
    const text = withoutPadding(rest + lines, delimiter);
    const { data, errors, meta }: Papa.ParseResult<string[]> = new Papa.Parser(dialect(delimiter)).parse(text, 0, true);
    if (errors[0]) throw misquoted(number + (errors[0].row ?? 0) + 1);
    for (const cells of data) yield { number: ++number, cells };
    rest = text.slice(meta.cursor);
    if (rest.length > MAX_ROW_LENGTH) break;
  }
  if (rest !== "") throw misquoted(number + 1);
}

/** Runs of whole lines, each line ending in `\n`. */
function* wholeLines(pieces: Iterable<string>): Generator<string> {
  const unified = (text: string) => text.replace(/\r\n?/g, "\n").replace(/^```\w*$/gm, "");
  let rest = "";
  for (const piece of pieces) {
    const text = rest + piece;
    // A last `\r` waits, since its `\n` may be in the next piece.
    const end = Math.max(text.lastIndexOf("\n"), text.slice(0, -1).lastIndexOf("\r")) + 1;
    if (end > 0) yield unified(text.slice(0, end));
    rest = text.slice(end);
    if (rest.length > MAX_ROW_LENGTH) {
      throw new InputError(`The file has a line of over ${MAX_ROW_LENGTH} characters, so it is not a CSV table.`);
    }
  }
  if (rest !== "") yield unified(`${rest}\n`);
}

/** Drops spaces before an opening quote, which would otherwise make it ordinary text. */
function withoutPadding(text: string, delimiter: string): string {
  if (!text.includes(`${delimiter} "`) && !text.includes(`${delimiter}  `)) return text;
  return text.replace(new RegExp(`(^|[${delimiter}]) *((?:"[^"]*")+)`, "gm"), "$1$2");
}
