import { InputError } from "../input-error.ts";
import type { DecimalMark } from "./amounts.ts";
import { consensus, flawIn } from "./cell.ts";
import { type DateOrder, dateOrderOf } from "./dates.ts";
import type { Row } from "./table.ts";

const DATE_ORDERS = { dmy: "day first", mdy: "month first" } as const;
const MARKS = { point: ".", comma: ",", ".": ".", ",": "," } as const;

/** How to read a file. All but `currency` may be left to what the file shows. */
export interface ReadOptions {
  /** For amounts that name none. */
  currency: string;
  /** For phones with no country code. */
  country?: string;
  /** The use-case's languages, such as `es-MX`, which suggest a country where none is given. */
  languageTags?: string[];
  /** In which a sale begins and ends. */
  timeZone?: string;
  /** `FIELD=Heading` pairs. */
  map?: string[];
  sheet?: string;
  dateOrder?: keyof typeof DATE_ORDERS;
  decimal?: keyof typeof MARKS;
}

/** What the values of these columns agree on. */
export function provenBy<Column extends string, Clue>(
  rows: Row<Column>[],
  columns: NoInfer<Column>[],
  clueIn: (text: string) => Clue | undefined,
): Clue | undefined {
  const clues = new Set<Clue | undefined>();
  for (const { cells, overflows } of rows) {
    for (const column of overflows ? [] : columns) {
      const text = cells[column];
      if (text && !flawIn(text)) clues.add(clueIn(text));
    }
  }
  return consensus([...clues]);
}

export const givenMark = ({ decimal }: ReadOptions): DecimalMark | undefined => decimal && MARKS[decimal];

/** Throws `InputError` if the file proves the option wrong, since its other dates would then be misread. */
export function dateOrderFor<Column extends string>(
  rows: Row<Column>[],
  columns: NoInfer<Column>[],
  { dateOrder }: ReadOptions,
): DateOrder | undefined {
  const proven = provenBy(rows, columns, dateOrderOf);
  if (!dateOrder || !proven || proven === DATE_ORDERS[dateOrder]) return dateOrder ? DATE_ORDERS[dateOrder] : proven;
  throw new InputError(`--date-order is ${dateOrder}, but the file has dates that can only be read ${proven}.`);
}
