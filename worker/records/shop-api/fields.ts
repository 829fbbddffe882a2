import { decimalsOf } from "../amounts.ts";
import { tidy } from "../cell.ts";

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

/**
 * The values at a path, where `[]` stands for each item of a list. A null on the way gives null, and a key that is not
 * there gives undefined.
 */
export function valuesAt(root: unknown, path = ""): unknown[] {
  let values = [root];
  for (const step of path.split(".").filter(Boolean)) {
    const key = step.replace(/\[\]$/, "");
    values = values.map((value) => {
      if (value === null) return null;
      return isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
    });
    if (key !== step) values = values.flat();
  }
  return values;
}

/** A list of words becomes one cell, as aliases are written in a file. */
function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).join("|");
  return isObject(value) ? "" : tidy(String(value ?? ""));
}

export type Fields<Column extends string> = Partial<Record<Column, string[] | undefined>>;
export type Cells<Column extends string> = Partial<Record<Column, string>>;

/** A record as the rows of a file: one for each item of the list in `lead`, with the other values repeated. */
export function rowsOf<Column extends string>(
  record: unknown,
  fields: Fields<Column>,
  lead: Column[],
): Cells<Column>[] {
  const lengths = lead.flatMap((column) => fields[column] ?? []).map((path) => valuesAt(record, path).length);
  const leading = lead.flatMap((column) => fields[column] ?? []).map(listIn);
  const rows: Cells<Column>[] = Array.from({ length: Math.max(1, ...lengths) }, () => ({}));
  for (const column in fields) {
    const parts = (fields[column] ?? []).map((path) => {
      const values = valuesAt(record, path);
      const isOwn = listIn(path) !== "" && leading.includes(listIn(path));
      // Of another list, such as an order's parcels, the last is the latest.
      return (at: number) => textOf(isOwn ? values[at] : column === "aliases" ? values : values.at(-1));
    });
    for (const [at, row] of rows.entries()) row[column] = tidy(parts.map((part) => part(at)).join(" "));
  }
  return rows;
}

const listIn = (path: string) => path.slice(0, Math.max(0, path.indexOf("[]")));

/** `2999` as `29.99`. Anything but a whole number of minor units becomes text that is no amount. */
export function inMajorUnits(minor: string | undefined, currency: string): string {
  if (!minor || !/^\d+$/.test(minor)) return minor ? `${minor} in minor units` : "";
  const decimals = /^[a-z]{3}$/i.test(currency) ? decimalsOf(currency.toUpperCase()) : 2;
  const digits = minor.padStart(decimals + 1, "0");
  return decimals === 0 ? digits : `${digits.slice(0, -decimals)}.${digits.slice(-decimals)}`;
}
