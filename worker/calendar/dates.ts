import * as en from "chrono-node/en";
import * as es from "chrono-node/es";
import { inLanguage } from "../locales/locale.ts";
import { wallTime } from "./zones.ts";

/** A day that a text names. */
export interface SpokenDate {
  /** The words that name it. */
  text: string;
  /** `YYYY-MM-DD` */
  day: string;
  /** `HH:mm`, if the words fix that too, as "in two hours" does. */
  time: string | null;
}

/**
 * The dates in a text, such as "March 5th" or "in three days", as of `now` in the zone. One with no year is the next to
 * come. A bare weekday or month is not a date.
 */
export function datesIn(text: string, language: string, now: number, timeZone: string): SpokenDate[] {
  const today = wallTime(now, timeZone);
  // The zone's clock is passed off as UTC, so that the machine's own zone plays no part.
  const reference = { instant: new Date(`${today}Z`), timezone: 0 };
  const results = inLanguage(language, { en, es }).casual.parse(text, reference);
  return results
    .filter(({ start }) => start.isCertain("day"))
    .map(({ text, start }) => {
      const [year, month, date, hour, minute] = (["year", "month", "day", "hour", "minute"] as const).map((part) =>
        String(start.get(part)).padStart(2, "0"),
      );
      const thisYear = Number(today.slice(0, 4));
      const next = `${month}-${date}` < today.slice(5, 10) ? thisYear + 1 : thisYear;
      const day = `${start.isCertain("year") ? year : next}-${month}-${date}`;
      return { text, day, time: start.isCertain("hour") ? `${hour}:${minute}` : null };
    });
}
