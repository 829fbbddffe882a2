import { type Sheet, spaced } from "./sheet.ts";

const DAY_MS = 24 * 60 * 60_000;
export const WEEKDAYS = [
  "monday|mon|lunes",
  "tuesday|tues?|martes",
  "wednesday|weds?|miercoles",
  "thursday|thurs?|thu|jueves",
  "friday|fri|viernes",
  "saturday|sat|sabado",
  "sunday|sun|domingo",
];
export const MONTHS =
  `january|enero february|febrero march|marzo april|abril may|mayo june|junio july|julio august|agosto
  september|septiembre october|octubre november|noviembre december|diciembre`.split(/\s+/);
const PLACES = ["first|1st|primer", "second|2nd|segundo", "third|3rd|tercer", "fourth|4th|cuarto", "last|ultimo"];

const PLACE_IN_MONTH = spaced(
  String.raw`\b(?<place>${PLACES.join("|")}) (?<weekday>${WEEKDAYS.join("|")}|day|dia) (?:of|in|del?) (?:(?<month>${MONTHS.join("|")})(?: (?:de )?(?<year>20\d\d))?|(?<next>next month|proximo mes)|(?:the|this|este) (?:month|mes)|mes)\b`,
);
const OFFSET = spaced(
  String.raw`\b(?:(?<count>\d\d?)|a|the) (?:(?<weeks>weeks?|semanas?)|days?|dias?) (?:from(?! now)|after(?! tomorrow| tmrw| next)|despues del?|a partir del?|(?<back>before|antes del?))\b`,
);
const SHIFT = spaced(
  String.raw`(?<verb>\b(?:(?:push|move|shift|bump) (?:it|that) (?:back|up|out|forward)|(?:delay|postpone) (?:it|that)|(?:atras|retras|adelant)al[ao]) (?:by )?)?\b(?:(?<half>half an|media)|(?<count>\d{1,3})|an?) (?<unit>min|h|d|week|semana)(?:ute|uto|our|ora|r|ay|ia)?s?\b(?: (?<way>later|earlier|sooner|antes|despues|mas tarde|mas temprano)\b)?`,
);
const MINUTES_IN: Record<string, number> = { min: 1, h: 60, d: 1440, week: 10_080, semana: 10_080 };

export const later = (day: string, days: number) =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
/** Monday is 0. */
export const weekdayOf = (day: string) => (new Date(day).getUTCDay() + 6) % 7;
const placeIn = (names: string[], word = "") => names.findIndex((name) => new RegExp(`^(?:${name})$`).test(word));

/** Reads "the first Monday of February" or "the last day of the month". */
export function readPlaceInMonth(sheet: Sheet, today: string): string | undefined {
  const found = sheet.take(PLACE_IN_MONTH);
  if (!found) return undefined;
  const [place, weekday] = [placeIn(PLACES, found.place), placeIn(WEEKDAYS, found.weekday)];
  const month = found.month ? placeIn(MONTHS, found.month) : Number(today.slice(5, 7)) - (found.next ? 0 : 1);
  const dayIn = (year: number) =>
    Array.from({ length: 31 }, (_, date) => new Date(Date.UTC(year, month, date + 1)))
      .filter((date) => date.getUTCMonth() === month % 12)
      .map((date) => date.toISOString().slice(0, 10))
      .filter((day) => weekday < 0 || weekdayOf(day) === weekday)
      .at(place === PLACES.length - 1 ? -1 : place);
  const year = Number(found.year ?? today.slice(0, 4));
  const day = dayIn(year);
  return day && day < today && found.month && !found.year ? dayIn(year + 1) : day;
}

/** The days that "a week from" or "two days before" adds to the day that follows it. */
export function readOffset(sheet: Sheet): number {
  const found = sheet.take(OFFSET);
  return found ? Number(found.count ?? 1) * (found.weeks ? 7 : 1) * (found.back ? -1 : 1) : 0;
}

/** The minutes by which "push it back an hour" or "a day earlier" moves a meeting. */
export function readShift(sheet: Sheet): number {
  const { verb, way, half, count = "1", unit = "" } = SHIFT.exec(sheet.rest)?.groups ?? {};
  if (!verb && !way) return 0;
  sheet.take(SHIFT);
  const isEarlier = /earlier|sooner|antes|temprano|\bup\b|forward|adelant/.test(way ?? verb ?? "");
  return (half ? 0.5 : Number(count)) * (MINUTES_IN[unit] ?? 0) * (isEarlier ? -1 : 1);
}

/** A day and its minutes after midnight, so many minutes on. */
export function shifted(day: string, time: number, minutes: number): { day: string; time: number } {
  const days = Math.floor((time + minutes) / 1440);
  return { day: later(day, days), time: time + minutes - days * 1440 };
}
