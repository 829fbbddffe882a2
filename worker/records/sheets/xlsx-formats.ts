import type { Cell } from "./sheet.ts";

/** What a number format says about the value under it. */
export interface Format {
  kind: "date" | "scientific" | "number";
  /** The digits that it pads with zeros, as `00000` does. */
  width: number;
  decimals?: number;
  sign?: string;
}

/** Excel keeps 15 digits, and turns the rest of a longer id into zeros. */
const LOSES_DIGITS = 1e15;
const DAY_MS = 86_400_000;
const LAST_DAY = 2_958_466;
const EPOCHS = { 1900: Date.UTC(1899, 11, 30), 1904: Date.UTC(1904, 0, 1) };
export type DateSystem = keyof typeof EPOCHS;

/** The format codes that a workbook uses by id without spelling them out. */
function builtIn(id: number): string {
  if ((id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58)) return "yyyy";
  if (id === 11 || id === 48) return "0.00E+00";
  return [2, 4, 7, 8, 39, 40, 43, 44].includes(id) ? "0.00" : "";
}

export function formatOf(id: number, code = builtIn(id)): Format {
  const [positive = ""] = code.split(";");
  const digits = positive.replace(/"[^"]*"|\[[^\]]*\]|[\\_*].|general/gi, "");
  // A bare `$` is the shop's own currency, whichever that is.
  const sign = /\[\$([^\]-]{2,4}|[^\]$-])[\]-]/.exec(positive)?.[1] ?? /[€£₹]/.exec(positive)?.[0];
  return {
    kind: /e[+-]/i.test(digits) ? "scientific" : /[dy]/i.test(digits) ? "date" : "number",
    width: /^0+$/.test(digits) ? digits.length : 0,
    decimals: /\.(0{2,4})(?![0#%])/.exec(digits)?.[1]?.length,
    sign,
  };
}

/** A stored number as its cell means it: a date, an id with its zeros, or a figure without float noise. */
export function numberCell(stored: string, format: Format | undefined, system: DateSystem): Cell {
  const value = Number(stored);
  if (stored.trim() === "" || !Number.isFinite(value)) return stored;
  if (format?.kind === "date" && value >= 0 && value < LAST_DAY) {
    return new Date(EPOCHS[system] + Math.round((value * DAY_MS) / 1000) * 1000).toISOString().slice(0, 19);
  }
  // A CSV's 5.2E+11 becomes 520000000000 when it is saved as a workbook, and only the format remembers.
  const wasShortened = format?.kind === "scientific" && value >= 1e10 && value % 1e5 === 0;
  if (value >= LOSES_DIGITS || wasShortened) return value.toExponential().toUpperCase();
  const digits = String(Number(value.toPrecision(15)));
  const width = /^\d+$/.test(digits) ? (format?.width ?? 0) : 0;
  return { digits: digits.padStart(width, "0"), decimals: format?.decimals, sign: format?.sign };
}
