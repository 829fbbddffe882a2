import type { GateLanguage } from "./language.ts";
import { isCurrencyCode } from "./lexicon.ts";
import type { Meaning, SaidDate } from "./meaning.ts";
import type { Phrases } from "./phrases.ts";
import type { Token } from "./tokens.ts";

/** A meaning, and the index of the token after it. */
export interface Read {
  meaning: Meaning;
  end: number;
}

const MAX_NUMBER_WORDS = 12;

/** Reads the date, amount or number that starts at a token, if one does. */
export function readValue(
  tokens: Token[],
  at: number,
  language: GateLanguage,
  signs: Phrases<string>,
): Read | undefined {
  return readIsoDate(tokens, at) ?? readDate(tokens, at, language) ?? readQuantity(tokens, at, language, signs);
}

function readQuantity(tokens: Token[], at: number, language: GateLanguage, signs: Phrases<string>): Read | undefined {
  const negative = tokens[at]?.key === "-" && tokens[at]?.spaced && tokens[at + 1]?.spaced === false;
  const start = negative ? at + 1 : at;
  const before = readCurrency(tokens, start, signs);
  const number = readNumber(tokens, before?.end ?? start, language);
  if (!number) return undefined;
  const after = readCurrency(tokens, number.end, signs);
  // In "2 $25 vouchers" the sign belongs to the next number.
  const trailing = after && tokens[after.end]?.type !== "number" ? after : undefined;
  const currencies = [before, trailing].flatMap((sign) => (sign ? [sign.values] : []));
  const value = negative ? -number.value : number.value;
  const end = trailing?.end ?? number.end;
  if (currencies.length > 0 || number.fractional) return { meaning: { is: "amount", value, currencies }, end };
  return { meaning: { is: "number", value, weak: number.weak }, end };
}

function readCurrency(tokens: Token[], at: number, signs: Phrases<string>) {
  const raw = tokens[at]?.raw ?? "";
  const foreign = /^\p{Sc}$/u.test(raw) || isCurrencyCode(raw);
  return signs.longest(tokens, at) ?? (foreign ? { values: [raw], end: at + 1 } : undefined);
}

function readNumber(tokens: Token[], at: number, language: GateLanguage) {
  const first = tokens[at];
  if (first?.type === "number") return { ...parseDigits(first.key), weak: false, end: at + 1 };
  let total = 0;
  let end = at;
  for (let next = at; next < at + MAX_NUMBER_WORDS; next++) {
    const key = tokens[next]?.key ?? "";
    if (key === "-" && next > at && next === end) continue;
    const value = own(language.numbers, key);
    if (value === undefined) break;
    // "Twenty nine" is a sum, but "two three" is two numbers.
    if (end > at && value < 100 && total % 10 ** String(value).length !== 0) break;
    total = value >= 100 ? (total || 1) * value : total + value;
    end = next + 1;
  }
  const weak = end <= at + 1 ? own(language.weakNumbers, first?.key ?? "") : undefined;
  if (weak !== undefined) return { value: weak, fractional: false, weak: true, end: at + 1 };
  return end > at ? { value: total, fractional: false, weak: false, end } : undefined;
}

/** A comma is a decimal mark only before one or two final digits. Any other irregular grouping matches no value. */
function parseDigits(digits: string): { value: number; fractional: boolean } {
  if (/^(?:\d+|\d{1,3}(?:,\d{3})+)(?:\.\d+)?$/.test(digits)) {
    return { value: Number(digits.replaceAll(",", "")), fractional: digits.includes(".") };
  }
  const continental = /^(?:\d+|\d{1,3}(?:\.\d{3})+),\d{1,2}$/.test(digits);
  return { value: continental ? Number(digits.replaceAll(".", "").replace(",", ".")) : Number.NaN, fractional: true };
}

function readIsoDate(tokens: Token[], at: number): Read | undefined {
  if (tokens[at]?.type !== "number") return undefined;
  const text = tokens.slice(at, at + 5).reduce((joined, token) => joined + token.key, "");
  const [, year, month, day] = /^(\d{4})-(\d\d)-(\d\d)$/.exec(text)?.map(Number) ?? [];
  if (year === undefined || month === undefined || day === undefined) return undefined;
  return { meaning: { is: "date", date: { year, month, day } }, end: at + 5 };
}

/** Reads "Wednesday, March 3rd, 2027", "3 Mar" and the forms between them. */
function readDate(tokens: Token[], start: number, language: GateLanguage): Read | undefined {
  let end = start;
  const take = (read: (key: string) => number | undefined): number | undefined => {
    let at = end;
    while (end > start && at < end + 2 && language.dateJoiners.includes(tokens[at]?.key ?? "")) at++;
    const value = read(tokens[at]?.key ?? "");
    if (value !== undefined) end = at + 1;
    return value;
  };
  const among = (names: string[][], first: number) => (key: string) => {
    const index = names.findIndex((spellings) => spellings.includes(key));
    return index < 0 ? undefined : index + first;
  };
  const dayOf = (key: string) => {
    const [, digits, ending] = /^(\d\d?)(\p{L}*)$/u.exec(key) ?? [];
    return digits && (!ending || language.ordinalEndings.includes(ending)) ? Number(digits) : undefined;
  };
  const weekday = take(among(language.weekdays, 0));
  const dayFirst = take(dayOf);
  const month = take(among(language.months, 1));
  const day = dayFirst ?? take(dayOf);
  if (month === undefined || day === undefined) return undefined;
  const year = take((key) => (/^\d{4}$/.test(key) ? Number(key) : undefined));
  return { meaning: { is: "date", date: { year, month, day, weekday } }, end };
}

/** Whether every part of a date that a reply gave agrees with a `YYYY-MM-DD` date. */
export function sameDate(said: SaidDate, iso: string): boolean {
  const date = new Date(iso);
  return (
    said.month === date.getUTCMonth() + 1 &&
    said.day === date.getUTCDate() &&
    (said.year ?? date.getUTCFullYear()) === date.getUTCFullYear() &&
    (said.weekday ?? date.getUTCDay()) === date.getUTCDay()
  );
}

function own(record: Record<string, number>, key: string): number | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}
