import * as english from "../locales/en/records.ts";
import * as spanish from "../locales/es/records.ts";

// A file need not be in its use-case's language, so every language is read at once.

function merged<Key extends string>(first: Record<Key, string[]>, second: Record<Key, string[]>) {
  const lists = { ...first };
  for (const key in lists) lists[key] = [...first[key], ...second[key]];
  return lists;
}

export const orderHeadings = merged(english.orderHeadings, spanish.orderHeadings);
export const orderStatuses = merged(english.orderStatuses, spanish.orderStatuses);
export const productHeadings = merged(english.productHeadings, spanish.productHeadings);
export const stockWords = merged(english.stockWords, spanish.stockWords);
export const pieces = [...english.pieces, ...spanish.pieces];
export const blanks = [...english.blanks, ...spanish.blanks];
export const totalLabels = [...english.totalLabels, ...spanish.totalLabels];
