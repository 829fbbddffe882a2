import * as english from "../locales/en/records.ts";
import * as spanish from "../locales/es/records.ts";

// A file need not be in its use-case's language, so every language is read at once.

export function merged<Key extends string>(
  first: Record<Key, string[]>,
  ...more: Partial<Record<NoInfer<Key>, string[]>>[]
) {
  const lists = { ...first };
  for (const key in lists) lists[key] = [...first[key], ...more.flatMap((other) => other[key] ?? [])];
  return lists;
}

export const orderHeadings = merged(english.orderHeadings, spanish.orderHeadings);
export const vagueOrderHeadings = [english.vagueOrderHeadings, spanish.vagueOrderHeadings];
export const spanishOrderHeadings = [spanish.orderHeadings, spanish.vagueOrderHeadings].flatMap(Object.values).flat();
export const customerHeadings = [...english.customerHeadings, ...spanish.customerHeadings];
export const orderStatuses = merged(english.orderStatuses, spanish.orderStatuses);
export const productHeadings = merged(english.productHeadings, spanish.productHeadings);
export const headingParts = merged(english.headingParts, spanish.headingParts);
export const headingFiller = spanish.headingFiller;
export const listNames = merged(english.listNames, spanish.listNames);
export const stockWords = merged(english.stockWords, spanish.stockWords);
export const offSale = [...english.offSale, ...spanish.offSale];
export const noes = [...english.noes, ...spanish.noes];
export const pieces = [...english.pieces, ...spanish.pieces];
export const perUnit = merged(english.perUnit, spanish.perUnit);
export const blanks = [...english.blanks, ...spanish.blanks];
export const totalLabels = [...english.totalLabels, ...spanish.totalLabels];
export const currencyNames = { ...english.currencyNames, ...spanish.currencyNames };
export const monthNames = english.months.map((name, at) => [name, spanish.months[at] ?? name]);
export const dateFiller = new RegExp(`${english.dateFiller.source}|${spanish.dateFiller.source}`, "g");
