import { withoutAccents } from "./cell.ts";

export const MAX_CANDIDATES = 500;
const MAX_TRIGRAMS = 200;

export const wordsOf = (text: string) => withoutAccents(text.toLowerCase()).match(/[\p{L}\p{N}]+/gu) ?? [];

/** A misspelt word still shares most of them with the right one. */
export function trigramsOf(text: string): string[] {
  const trigrams = wordsOf(text).flatMap((word) => {
    const letters = [...` ${word} `];
    return letters.slice(2).map((_, at) => letters.slice(at, at + 3).join(""));
  });
  return [...new Set(trigrams)].slice(0, MAX_TRIGRAMS);
}
