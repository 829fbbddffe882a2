import type { Money } from "../guards/facts.ts";
import { InputError } from "../input-error.ts";
import { currencySigns } from "../locales/en/records.ts";
import { fold, type Problem, quote, type Reading } from "./cell.ts";
import { currencyNames } from "./vocabulary.ts";

export type DecimalMark = "." | ",";

const CODES = new Set(Intl.supportedValuesOf("currency"));
const SIGNS = new Map(Object.entries(currencySigns));
const NAMES = new Map(Object.entries(currencyNames).map(([name, codes]) => [fold(name), codes]));
const MAX_WHOLE_DIGITS = 12;
const NOT_AN_AMOUNT = { problem: "is not an amount; write it like 1234.50" };

/** A number, with a currency's sign or code on either side. */
const AMOUNT =
  /^((?:[A-Z]{3} (?=\p{Sc}))?[\p{L}\p{Sc}]*(?:(?<=\p{L})\.)?) ?([.,]?\d(?:[\d.,'’ ]*\d)?) ?([\p{L}\p{Sc}]*|\p{L}\. ?\p{L}\.)$/u;
/** One mark before three digits, which could set off either thousands or decimals. */
const TWO_WAYS = /^[1-9]\d{0,2}[.,]\d{3}$/;
/** Groups of three, or India's groups of two before the last. */
const GROUPED = /^[1-9]\d{0,2}([.,'’ ])(?:(?:\d{3}\1)*|(?:\d{2}\1)+)\d{3}$/;

const currencies = new Map<string, { decimals: number; sign: string | undefined }>();

function describe(currency: string) {
  let known = currencies.get(currency);
  if (!known) {
    const format = new Intl.NumberFormat("en", { style: "currency", currency, currencyDisplay: "narrowSymbol" });
    const sign = format.formatToParts(1).find(({ type }) => type === "currency")?.value;
    known = { decimals: format.resolvedOptions().maximumFractionDigits ?? 2, sign: sign?.toUpperCase() };
    currencies.set(currency, known);
  }
  return known;
}

export const decimalsOf = (currency: string) => describe(currency).decimals;

/** The currency that a code or sign stands for. A shared sign such as `$` is understood only if `expected` uses it. */
export function readCurrency(text: string, expected: string): Reading<string> {
  const mark = text.normalize("NFKC").toUpperCase().replace(/\.$/, "");
  if (CODES.has(mark)) return { value: mark };
  const named = NAMES.get(fold(text)) ?? [];
  const isExpected = mark === describe(expected).sign || named.includes(expected);
  const value = isExpected ? expected : (SIGNS.get(mark) ?? (named.length === 1 ? named[0] : undefined));
  return value ? { value } : { problem: "does not name one currency; use a code such as USD" };
}

export const isCurrencyCode = (text: string) => CODES.has(text);

/** The code for amounts that name no currency. Throws `InputError` if it is not one. */
export function defaultCurrency(code: string): string {
  if (CODES.has(code.toUpperCase())) return code.toUpperCase();
  throw new InputError(`The currency ${quote(code)} is not a code such as USD.`);
}

/** The decimal mark that an amount proves its file to use, if it proves one. */
export function decimalMarkOf(text: string): DecimalMark | undefined {
  const number = AMOUNT.exec(text.normalize("NFKC"))?.[2] ?? "";
  const marks = number.replace(/[^.,]/g, "");
  if (marks === "" || TWO_WAYS.test(number)) return undefined;
  const last = marks.endsWith(".") ? "." : ",";
  const repeats = marks.indexOf(last) < marks.length - 1;
  return repeats ? otherThan(last) : last;
}

const otherThan = (mark: DecimalMark): DecimalMark => (mark === "." ? "," : ".");

/**
 * Reads an amount exactly. `stated` is the currency that the record names, `fallback` serves when neither it nor the
 * cell names one, and `mark` is the decimal mark of the rest of the file.
 */
export function readAmount(
  text: string,
  context: { stated: string | null; fallback: string; mark: DecimalMark | undefined },
): Reading<Money> {
  if (/^[^\d]*[-−(]/.test(text) && /\d/.test(text)) return { problem: "is negative" };
  if (/\de[-+]?\d/i.test(text)) return { problem: "has an exponent, so it may be rounded; write it like 1234.50" };
  const [, before = "", number, after = ""] = AMOUNT.exec(text.normalize("NFKC")) ?? [];
  if (!number) return NOT_AN_AMOUNT;

  let named = context.stated;
  // A code goes first because it says which currency a sign beside it means, as in "$5 CAD".
  const signs = [...before.split(/(?<=^[A-Z]{3}) ?/), after].filter(Boolean);
  for (const sign of signs.sort((a, b) => Number(CODES.has(b)) - Number(CODES.has(a)))) {
    const currency = readCurrency(sign, named ?? context.fallback);
    if ("problem" in currency) {
      return /\p{Sc}/u.test(sign)
        ? { problem: `is not in ${named ?? context.fallback}; give its code in a currency column` }
        : NOT_AN_AMOUNT;
    }
    if (named && currency.value !== named) return { problem: `is in ${currency.value}, but the currency is ${named}` };
    named = currency.value;
  }
  const currency = named ?? context.fallback;
  const minor = readMinor(number, currency, decimalMarkOf(number) ?? context.mark);
  return "problem" in minor ? minor : { value: { minor: minor.value, currency } };
}

function readMinor(number: string, currency: string, knownMark: DecimalMark | undefined): Reading<number> {
  const { decimals } = describe(currency);
  let mark = knownMark;
  if (!mark && TWO_WAYS.test(number)) {
    const used = number.includes(".") ? "." : ",";
    if (decimals === 0) mark = otherThan(used);
    else if (decimals === 3 && used === ".") mark = used;
  }
  const tooFine = { problem: `has more decimals than ${currency} has` };
  return readScaled(number, decimals, mark, { malformed: NOT_AN_AMOUNT, tooFine });
}

/** Reads digits and separators as a whole number of the last of `decimals` places. */
export function readScaled(
  number: string,
  decimals: number,
  mark: DecimalMark | undefined,
  { malformed, tooFine }: Record<"malformed" | "tooFine", Problem>,
): Reading<number> {
  if (!mark && TWO_WAYS.test(number)) {
    return { problem: "could have a thousands separator or a decimal mark; say which with --decimal point or comma" };
  }
  const [grouped = "", fraction = "", ...more] = number.split(mark ?? ".");
  const wellFormed = more.length === 0 && /^\d*$/.test(fraction) && (/^\d*$/.test(grouped) || GROUPED.test(grouped));
  if (!wellFormed) return malformed;
  const whole = grouped.replace(/\D/g, "");
  if (whole.length > MAX_WHOLE_DIGITS) return { problem: `has more than ${MAX_WHOLE_DIGITS} digits` };

  const minor = Number(whole + fraction.slice(0, decimals).padEnd(decimals, "0"));
  const surplus = fraction.slice(decimals);
  // A long run of zeros or nines is what binary floating point leaves of an exact amount.
  if (/^(?:0*$|0{6})/.test(surplus)) return { value: minor };
  return /^9{6}/.test(surplus) ? { value: minor + 1 } : tooFine;
}
