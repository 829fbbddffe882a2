import type { Sign, WordKind } from "./cues.ts";
import { en } from "./en.ts";
import { es } from "./es.ts";

/** Every language is tried on every message, since customers mix them and a short message shows no language. */
const LANGUAGES = [en, es];

export const withoutAccents = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "");

const plain = (text: string) => withoutAccents(text).replaceAll("’", "'").toLowerCase();

export function wordsOf(text: string): string[] {
  return (
    plain(text)
      .replace(/'s\b|'/g, "")
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** Whether the text shows any of the signs. */
export function shows(text: string, ...wanted: Sign[]): boolean {
  const folded = plain(text);
  return LANGUAGES.some(({ signs }) => wanted.some((sign) => signs[sign].test(folded)));
}

export const wordsThatAre = (kind: WordKind) => new Set(LANGUAGES.flatMap(({ words }) => words[kind].split(/\s+/)));

/** The place in a list that the text names, from 0. */
export function placeIn(text: string): number | undefined {
  const folded = plain(text);
  return LANGUAGES.map(({ places }) => places.findIndex((place) => place.test(folded))).find((place) => place >= 0);
}

/** The status by which the text picks an order out. */
export function statusIn(text: string): string | undefined {
  const folded = plain(text);
  return LANGUAGES.flatMap(({ statuses }) => Object.entries(statuses)).find(([, sign]) => sign.test(folded))?.[0];
}

/** The nouns that the text gives to what it is about. */
export function thingsIn(text: string): string[] {
  return LANGUAGES.flatMap(({ ownedThing }) => [...plain(text).matchAll(ownedThing)].map(([, noun = ""]) => noun));
}
