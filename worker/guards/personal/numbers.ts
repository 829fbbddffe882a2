import { digitsOf, isReckoned, labelled, spansOf, wordsFor } from "./labels.ts";
import type { PersonalData } from "./language.ts";

const alone = (source: string, flags = "gu") =>
  new RegExp(String.raw`(?<![\p{L}\p{N}_]|[\p{L}\p{N}][/=-])(?:${source})(?![\p{L}\p{N}_]|-[\p{L}\p{N}])`, flags);

const IBAN = alone(
  String.raw`[A-Z]{2}\d\d(?:[A-Z\d]{11,30}|(?: (?=[A-Z]{0,3}\d)[A-Z\d]{4}| [A-Z]{4}(?= \d)){2,7}(?: \d{1,3})?)`,
  "giu",
);
const CLABE = alone(String.raw`\d{3} ?\d{3} ?\d{11} ?\d|\d{4}(?: \d{4}){3} \d\d`);
const SSN = alone(String.raw`\d{3}-\d\d-\d{4}`);
const BIRTH_DATE = String.raw`\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])`;
const CURP_OR_RFC = alone(
  String.raw`[A-Z]{4}${BIRTH_DATE}[HMX][A-Z]{5}[A-Z\d]\d|[A-ZÑ&]{4}-?${BIRTH_DATE}-?[A-Z\d]{2}[\dA]`,
  "giu",
);
const NUMBER = alone(String.raw`(?:\+ ?)?(?:\(\+?\d{1,4}\)[ .-]?)?\d{1,18}(?:(?:[ .-]| ?\(\d{1,4}\) ?)\d{1,11}){0,6}`);
/** How ten-digit numbers are grouped in North America and Mexico, and national numbers that open with a 0 elsewhere. */
const PHONE_SHAPE =
  /^(?:(?:1|52)[ .-])?(?:\(\d{2,3}\) ?\d{3,4}[ .-]?\d{4}|\d{3}[ .-]\d{3}[ .-]\d{4}|\d\d[ .-]\d{4}[ .-]\d{4}|\d{3}[ -]\d{7}|\d\d[ -]\d{8}|\d{3} \d{3} \d\d \d\d|\d\d(?:[ .]\d\d){4})$|^\(?0\d{2,4}\)? \d{3,4} ?\d{3,4}$/;
const BARE_PHONE = /^(?:521?|1)?[2-9]\d{9}$|^0[1-9]\d{8,9}$/;
const DATE = /^(?:\d{4}[.-]\d\d[.-]\d\d|\d\d?[.-]\d\d?[.-]\d{4})(?!\d)/;
const RECKONED_AFTER = new RegExp(`^ ?(?:${wordsFor("reckoned")}|[-/] ?\\d)`, "iu");
const PHONE_DIGITS = { fewest: 7, most: 15 };

const followsPhoneWord = labelled("phone");
const followsAccountWord = labelled("account");
const followsIdWord = labelled("nationalId");
const followsImpersonalWord = labelled("impersonal");

function passesMod97(iban: string): boolean {
  const packed = iban.replaceAll(" ", "");
  const values = [...packed.slice(4), ...packed.slice(0, 4)].map((sign) => Number.parseInt(sign, 36));
  return values.reduce((rest, value) => (rest * (value > 9 ? 100 : 10) + value) % 97, 0) === 1;
}

const passesClabeCheck = (clabe: string) =>
  [...digitsOf(clabe)].reduce((sum, digit, at) => sum + Number(digit) * ([3, 7, 1][at % 3] ?? 0), 0) % 10 === 0;

function isOperandOrReference(text: string, start: number, end: number): boolean {
  return (
    isReckoned(text, start, end) ||
    followsImpersonalWord(text, start) ||
    /(?:#|\d [-/] )$/.test(text.slice(Math.max(0, start - 4), start)) ||
    RECKONED_AFTER.test(text.slice(end, end + 20))
  );
}

function isPhone(text: string, start: number, end: number): boolean {
  const value = text.slice(start, end);
  const { length } = digitsOf(value);
  if (length < PHONE_DIGITS.fewest || length > PHONE_DIGITS.most || DATE.test(value)) return false;
  if (/^\(?\+/.test(value)) {
    const isSum = /[\d)] ?$/.test(text.slice(Math.max(0, start - 2), start)) && /^\+(?: \d+|[\d.]{1,10})$/.test(value);
    return length >= 9 && !isSum;
  }
  if (followsImpersonalWord(text, start)) return false;
  if (followsPhoneWord(text, start) || PHONE_SHAPE.test(value)) return true;
  return BARE_PHONE.test(value) && !isOperandOrReference(text, start, end);
}

/** A run of groups may hold a phone number and then something else, such as an hour. */
function phoneIn(text: string, { start, end }: PersonalData): PersonalData[] {
  const spaces = spansOf("phone", text.slice(start, end), / /g).map((space) => start + space.start);
  const starts = [start, ...spaces.slice(0, 1).map((at) => at + 1)];
  const ends = [end, ...spaces.slice(-1)];
  const readings = starts.flatMap((from) => ends.map((to): PersonalData => ({ kind: "phone", start: from, end: to })));
  return readings.filter((reading) => isPhone(text, reading.start, reading.end)).slice(0, 1);
}

/** Bank accounts, national ids and phone numbers. */
export function findNumbers(text: string): PersonalData[] {
  const numbers = spansOf("phone", text, NUMBER, (value) => digitsOf(value).length >= PHONE_DIGITS.fewest);
  const after = (kind: "account" | "id", follows: typeof followsIdWord) =>
    numbers.filter(({ start }) => follows(text, start)).map((number) => ({ ...number, kind }));
  return [
    ...spansOf("account", text, IBAN, passesMod97),
    ...spansOf("account", text, CLABE, (value, ...at) => passesClabeCheck(value) && !isOperandOrReference(text, ...at)),
    ...after("account", followsAccountWord),
    ...spansOf("id", text, SSN, (_, start) => !followsImpersonalWord(text, start)),
    ...spansOf("id", text, CURP_OR_RFC),
    ...after("id", followsIdWord),
    ...numbers.flatMap((number) => phoneIn(text, number)),
  ];
}
