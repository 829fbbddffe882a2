import { leavesOf } from "./references.ts";

/** Too common in a formula to be a guess at anything. */
const PLAIN_NUMBERS = [0, 1, 2, 100];

const textOf = (value: unknown) =>
  leavesOf(value)
    .map(({ leaf }) => String(leaf))
    .join(" ");

const numeralsIn = (text: string): string[] =>
  text.replaceAll("−", "-").match(/(?:(?<![\p{L}\d)])-)?\d+(?:[.,]\d+)*/gu) ?? [];

/** A numeral's value with a decimal point or a decimal comma, whichever its groups of digits allow. */
function readingsOf(numeral: string): number[] {
  const pointed = /^-?\d+(?:,\d{3})*(?:\.\d+)?$/.test(numeral) ? [numeral.replaceAll(",", "")] : [];
  const withComma = /^-?\d+(?:\.\d{3})*(?:,\d+)?$/.test(numeral) ? [numeral.replaceAll(".", "").replace(",", ".")] : [];
  return [...pointed, ...withComma].map(Number);
}

/** The numbers and links in `said` that no source holds. */
export function ungrounded(said: unknown, sources: unknown[]): string[] {
  const [text, source] = [textOf(said), textOf(sources)];
  const given = numeralsIn(source);
  const known = new Set(given.flatMap(readingsOf));
  const links = (text.match(/https?:\/\/[^\s"<>]+/g) ?? []).map((link) => link.replace(/[.,;)]+$/, ""));
  return [
    ...links.filter((link) => !source.includes(link)),
    ...numeralsIn(text).filter((numeral) => !given.includes(numeral) && !known.has(readingsOf(numeral)[0] ?? NaN)),
  ];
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
