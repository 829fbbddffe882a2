/** A sale's first and last days, as `YYYY-MM-DD`. Either may be open. */
export interface Sale {
  minor: number;
  starts: string | undefined;
  ends: string | undefined;
}

/** The prices that follow today's, in order. Each holds from the start of its day in `timeZone`. */
export interface LaterPrices {
  timeZone: string;
  steps: { from: string; minor: number }[];
}

const DAY_MS = 86_400_000;
/** Some exports end an open sale on this day, which has no next. */
const LAST_DAY = "9999-12-31";
const calendars = new Map<string, Intl.DateTimeFormat>();

function todayIn(timeZone: string): string {
  const calendar = calendars.get(timeZone) ?? new Intl.DateTimeFormat("en-CA", { timeZone });
  calendars.set(timeZone, calendar);
  return calendar.format(Date.now());
}

/** Today's price of a product that has a sale, and what becomes of it. */
export function pricesOf(regular: number, { minor, starts, ends }: Sale, timeZone: string) {
  // A sale price of 0 is how some tills say that there is none.
  if (minor === 0 || minor >= regular) return { minor: regular };
  const today = todayIn(timeZone);
  if (ends && (ends < today || ends < (starts ?? ""))) return { minor: regular };
  const isAhead = starts !== undefined && starts > today;
  const steps = [
    ...(isAhead ? [{ from: starts, minor }] : []),
    ...(ends && ends < LAST_DAY
      ? [{ from: new Date(Date.parse(ends) + DAY_MS).toISOString().slice(0, 10), minor: regular }]
      : []),
  ];
  return { minor: isAhead ? regular : minor, ...(steps.length > 0 && { later: { timeZone, steps } }) };
}

/** A stored product's price today, in minor units. */
export function priceToday({ priceMinor, laterPrices }: { priceMinor: number; laterPrices: LaterPrices | null }) {
  if (!laterPrices) return priceMinor;
  const today = todayIn(laterPrices.timeZone);
  return laterPrices.steps.findLast(({ from }) => from <= today)?.minor ?? priceMinor;
}
