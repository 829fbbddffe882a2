import { InputError } from "../input-error.ts";
import { isCurrencyCode } from "./amounts.ts";
import { fold, quote } from "./cell.ts";
import type { Layout, ShopExport } from "./layout.ts";
import { headingFiller, perUnit, pieces } from "./vocabulary.ts";

/** Where a row of headings puts each column. */
export interface Columns<Column extends string> {
  /** The places that each is read from, and after them those that also fitted, the surest first. */
  places: Map<Column, number[]>;
  /** Those that a mere synonym settled, so that another place may have been meant. */
  guessed: Set<Column>;
  /** Those that were read from a last resort. */
  resorted: Column[];
  shopExport: ShopExport<Column> | undefined;
  /** The requirements that it does not meet. */
  missing: Column[][];
}

/** The currency that a heading such as "Total (EUR)" names. */
export function currencyIn(heading: string): string | undefined {
  const sign = /[ (_[]([A-Z]{3}|\p{Sc})[)\]]?$/iu.exec(heading)?.[1]?.toUpperCase();
  return sign && sign !== "$" && (sign.length === 1 || isCurrencyCode(sign)) ? sign : undefined;
}

const PER_UNIT = new RegExp(
  `(?:[ _](?:${perUnit.words.join("|")})[ _]| ?[/(] ?)(${[...perUnit.units, ...pieces].join("|")})\\.?\\)?$`,
  "i",
);

/** Parts a heading such as "Price per kg", or a price such as "$22/kg", from the unit that it ends with. */
export function splitUnit(text: string): { rest: string; unit: string | undefined } {
  return { rest: text.replace(PER_UNIT, ""), unit: PER_UNIT.exec(text)?.[1]?.toLowerCase() };
}

/** "Item #" is a number, and so must not be compared as "Item". */
export const headingKey = (heading: string) => fold(heading.replace(headingFiller, "").replace("#", "no"));

const ranks = new WeakMap<string[], Map<string, number>>();

function ranksOf(names: string[]): Map<string, number> {
  let known = ranks.get(names);
  if (!known) {
    known = new Map(names.map((name, at): [string, number] => [headingKey(name), at + 1]).reverse());
    ranks.set(names, known);
  }
  return known;
}

/** Reads `FIELD=Heading` pairs, several to an entry if commas part them. `FIELD=` leaves a column unread. */
export function readMap<Column extends string>(entries: string[], { headings }: Layout<Column>): Map<Column, string> {
  const fields: Column[] = [];
  for (const field in headings) fields.push(field);
  const fieldOf = (name: string) => fields.find((field) => field === name.trim().toLowerCase().replaceAll("-", "_"));
  const pairs = entries.flatMap((entry) => entry.split(/,(?=[^,]*=)/)).filter(Boolean);
  return new Map(
    pairs.map((pair): [Column, string] => {
      const [, left = "", right = ""] = /^([^=]*)=(.*)$/s.exec(pair) ?? [];
      const [before, after] = [fieldOf(left), fieldOf(right)];
      // In "Amount=item", only one side is spelt as a field is.
      if (after && (!before || (before !== left.trim() && after === right.trim()))) return [after, left.trim()];
      if (before) return [before, right.trim()];
      throw new InputError(`--map ${quote(pair)} is not FIELD=Heading. The fields are ${fields.join(", ")}.`);
    }),
  );
}

/** A mapped heading wins, then a known export's, then the column's own name, then its surest other heading. */
export function matchColumns<Column extends string>(
  headings: string[],
  layout: Layout<Column>,
  map: Map<Column, string>,
): Columns<Column> {
  const keys = headings.map(headingKey);
  const shopExport = layout.exports.find(({ signs }) =>
    signs.every((names) => keys.some((key) => ranksOf(names).has(key))),
  );
  const places = new Map<Column, number[]>();
  const guessed = new Set<Column>();
  for (const [column, heading] of map) {
    const exact = headings.indexOf(heading);
    const at = exact >= 0 ? exact : keys.findIndex((key) => key !== "" && key === headingKey(heading));
    if (heading !== "" && at >= 0) places.set(column, [at]);
  }

  const taken = new Set([...places.values()].flat());
  for (const column in layout.headings) {
    if (map.has(column)) continue;
    const special = shopExport?.headings[column];
    const names = ranksOf(special ?? layout.headings[column]);
    const own = special ? undefined : fold(column);
    const kind = layout.kinds[column];
    const fits = keys.flatMap((whole, at) => {
      const heading = headings[at] ?? "";
      let key = kind === "all" ? whole.replace(/\d/g, "") : whole;
      if (kind === "money" && currencyIn(heading)?.length === 3) key = key.slice(0, -3);
      if (column === "price" && PER_UNIT.test(heading)) key = headingKey(splitUnit(heading).rest);
      const rank = key === own ? 0 : names.get(key);
      return rank === undefined || taken.has(at) ? [] : [{ at, rank: kind === "all" ? 0 : rank }];
    });
    const [best] = fits.sort((a, b) => a.rank - b.rank);
    if (best)
      places.set(
        column,
        fits.map(({ at }) => at),
      );
    if (best && best.rank > 0 && !special) guessed.add(column);
  }

  for (const [column, standIn] of shopExport ? [] : layout.standIns) {
    const at = places.get(standIn);
    if (at && !places.has(column) && !map.has(column)) places.set(column, at).delete(standIn);
  }
  const required = shopExport?.required ?? layout.required;
  const unmet = () => required.filter((options) => !options.some((column) => places.has(column)));
  const resorted = unmet()
    .flat()
    .filter((column) => {
      const names = layout.lastResorts?.[column];
      const at = names && !map.has(column) ? keys.findIndex((key) => ranksOf(names).has(key)) : -1;
      if (at >= 0) places.set(column, [at]);
      return at >= 0;
    });
  return { places, guessed, resorted, shopExport, missing: unmet() };
}
