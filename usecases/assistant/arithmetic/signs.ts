import { isMathsName } from "porch";
import { ENGLISH } from "./english.ts";
import { groupingOf, own, readNumber } from "./numbers.ts";
import { NAMES_NO_GOODS } from "./price-words.ts";
import { SPANISH } from "./spanish.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** A number, an operation or a joining word. `?` is a word that the vocabulary lacks. */
export interface Sign {
  is: string;
  /** A number's digits, or a function's name. */
  value?: string;
  /** The word itself, if the vocabulary lacks it. */
  word?: string;
  /** It ends a clause, and a request opens the next: "what is", "can you". */
  opensRequest?: boolean;
  /** As the calculator reads it, if it was written in the calculator's own notation. */
  notation?: string;
}

export interface Signs {
  signs: Sign[];
  /** What the numbers count, such as dollars. */
  units: Set<string>;
}

const LONGEST_PHRASE = 5;
const MAX_GOODS_WORDS = 2;
const MONEY = /^(?:\p{Sc}|usd|eur|gbp|mxn|quid|bucks|(?:dollar|dolar|euro|peso)(?:e?s)?)$/u;
const MARKS: Record<string, string> = {
  ...Object.fromEntries([..."+-*/^%!°(),"].map((mark) => [mark, mark])),
  ...{ "×": "*", "·": "*", "÷": "/", "−": "-", "–": "-", "**": "^", "[": "(", "]": ")", "²": "squared", "³": "cubed" },
};
const DASH_AS_PAUSE =
  /—|(?<=[a-z?!]) [-–] (?=¿?[a-z])|(?<=question|maths?|one|this|please|help|duda|pregunta|favor) [-–] /g;
/** A fraction after an operation in words is one number: "100 divided by 1/2" is not 100 ÷ 1 ÷ 2. */
const FRACTION =
  /(?<=(?:\b(?:by|over|of|to|power|root|entre|por|de|a)|÷| \/) )\d+\/\d+(?![\d/^]|[.,]\d)|(?<![\d/.,]|\d )\d+\/\d+(?= (?:squared|cubed|to the|raised|al cu|elevado))/g;
const ARTICLE = /^(?:the|an?|my|our|el|l[ao]s?|una?)$/;
const STOPS = new Set(".?¿¡:;\n");

const WORD = String.raw`(?:log(?:10|2)|atan2)(?=\()|\d+(?:st|nd|rd|th)\b|[a-z]+(?:'[a-z]+)?|\*\*|[^\s"“”'\x60]|\n`;
const EXPONENT = String.raw`(?:e[-+]?\d+)?`;
const NUMBER = String.raw`\d{1,3}(?: \d{3})+(?:[.,]\d+)?(?!\d)|(?:\d+(?:[.,]\d+)*|(?<![\w)])\.\d+)${EXPONENT}`;
const WHOLE = new RegExp(String.raw`(?!\d+(?:st|nd|rd|th)\b)(?:${NUMBER})|${WORD}`, "gu");
const APART = new RegExp(String.raw`(?!\d+(?:st|nd|rd|th)\b)\d+(?:\.\d+)?${EXPONENT}|${WORD}`, "gu");

const indexes = new WeakMap<Vocabulary, Map<string, Sign>>();
const listed = (phrases: string) => phrases.split(/,\s+/);

function phrasesOf(vocabulary: Vocabulary): Map<string, Sign> {
  const each = (lists: Record<string, string>, sign: (key: string) => Sign) =>
    Object.entries(lists).flatMap(([key, phrases]) => listed(phrases).map((phrase) => [phrase, sign(key)] as const));
  const index =
    indexes.get(vocabulary) ??
    new Map([
      ...each(vocabulary.symbols, (is) => ({ is })),
      ...each(vocabulary.functions, (value) => ({ is: "function", value })),
      ...each(vocabulary.listFunctions, (value) => ({ is: "statistic", value })),
    ]);
  indexes.set(vocabulary, index);
  return index;
}

function longestPhrase(words: string[], at: number, phrases: Map<string, Sign>): [Sign, number] | null {
  for (let end = Math.min(words.length, at + LONGEST_PHRASE); end > at; end--) {
    const sign = phrases.get(words.slice(at, end).join(" "));
    if (sign) return [sign, end];
  }
  return null;
}

function loneSign(word: string, next: string, { ordinals }: Vocabulary): Sign {
  const [mark, ordinal] = [own(MARKS, word), own(ordinals, word) ?? /^(\d+)(?:st|nd|rd|th)$/.exec(word)?.[1]];
  if (mark) return { is: mark, notation: word };
  if (STOPS.has(word)) return { is: ";" };
  if (ordinal) return { is: "ordinal", value: String(ordinal) };
  // In "3x - 4" it is an unknown.
  if (word === "x") return /^[\w($€£]/.test(next) ? { is: "*", notation: "×" } : { is: "?" };
  if (/^(?:pi|π|e|tau|phi)$/.test(word)) return { is: "constant", value: word, notation: word };
  if (isMathsName(word)) return { is: "function", value: word === "√" ? "sqrt" : word, notation: word };
  return /^[⁻⁰¹⁴-⁹]$/.test(word) ? { is: "?", notation: word } : { is: "?" };
}

/** Folded text as words, numbers and marks. */
export const wordsOf = (text: string): string[] => text.match(WHOLE) ?? [];

let listedWords: Set<string> | undefined;

/** Whether a word is in any language's vocabulary, alone or in a phrase. */
export function isListed(word: string): boolean {
  listedWords ??= new Set([ENGLISH, SPANISH].flatMap((it) => [...phrasesOf(it).keys()].flatMap(wordsOf)));
  return listedWords.has(word) || isOperation(word) || isMathsName(word) || isMoney(word);
}

export const isMoney = (unit: string) => MONEY.test(unit);

export const currencyOf = (word: string) => word.replace(/^(?:dol+ar.*|bucks|usd)/, "$").replace(/s$/, "");

/** Whether a word is a number or an operation in any of the languages, and so can never be passed over. */
export const isOperation = (word: string) =>
  !listed(ENGLISH.units).includes(word) &&
  [ENGLISH, SPANISH].some(
    (vocabulary) =>
      !/^(?:_|;|is|that|of|and|to|into|on|with|at|by|from)$/.test(phrasesOf(vocabulary).get(word)?.is ?? "_") ||
      [vocabulary.numbers, vocabulary.scales, vocabulary.ordinals].some((words) => own(words, word) !== undefined) ||
      listed(vocabulary.notUnits).includes(word),
  );

/** Whether an unknown word may name a thing. A participle may be an operation, misspelt or unknown. */
const isNoun = (word: string) => /^[a-z]{2,}$/.test(word) && !/(?:ed|[ai]do)$/.test(word) && !isOperation(word);

const isUnit = (word: string, { units, notUnits }: Vocabulary) =>
  isNoun(word) && !listed(notUnits).includes(word) && (/..s$/.test(word) || listed(units).includes(word));

/** Takes out the words that only say what the numbers count, which it gathers as units. */
function withoutNouns(read: { word: string; sign: Sign }[], vocabulary: Vocabulary): Signs {
  const signs: Sign[] = [];
  const units = new Set<string>();
  let afterNumber = false;
  /** How many words may still name what a price is for, as in "a $40 taxi ride". */
  let goods = 0;
  for (const [at, { word, sign }] of read.entries()) {
    const before = read[at - 1]?.word ?? "";
    const isUnknown = sign.is === "?";
    if (isUnknown && isMoney(word)) {
      // As in "dos millones de pesos".
      if (signs.at(-1)?.is === "of" && read[at + 1]?.sign.is !== "number") signs.pop();
      units.add(currencyOf(word));
      goods = afterNumber ? MAX_GOODS_WORDS : 0;
    } else if (isUnknown && afterNumber && isUnit(word, vocabulary)) {
      // Whoever a thing is shared among, the share is in the thing's own unit.
      if (signs.at(-2)?.is !== "among") units.add(word.replace(/s$/, ""));
    } else if (
      !(
        isUnknown &&
        isNoun(word) &&
        ((goods-- > 0 && !NAMES_NO_GOODS.test(word)) || listed(vocabulary.each).includes(before))
      )
    ) {
      // Only after a number can "is" state something, as in "16 is what squared".
      const last = signs.at(-1);
      if (sign.is === "_" && last && !ARTICLE.test(word)) signs[signs.length - 1] = { ...last, opensRequest: true };
      if (sign.is === ";" || (sign.is === "is" && !afterNumber)) signs.push({ is: ";", opensRequest: /\w/.test(word) });
      else if (sign.is !== "_") signs.push(isUnknown ? { ...sign, word } : sign);
      afterNumber = sign.is === "number";
      goods = afterNumber && isMoney(before) ? MAX_GOODS_WORDS : 0;
    }
  }
  return { signs, units };
}

/**
 * Reads folded text into signs. With `apart`, commas, spaces and "and" always stand between numbers and never inside
 * one, as in "the average of 100,200,300".
 */
export function signsOf(text: string, vocabulary: Vocabulary, apart: boolean): Signs {
  const reworded = vocabulary.rewordings.reduce((words, [phrase, plain]) => words.replace(phrase, plain), text);
  const plain = (apart ? reworded.replace(/(?<=\d) (?=\d+(?![\d/]))/g, ",") : reworded)
    .replace(FRACTION, "($&)")
    .replace(DASH_AS_PAUSE, ";")
    .replace(/[¼-¾⅓⅔]/g, (part) => ` ${part.normalize("NFKC").replace("⁄", "/")}`)
    .replace(/(?<=[a-z]{2})-(?=[a-z]{3})/g, " ");
  const words = plain.match(apart ? APART : WHOLE) ?? [];
  const phrases = phrasesOf(vocabulary);
  const reading = { groups: groupingOf(words, vocabulary), mayJoin: !apart };
  const read: { word: string; sign: Sign }[] = [];
  for (let at = 0; at < words.length; ) {
    const [word = "", next = ""] = words.slice(at, at + 2);
    const phrase = next === "(" && isMathsName(word) && word !== "mod" ? null : longestPhrase(words, at, phrases);
    // Apart, "1,000,2,000" would be four numbers.
    const number = phrase || (apart && /^0\d/.test(word)) ? null : readNumber(words, at, vocabulary, reading);
    const sign = number
      ? { is: "number", value: number.digits, notation: number.digits }
      : (phrase?.[0] ?? loneSign(word, next, vocabulary));
    read.push({ word, sign: word === "mod" ? { ...sign, notation: word } : sign });
    at = number?.end ?? phrase?.[1] ?? at + 1;
  }
  return withoutNouns(read, vocabulary);
}
