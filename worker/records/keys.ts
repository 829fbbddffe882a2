import { withoutAccents } from "./cell.ts";

/** An order id without the `#` that people put before it. */
export function bareOrderId(id: string): string {
  return id.normalize("NFKC").trim().replace(/^#\s*/, "");
}

/** The form in which order ids are compared. */
export function orderKey(id: string): string {
  return bareOrderId(id).toLowerCase();
}

/** The form in which emails are compared. Only ASCII is folded, so that a look-alike letter stays another address. */
export function emailKey(text: string): string | null {
  return /^[^\s@]+@[^\s@]+$/.test(text) ? text.replace(/[A-Z]/g, (letter) => letter.toLowerCase()) : null;
}

/** The form in which phones are compared as written: without punctuation, and with no country added or removed. */
export function phoneKey(text: string): string | null {
  const compact = text.replace(/[ ()./-]/g, "");
  return /^\+?\d{7,18}$/.test(compact) ? compact : null;
}

/** The form in which SKUs are compared. */
export function skuKey(sku: string): string {
  return sku.normalize("NFKC").trim().toLowerCase();
}

/** The SKU of a product that has none: `jamon-de-pavo` for "Jamón de pavo". */
export function skuOf(name: string): string {
  const words = withoutAccents(name).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return words.join("-").toLowerCase();
}
