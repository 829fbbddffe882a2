import type { Focus, Passage } from "porch";
import { fold } from "../wording.ts";
import { vocabularyOf } from "./language.ts";
import { groupingOf, readNumber } from "./numbers.ts";
import { wordsOf } from "./signs.ts";

/** Stands for a number whose value is in doubt. It counts as one of a text's numbers, but is never used. */
const UNCLEAR = "?";
const MAX_KEPT = 2;
/** Enough to know the reply by, in a window that keeps only its start. */
const OPENING_CHARACTERS = 30;

const MONTH =
  "(?:january|february|march|april|may|june|july|august|september|october|november|december|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec|enero|febrero|marzo|abril|mayo|junio|julio|agosto|septiembre|octubre|noviembre|diciembre)";
const YEAR = String.raw`(?:1[5-9]|20)\d\d(?![.,]?\d)`;
/** Digits that are no quantity: a link, a footnote, a date, a time, a name such as A380 or COVID-19, the 2 of km2. */
const NO_QUANTITY = new RegExp(
  [
    String.raw`https?://\S+|\[\d+\]|\b\d+ (?:minutes?|hours?|days?) ago\b|\bhace \d+ (?:horas?|dias?)\b`,
    String.raw`\b\d{4}-\d\d-\d\d\b|\b\d\d?/\d\d?/\d{2,4}\b|\b\d\d?:\d\d\b|\b\d\d? ?[ap]m\b|\b\d+(?:st|nd|rd|th)\b`,
    String.raw`\b\d\d? (?:de )?${MONTH}\b|\b${MONTH}\.? \d\d?\b(?![.,]\d)`,
    String.raw`\b(?!usd|eur|gbp|mxn)[a-z]+-?\d+\b(?![.,]\d)`,
    String.raw`\bas of (?:[a-z]+ )?${YEAR}|\(${YEAR}\)|\b${YEAR} (?:census|estimate)|\bcenso de ${YEAR}`,
  ].join("|"),
  "g",
);
const DATING_YEAR = new RegExp(
  String.raw`(?:\b(?:in|since|en|desde|${MONTH})|  ,?)(?: de)? ${YEAR}(?! [a-z]+s\b(?<! was| is| has| es))`,
  "g",
);
const ASKS_QUANTITY =
  /\b(?:how (?!to|do|can|did)[a-z]+|population|price|costs?|height|length|distance|weight|temperature|area|speed|cuant[oa]s?|poblacion|habitantes|precio|altura|distancia|temperatura)\b/;
const ASKS_DATE = /\b(?:when|year|date|old|ago|cuando|anos?|fecha)\b/;
/** After a number, these make it something other than its digits. */
const ALTERS =
  /^(?:%|percent|per cent|por ciento|(?:[a-z°]+ ){0,2}(?:below|bajo cero)|bc\b|a \. c|b\b|mn\b|mil+ion|trillon|lakh|crore|dozen|docena|cents|centavos|[½¼¾⅓⅔²³^×]|and an? |y (?:medi|cuarto))/;
const BELOW_ZERO = /(?<![\w)])[-−](?=[$€£]?\d)|\b(?:minus|negative|menos) (?=\d)/g;

/** Read by the text's own language, which need not be that of the question. */
function quantitiesIn(text: string): string[] {
  const vocabulary = vocabularyOf(text);
  // "5m" may be metres or millions.
  const words = wordsOf(
    text
      .replace(/(?<=[$€£][\d.,]{1,12}) ?m\b|(?<=\d)m\b|(?<=\d) ?k\b/g, " mn")
      .replace(BELOW_ZERO, " ¬")
      .replace(/(?<=[a-z])-(?=[a-z])/g, " "),
  );
  const reading = { groups: groupingOf(words, vocabulary), mayJoin: true };
  const found: string[] = [];
  for (let at = 0; at < words.length; ) {
    const word = words[at] ?? "";
    const read = readNumber(words, at, vocabulary, reading);
    const end = read?.end ?? at + 1;
    const isPronoun = /^(?:one|uno)$/.test(word) && end === at + 1;
    const isAmbiguous =
      (vocabulary.dotGroups ? /^[1-9]\d{0,2},\d{3}$/ : /^[1-9]\d{0,2}\.\d{3}$/).test(word) && end === at + 1;
    const isNegative = words
      .slice(Math.max(at - 2, 0), at)
      .join("")
      .replace(/[$€£]$/, "")
      .endsWith("¬");
    if (read && !isPronoun) {
      const isPart = /^(?:half|quarter|medio)$/.test(
        words[at - 1] === "a" ? (words[at - 2] ?? "") : (words[at - 1] ?? ""),
      );
      const isClear = !isAmbiguous && !isPart && !ALTERS.test(words.slice(end, end + 4).join(" "));
      found.push(isClear ? `${isNegative ? "-" : ""}${read.digits}` : UNCLEAR);
    } else if (/^\d/.test(word)) found.push(UNCLEAR);
    at = end;
  }
  return found;
}

/** The different numbers in some quotations that could be the answer to a question. */
export function numbersQuoted(texts: string[], question: string): string[] {
  const asked = fold(question);
  const wantsQuantity = ASKS_QUANTITY.test(asked) && !ASKS_DATE.test(asked);
  const given = quantitiesIn(asked).filter((value) => value !== UNCLEAR);
  const found = texts.flatMap((text) => {
    const plain = fold(text).replace(NO_QUANTITY, "  ");
    return quantitiesIn(wantsQuantity ? plain.replace(DATING_YEAR, " ") : plain);
  });
  return [...new Set(found)].filter((value) => !given.includes(value));
}

/** What an answer made of quotations leaves for "that" to mean. It replaces the last result. */
export const quotedFocus = (quotes: Passage[], question: string): Focus => ({
  result: [],
  quoted: numbersQuoted(
    quotes.map(({ text }) => text),
    question,
  ).slice(0, MAX_KEPT),
  quotedOpening: quotes.slice(0, 1).map(({ text }) => text.slice(0, OPENING_CHARACTERS)),
});

/** The one number that was quoted, or null if there were none or several. */
export const onlyQuoted = ({ quoted = [] }: Focus) =>
  (quoted.length === 1 && quoted[0] !== UNCLEAR && quoted[0]) || null;
