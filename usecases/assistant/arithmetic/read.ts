import { fold } from "../wording.ts";
import { withoutChatter } from "./chatter.ts";
import { ENGLISH } from "./english.ts";
import { vocabularyOf } from "./language.ts";
import { matcherOf } from "./matcher.ts";
import { sumAboutPrice } from "./prices.ts";
import { currencyOf, isMoney, type Sign, type Signs, signsOf, wordsOf } from "./signs.ts";
import { SPANISH } from "./spanish.ts";
import { respellings } from "./spelling.ts";
import { sumInStory } from "./stories.ts";
import type { Vocabulary } from "./vocabulary.ts";
import { applied, opaque, usesThat, type Written } from "./written.ts";

/** What a message asks to have worked out. */
export interface Reading {
  sums: Written[];
  isMoney: boolean;
}

/** Longer messages are read only if they are in the calculator's own notation. */
const MAX_SIGNS = 80;
const MAX_SUMS = 3;
/** Each mention of the result so far copies it, so a chain could otherwise double at every step. */
const MAX_CHARACTERS = 1000;
const ALREADY_A_SHARE = /\d(?: [a-z]+s)? (?:each|apiece|per (?:person|head)|cada un[oa]|por persona)\b/;
const BREAKS = [";", ",", "and"];
const DATE = /\b\d{4}-\d\d-\d\d\b|\b\d\d?\/\d\d?\/(?:19|20)\d\d\b/;

const vocabulariesFor = (language: string) => (language === "es" ? [SPANISH, ENGLISH] : [ENGLISH, SPANISH]);

function trimmed(signs: Sign[]): Sign[] {
  const first = signs.findIndex(({ is }) => !BREAKS.includes(is));
  const kept = signs.slice(first, signs.findLastIndex(({ is }) => ![...BREAKS, "is"].includes(is)) + 1);
  // "Twelve times twelve!" is only emphatic.
  const isWorded = kept.some(({ notation }) => !notation) && kept.filter(({ is }) => is === "number").length > 1;
  const isEmphatic = isWorded && kept.at(-1)?.notation === "!" && kept.filter(({ is }) => is === "!").length === 1;
  return isEmphatic ? kept.slice(0, -1) : kept;
}

/** Kilometres cannot be added to miles. A count may be multiplied by a price. */
function needsNoConverting({ signs, units }: Signs): boolean {
  const isPricing = units.size === 2 && [...units].filter(isMoney).length === 1;
  return units.size <= 1 || (isPricing && !signs.some(({ is }) => ["+", "-", "add", "subtract"].includes(is)));
}

/** "3 at $4" is a product, but "two weeks at 11" is a date. */
const pricesOnlyMoney = ({ signs, units }: Signs) =>
  [...units].some(isMoney) ||
  !signs.some(
    ({ is }, at) =>
      is === "at" &&
      signs[at - 1]?.is === "number" &&
      /^\d+$/.test(signs[at + 1]?.value ?? "") &&
      signs[at + 2]?.is !== "%",
  );

/** Reads every sign as a chain of steps, or gives null. A step that does not go on from the last starts a new sum. */
function chainOf(signs: Sign[], previous: Written | null): Written[] | null {
  const match = matcherOf(signs);
  const deadEnds = new Set<string>();

  function from(place: number, done: Written[], current: Written | null): Written[] | null {
    if (place === signs.length) return current && !current.isBare ? [...done, current] : null;
    const key = `${place} ${current?.isBare} ${done.length}`;
    if (deadEnds.has(key)) return null;
    let at = place;
    while (BREAKS.includes(signs[at]?.is ?? "")) at++;
    const that = current ?? previous;
    const rules = current ? ["step", "question"] : ["question", "step"];
    const steps = rules.flatMap((rule) => [...match(rule, at)]).sort(([a], [b]) => b - a);
    for (const [end, [step]] of steps) {
      let rest: Written[] | null = null;
      if (!step || end === at) continue;
      if (usesThat(step)) {
        const next = that && applied(step, that);
        rest = next && next.text.length <= MAX_CHARACTERS ? from(end, done, next) : null;
      } else if (!current) rest = from(end, done, step);
      else if (at > place && !current.isBare && done.length + 1 < MAX_SUMS) rest = from(end, [...done, current], step);
      if (rest) return rest;
    }
    deadEnds.add(key);
    return null;
  }
  return from(0, [], null);
}

/** The calculator's own notation goes to it as it is, so that it can say what is wrong with it. */
function notationOf(signs: Sign[]): Written[] | null {
  const has = (...kinds: string[]) => signs.some(({ is }) => kinds.includes(is));
  const operates = has("+", "*", "/", "^", "(", "?", "mod", "function", "constant") || signs.length > 2;
  if (!has("number") || !operates || !signs.every(({ notation }) => notation)) return null;
  if (signs.every(({ is }) => is === "number" || is === ",")) return null;
  const text = signs.map(({ notation }) => notation).join(" ");
  return [opaque(text.replace(/(?<=[(√]) | (?=[),!°²³⁻⁰¹⁴-⁹])|(?<=[\w)])(?<!mod) (?=\()| ?(\^) ?/g, "$1"))];
}

/** Puts "we are 4 and the bill is 80, how much each?" in the order in which it is worked out. */
function withShareLast(text: string, { headcount, asksShare }: Vocabulary): string {
  const [words, count] = headcount.exec(text) ?? [];
  if (!words || ALREADY_A_SHARE.test(text) || text.search(asksShare) < 0) return text;
  return `${text.replace(words, " ").replace(asksShare, " ")}; / ${count}`;
}

/** The ways in which a message may be split into signs, the likeliest first. */
function readingsOf(message: string, language: string): Signs[] {
  const text = fold(message).trim();
  // "Is 5 less than 20?" asks for a yes.
  if (DATE.test(text) || /^is \d/.test(text)) return [];
  const hasArguments = /[a-z]\([^()]{0,99},/.test(text) && !/\b(?:sqrt|abs|ln)\([\d,.]+\)/.test(text);
  return vocabulariesFor(language).flatMap((vocabulary) =>
    (hasArguments ? [true] : [false, true]).map((apart) =>
      signsOf(withShareLast(text.replace(vocabulary.subject, ""), vocabulary), vocabulary, apart),
    ),
  );
}

const unknownIn = (signs: Sign[]) => signs.filter(({ is }) => is === "?").length;

function firstRead(readings: Signs[], previous: Written | null): Reading | null {
  const inWords = (signs: Sign[]) =>
    signs.length <= MAX_SIGNS && unknownIn(signs) === 0
      ? (chainOf(signs, null) ?? (previous && chainOf(signs, previous)))
      : null;
  for (const read of [inWords, notationOf]) {
    for (const { signs, units } of readings.filter(needsNoConverting).filter(pricesOnlyMoney)) {
      const sums = read(trimmed(signs));
      if (sums) return { sums, isMoney: [...units].some(isMoney) };
    }
  }
  return null;
}

/** Reads a message as it is, or with its misspelt operators mended if every way to mend them comes to the same sum. */
function despiteSlips(message: string, read: (text: string) => Reading | null): Reading | null {
  const text = fold(message).trim();
  const { texts, isSure } = text.length <= MAX_CHARACTERS ? respellings(text) : { texts: [], isSure: false };
  const asTyped = isSure ? null : read(text);
  if (asTyped) return asTyped;
  const readings = texts.flatMap((mended) => read(mended) ?? []);
  const meanings = new Set(readings.map(({ sums }) => sums.map((sum) => sum.text).join(";")));
  return meanings.size === 1 ? (readings[0] ?? null) : null;
}

function readPrice(text: string): Reading | null {
  const currencies = new Set(wordsOf(text).filter(isMoney).map(currencyOf));
  const sums = currencies.size <= 1 && sumAboutPrice(text, vocabularyOf(text));
  return sums ? { sums, isMoney: true } : null;
}

/**
 * The arithmetic that a message asks for, or null unless every word of it has been understood. `previous` is what
 * "that" stands for.
 */
export function readArithmetic(message: string, language: string, previous: Written | null): Reading | null {
  return despiteSlips(message, (text) => {
    const story = sumInStory(text);
    const told = story && firstRead(readingsOf(story, language), null);
    return told || readPrice(text) || firstRead(readingsOf(text, language), previous);
  });
}

/** Whether it gives a number and has no word from outside arithmetic, as "and 20%?" does. */
export const isFragment = (message: string, language: string) =>
  readingsOf(message, language).some(({ signs }) => unknownIn(signs) === 0 && signs.some(({ is }) => is === "number"));

function sumAmidChatter(message: string, language: string, previous: Written | null): Reading | null {
  const readings = readingsOf(message, language);
  const fewest = Math.min(...readings.map(({ signs }) => unknownIn(signs)));
  for (const { signs, units } of readings.filter(({ signs }) => unknownIn(signs) === fewest)) {
    const inner = withoutChatter(signs);
    const reading = inner && firstRead([{ signs: inner.signs, units }], inner.mayFollowUp ? previous : null);
    if (reading) return reading;
  }
  return null;
}

/** As `readArithmetic`, but passing over harmless words before and after the sum. For a message that is known to want one. */
export const readAmidChatter = (message: string, language: string, previous: Written | null) =>
  despiteSlips(message, (text) => sumAmidChatter(text, language, previous));

/** The numbers that a text gives, in digits or in words. */
export function numbersIn(text: string, language: string): number[] {
  const [vocabulary = ENGLISH] = vocabulariesFor(language);
  const { signs } = signsOf(fold(text), vocabulary, false);
  return signs.flatMap(({ is, value }) => (is === "number" ? [Number(value)] : []));
}
