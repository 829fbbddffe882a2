import { leavesOf } from "./references.ts";

/** Too common in a formula to be a guess at anything. */
const PLAIN_NUMBERS = [0, 1, 2, 100];

const textOf = (value: unknown) =>
  leavesOf(value)
    .map(({ leaf }) => String(leaf))
    .join(" ");

const numeralsIn = (text: string) => text.replaceAll("−", "-").match(/(?:(?<![\p{L}\d)] ?)-)?\d+(?:[.,]\d+)*/gu) ?? [];

/** A numeral's value with a decimal point, and with a decimal comma. */
const readingsOf = (numeral: string) =>
  [numeral.replaceAll(",", ""), numeral.replaceAll(".", "").replace(",", ".")].map(Number);

/** The numbers and links in `said` that no source holds. */
export function ungrounded(said: unknown, sources: unknown[]): string[] {
  const [text, source] = [textOf(said), textOf(sources)];
  const known = new Set(
    numeralsIn(source).flatMap((numeral) => {
      // Only three digits after the mark leave doubt as to whether it separates thousands.
      const [pointed = NaN] = readingsOf(numeral);
      return /[.,]\d{3}(?!\d)/.test(numeral)
        ? readingsOf(numeral)
        : [numeral.includes(",") ? Number(numeral.replace(",", ".")) : pointed];
    }),
  );
  const links = (text.match(/https?:\/\/[^\s"<>]+/g) ?? []).map((link) => link.replace(/[.,;)]+$/, ""));
  const numbers = numeralsIn(text).filter(
    (numeral) => !source.includes(` ${numeral} `) && !known.has(readingsOf(numeral)[0] ?? NaN),
  );
  return [...links.filter((link) => !source.includes(link)), ...numbers];
}

/** The numbers in a calculation that the customer did not give, in digits or in words. */
export function guessedNumbers(args: unknown, messages: string[], numberWords: Record<string, number>): string[] {
  const words =
    messages
      .join(" ")
      .toLowerCase()
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .match(/\p{L}+/gu) ?? [];
  const spoken = words.flatMap((word) => (Object.hasOwn(numberWords, word) ? [numberWords[word]] : []));
  const given = [messages.map((text) => text.replaceAll("-", " ")), spoken, PLAIN_NUMBERS];
  // A formula's commas separate arguments, and its minus signs are operators.
  return ungrounded(textOf(args).replace(/,(?!\d{3}\b)|-|(?<=\p{L})\d+/gu, " "), given);
}
