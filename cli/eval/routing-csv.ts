import Papa from "papaparse";
import { Message } from "./set-schema.ts";
import { faultList, readTextFile } from "./text-file.ts";

/** A message, the intent that it should be routed to, and its `file:line`. */
export interface Labelled {
  text: string;
  intent: string;
  where: string;
}

const DELIMITERS = [",", ";", "\t", "|"];
const TEXT = ["text", "message", "utterance"];
const INTENT = ["intent", "label"];
const MAX_TITLE_ROWS = 50;

function findHeadings(lines: string[]) {
  for (const [row, line] of lines.slice(0, MAX_TITLE_ROWS).entries()) {
    for (const delimiter of DELIMITERS) {
      const names = line.split(delimiter).map((cell) => cell.replaceAll('"', "").trim().toLowerCase());
      const text = names.findIndex((name) => TEXT.includes(name));
      const intent = names.findIndex((name) => INTENT.includes(name));
      if (text >= 0 && intent >= 0) return { row, delimiter, names, text, intent };
    }
  }
  return null;
}

/** Reads a routing set from a CSV file with the columns `text` and `intent`. Other columns are ignored. */
export function readRoutingCsv(path: string): Labelled[] {
  const lines = readTextFile(path).split("\n");
  const headings = findHeadings(lines);
  if (!headings) throw new Error(`${path} needs a row of headings with the columns text and intent.`);
  const { delimiter, names } = headings;
  const { data, errors } = Papa.parse<string[]>(lines.slice(headings.row + 1).join("\n"), { delimiter, newline: "\n" });
  const labelled: Labelled[] = [];
  const faults: string[] = [];
  let line = headings.row + 2;
  for (const [row, raw] of data.entries()) {
    const where = `${path}:${line}`;
    line += raw.join("").split("\n").length;
    const cells = raw.map((cell) => cell.trim());
    if (cells.every((cell, at) => !cell || cell.toLowerCase() === names[at])) continue;
    const text = Message.safeParse(cells[headings.text] ?? "");
    const intent = cells[headings.intent];
    if (errors.some((error) => error.row === row)) faults.push(`${where}: a quote is not closed, or not doubled`);
    else if (cells.slice(names.length).some(Boolean)) faults.push(`${where}: quote a text that holds "${delimiter}"`);
    else if (!text.success) faults.push(`${where}: text: ${text.error.issues[0]?.message}`);
    else if (!intent) faults.push(`${where}: intent: is missing`);
    else labelled.push({ text: text.data, intent, where });
  }
  if (faults.length > 0) throw faultList(`${path} is not valid:`, faults);
  return labelled;
}
