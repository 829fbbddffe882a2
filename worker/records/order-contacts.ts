import { headingKey } from "./columns.ts";
import type { ParsedOrder } from "./read-order.ts";
import { spanishOrderHeadings } from "./vocabulary.ts";

const SPANISH = new Set(spanishOrderHeadings.map(headingKey));

/** The country of the use-case's first language, or of its Spanish if most of the file's headings are in that. */
export function assumedCountry(headings: string[], languageTags: string[] = []): string | undefined {
  const locales = languageTags.map((tag) => new Intl.Locale(tag));
  const isSpanish = 2 * headings.filter((heading) => SPANISH.has(headingKey(heading))).length >= headings.length;
  return (locales.find(({ language }) => isSpanish && language === "es") ?? locales[0])?.region;
}

/**
 * Takes an email or a phone that several customer ids share off their orders, since whoever holds it would see them
 * all. It is a stand-in, or the shop's own. Returns those orders' rows.
 */
export function dropSharedContacts(orders: ParsedOrder[]): number[] {
  const known = orders.filter(({ customerId }) => customerId !== null);
  const rows = new Set<number>();
  for (const contact of ["email", "phone"] as const) {
    const holders = new Map<string | null, string | null>();
    for (const { [contact]: value, customerId } of known)
      holders.set(value, holders.has(value) && holders.get(value) !== customerId ? null : customerId);
    for (const order of known) {
      if (order[contact] === null || holders.get(order[contact]) !== null) continue;
      Object.assign(order, contact === "email" ? { email: null } : { phone: null, writtenPhone: null });
      rows.add(order.row);
    }
  }
  return [...rows].sort((a, b) => a - b);
}
