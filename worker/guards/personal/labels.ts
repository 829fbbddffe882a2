import { personal as english } from "../../locales/en/personal.ts";
import { personal as spanish } from "../../locales/es/personal.ts";
import type { PersonalData, PersonalKind, PersonalLanguage } from "./language.ts";

/** A log line has no language, and a customer may write in one that the use-case lacks, so all are always tried. */
export const LANGUAGES = [english, spanish];

type Label = Exclude<keyof PersonalLanguage, "addresses" | "names">;

/** The source of a pattern for a label in any language. */
export const wordsFor = (label: Label) =>
  String.raw`(?<!\p{L})(?:${LANGUAGES.map((language) => language[label].replace(/\n */g, "")).join("|")})(?!\p{L})`;

const REACH = 60;
const GAP = String.raw`[\s:=#.,"'(-]{0,4}`;

/** Makes a test of whether the label stands just before a place in a text. */
export function labelled(label: Label): (text: string, at: number) => boolean {
  const pattern = new RegExp(`${wordsFor(label)}(?:${GAP}${wordsFor("linking")}){0,4}${GAP}$`, "iu");
  return (text, at) => pattern.test(text.slice(Math.max(0, at - REACH), at));
}

/** Each match of a global pattern that `keep` accepts. */
export function spansOf(
  kind: PersonalKind,
  text: string,
  pattern: RegExp,
  keep: (value: string, start: number, end: number) => boolean = () => true,
): PersonalData[] {
  return Array.from(text.matchAll(pattern), ({ 0: value, index }) => ({
    kind,
    start: index,
    end: index + value.length,
  })).filter(({ start, end }) => keep(text.slice(start, end), start, end));
}

export const digitsOf = (text: string) => text.replace(/\D/g, "");

const SIGN_BEFORE = /(?:[\d)] ?[+*×÷^] ?|\d x |\p{Sc} ?|\d\.|\p{L}\()$/u;
const SIGN_AFTER = /^(?: ?[+*×÷^] ?[\d(]| x \d|\.\d| ?%)/;

/** Whether the signs around a number make it an operand, an amount or part of a decimal. */
export const isReckoned = (text: string, start: number, end: number) =>
  SIGN_BEFORE.test(text.slice(Math.max(0, start - 4), start)) || SIGN_AFTER.test(text.slice(end, end + 4));
