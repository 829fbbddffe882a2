import { inspect, styleText } from "node:util";
import { causeOf } from "../shared/text.ts";

/** Text from a server or a file, without the control characters that would let it drive the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, "");
}

/** One argument for a POSIX shell. */
export function shellWord(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}

/** A count with its noun: "1 order", "6 orders". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Rows of cells, padded so that they line up. */
export function columns(rows: string[][]): string {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const line = (row: string[]) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  ");
  return printable(rows.map((row) => line(row).trimEnd()).join("\n"));
}

export function dim(text: string): string {
  return styleText("dim", text);
}

/** Says on stderr something that the user should not miss. */
export function warn(text: string): void {
  console.error(styleText(["bold", "yellow"], text, { stream: process.stderr }));
}

export function messageOf(error: unknown): string {
  return printable(causeOf(error));
}

/** Says why a command failed, with the stack under `PORCH_DEBUG`, and sets the exit status. */
export function reportFailure(error: unknown): void {
  console.error(`porch: ${process.env.PORCH_DEBUG ? inspect(error) : messageOf(error)}`);
  process.exitCode = 1;
}
