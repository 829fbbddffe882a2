import { digitsOf, isReckoned, labelled, spansOf, wordsFor } from "./labels.ts";
import type { PersonalData } from "./language.ts";

const DIGIT_RUN = /\d+(?:[\s._-]{1,3}\d+)*/g;
const DIGITS = { fewest: 13, most: 19 };
/** The prefixes and lengths that the card networks issue. */
const ISSUED =
  /^(?:4\d{12}|3[0689]\d{12}|3[47]\d{13}|(?:2[2-7]|3[05689]|[4-6]\d|8[12])\d{14}|(?:[46]\d|35|5[06-8])\d{17})$/;
/** The US Postal Service's tracking numbers are written in fours too, and part of one may pass for a card. */
const PARCEL = /^9[1-5]\d{18}(?:\d\d|\d{6})?$/;

const MONTH_AND_YEAR = String.raw`(?:0?[1-9]|1[0-2]) ?[/.-] ?(?:20)?\d\d(?![\d]|[/.-]\d{1,2}\b)`;
const GAP = String.raw`[\s,;:|/()-]{1,4}`;
const DETAIL = String.raw`(?:${GAP}(?:${wordsFor("expiry")}|${wordsFor("linking")})\.?){0,4}${GAP}`;
const EXPIRY_NEXT = new RegExp(
  String.raw`^(${DETAIL}(?:\S{3,4}${GAP}\d{3,4}${DETAIL}|\d{3,4}${DETAIL})?)(${MONTH_AND_YEAR})`,
  "iu",
);
const CVV_NEXT = new RegExp(String.raw`^(${GAP})(\d{3}(?!\d| ?\p{L}|[.,]\d)|\d{3,4}(?=${GAP}${MONTH_AND_YEAR}))`, "u");
const CVV_LAST = new RegExp(String.raw`^(${GAP})(\d{3,4})(?!\d|[.,]\d)`);
const DETAIL_REACH = 60;

const followsCardWord = labelled("card");
const followsCvvWord = labelled("cvv");
const followsExpiryWord = labelled("expiry");

function passesLuhn(digits: string): boolean {
  const doubled = [...digits].reverse().map((digit, at) => Number(digit) * (1 + (at % 2)));
  return doubled.reduce((sum, value) => sum + (value > 9 ? value - 9 : value), 0) % 10 === 0;
}

/** Thousands ("4 111 111 111 111 111") and lists of small numbers are not how a card is written. */
function isCardShaped(groups: string[]): boolean {
  const [first = ""] = groups;
  if (first.length <= 2) return groups.slice(0, -1).every(({ length }) => length === first.length);
  return first.length >= 4 && groups.slice(0, -1).every(({ length }) => length >= 3);
}

/** The cards in one run of digit groups, which may also hold an order's number or an expiry date. */
function cardsIn(text: string, run: PersonalData): PersonalData[] {
  const whole = text.slice(run.start, run.end);
  const { length } = digitsOf(whole);
  if (length < DIGITS.fewest || PARCEL.test(digitsOf(whole))) return [];
  if (length >= 15 && length <= 17 && followsCardWord(text, run.start)) return [run];

  const groups = [...whole.matchAll(/\d+/g)];
  const cards: PersonalData[] = [];
  for (const [first, { index }] of groups.entries()) {
    const start = run.start + index;
    const taken: string[] = [];
    let digits = "";
    for (const group of groups.slice(first, first + DIGITS.most)) {
      taken.push(group[0]);
      digits += group[0];
      if (digits.length > DIGITS.most) break;
      if (digits.length < DIGITS.fewest || !ISSUED.test(digits) || !isCardShaped(taken) || !passesLuhn(digits))
        continue;
      const end = run.start + group.index + group[0].length;
      if (taken.length === 1 && isReckoned(text, start, end)) continue;
      // Where two readings overlap either may be the card, so both go.
      const last = cards.at(-1);
      if (last && start < last.end) last.end = Math.max(last.end, end);
      else cards.push({ kind: "card", start, end });
    }
  }
  return cards;
}

function next(kind: "cvv" | "expiry", pattern: RegExp, text: string, from: number): PersonalData[] {
  const [, gap = "", value] = pattern.exec(text.slice(from, from + DETAIL_REACH)) ?? [];
  return value ? [{ kind, start: from + gap.length, end: from + gap.length + value.length }] : [];
}

/** Card numbers, the expiry dates and security codes beside them, and any security code that is called one. */
export function findCards(text: string): PersonalData[] {
  const cards = spansOf("card", text, DIGIT_RUN).flatMap((run) => cardsIn(text, run));
  const codes = spansOf("cvv", text, /(?<!\d)\d{3,4}(?!\d)/g, (_, start) => followsCvvWord(text, start));
  if (cards.length === 0) return codes;
  const expiries = [
    ...cards.flatMap(({ end }) => next("expiry", EXPIRY_NEXT, text, end)),
    ...spansOf("expiry", text, new RegExp(String.raw`(?<!\d)(?:${MONTH_AND_YEAR}|\d{4}\b)`, "g"), (_, start) =>
      followsExpiryWord(text, start),
    ),
  ];
  return [
    ...cards,
    ...expiries,
    ...codes,
    ...cards.flatMap(({ end }) => next("cvv", CVV_NEXT, text, end)),
    ...expiries.flatMap(({ end }) => next("cvv", CVV_LAST, text, end)),
  ];
}
