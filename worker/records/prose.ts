import { decodeHTML } from "entities/decode";
import { MAX_CELL_LENGTH } from "./cell.ts";

/** Enough markup to hold the text that is kept. */
const MAX_MARKUP = 20 * MAX_CELL_LENGTH;
const HIDDEN = /<(script|style)\b.*?(?:<\/\1>|$)|<!--.*?(?:-->|$)/gis;
const INLINE_TAG = /<\/?(?:a|b|i|u|em|strong|span|sub|sup)\b[^<>]*>/gi;
const TAG = /<\/?[a-z][^<>]*(?:>|$)/gi;

/** A description without its HTML, cut at a word if it is long. */
export function plainProse(html: string): string {
  const text = decodeHTML(html.slice(0, MAX_MARKUP).replace(HIDDEN, " ").replace(INLINE_TAG, "").replace(TAG, " "))
    // WooCommerce writes a line break as these two characters.
    .replace(/\\n|\s+/g, " ");
  if (text.length <= MAX_CELL_LENGTH) return text;
  const cut = text.slice(0, MAX_CELL_LENGTH - 1);
  return `${cut.slice(0, cut.lastIndexOf(" ") > 0 ? cut.lastIndexOf(" ") : undefined).toWellFormed()}…`;
}
