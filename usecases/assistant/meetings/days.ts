import { datesIn, isTimeZone, wallTime } from "porch";
import { own } from "../arithmetic/numbers.ts";
import { later, MONTHS, readOffset, readPlaceInMonth, WEEKDAYS, weekdayOf } from "./counted-days.ts";
import { GAP, type Sheet, spaced } from "./sheet.ts";

export interface Moment {
  now: number;
  timeZone: string;
  language: string;
}

/** What a message says of the day. */
export interface Day {
  /** `YYYY-MM-DD` */
  day?: string;
  /** `HH:mm`, from words such as "in two hours". */
  time?: string;
  /** It named next week, but no day in it. */
  nextWeek?: boolean;
}

const ANY_WEEKDAY = WEEKDAYS.join("|");
const NOT_THIS = String.raw`(?<!\b(?:not|instead of|rather than|en (?:vez|lugar) del?) (?:on |el )?)`;
const WEEKDAY = spaced(
  String.raw`${NOT_THIS}\b(?:(?<which>next|last|this|este|proximo|siguiente) (?:coming )?)?(?<name>${ANY_WEEKDAY})\b(?!'s)(?: (?<after>pasado|proximo|que viene))?`,
);
const NEXT_WEEK = spaced(
  String.raw`\b(?:(?:of )?next week|(?:de )?la (?:proxima|siguiente|otra) semana|(?:de )?la semana (?:que (?:viene|entra)|proxima))\b`,
);
const NAMES_WEEKDAY = new RegExp(String.raw`\b(?:${ANY_WEEKDAY})\b`);
const IN_WEEKS = spaced(String.raw`\b(?:in|en|dentro de) (?<weeks>\d\d?|a) (?:weeks?|semanas?)\b`);
/** Words that would move the day, left over when it has been read: "the Friday after the launch", "a Monday in March". */
const MOVES_THE_DAY = new RegExp(
  String.raw`${GAP}\s+(?:after|before|following|(?:despues|antes) de)\b(?! (?:lunch|work|comer))|\b(?:after|before|following)\s+${GAP}|${GAP}\s+(?:of|in|de|en)\s+(?:next month|${MONTHS.join("|")})\b`,
);
/** A length, or "in half and", which chrono takes for half a day. */
const NO_DATE = /^for |^in half(?! an? [a-z]{3})/;
const VAGUE = spaced(
  String.raw`\b(?:(?:right )?now(?<!from now)|ahora|today|tomorrow|yesterday|hoy|manana|ayer|(?:this|next) (?:week|weekend|month|year)|esta semana)\b`,
  "g",
);
const OF_MONTH = spaced(
  String.raw`\b(?:the (?=\d\d?\b)|el (?:dia )?|(?=\d\d?(?:st|nd|rd|th)\b))(?<date>\d\d?)(?:st|nd|rd|th)?\b`,
);
const MONTH =
  /\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|ene|abr|ago|dic)(?:[a-z]*(?:uary|ch|il|e|y|ust|ber|ro|zo|o|bre))?\b/;
const FROM_TODAY: [RegExp, number][] = [
  [spaced(String.raw`\b(?:(?:the )?day after (?:tomorrow|tmrw)|pasado manana)\b`), 2],
  [spaced(String.raw`${NOT_THIS}\b(?:tomorrow|tomm?orr?ow|tmrw?|tmw|manana)\b(?!'s)`), 1],
  [spaced(String.raw`${NOT_THIS}\b(?:today|hoy)\b(?!'s)`), 0],
  [spaced(String.raw`\b(?:yesterday|ayer)\b(?!'s)`), -1],
];

const ZONES: Record<string, string> = Object.fromEntries(
  Object.entries({
    "America/New_York": "et est edt eastern",
    "America/Chicago": "ct cst cdt central",
    "America/Denver": "mst mdt mountain",
    "America/Los_Angeles": "pt pst pdt pacific",
    "America/Mexico_City": "cdmx mexico",
    "Europe/London": "bst uk",
    "Europe/Paris": "cet cest",
    "Europe/Madrid": "espana",
    "Asia/Kolkata": "ist india",
    "Asia/Tokyo": "jst japan",
    "Australia/Sydney": "aest aedt",
  }).flatMap(([zone, names]) => names.split(" ").map((name) => [name, zone])),
);
const UTC = spaced(String.raw`\b(?:utc|gmt)(?:(?<sign>[+-])(?<hours>\d\d?)(?::?(?<minutes>\d\d))?)?\b`);
const ZONE_NAMES = [
  /\b(?<name>[a-z]+\/[a-z_]+(?:\/[a-z_]+)?)(?: time)?/g,
  /\b(?<name>[a-z]+ [a-z]+) time\b/g,
  /\b(?<name>[a-z]+) time\b/g,
  /\bhora del? (?<name>[a-z]+ [a-z]+)/g,
  /\bhora del? (?<name>[a-z]+)/g,
  /(?<=(?:\d|\d ?[ap]\.?m\.?|noon) )(?<name>[a-z]{2,4}|eastern|central|mountain|pacific)\b/g,
];

function zoneNamed(name: string): string | undefined {
  const ending = `/${name.replace(" ", "_")}`;
  if (name.includes("/"))
    return isTimeZone(name) ? new Intl.DateTimeFormat("en", { timeZone: name }).resolvedOptions().timeZone : undefined;
  return own(ZONES, name) ?? Intl.supportedValuesOf("timeZone").find((zone) => zone.toLowerCase().endsWith(ending));
}

/** Reads "UTC+2", "3pm EST", "Tokyo time" or "Europe/Madrid". */
export function readZone(sheet: Sheet): string | undefined {
  const utc = sheet.take(UTC);
  if (utc) {
    const zone = utc.sign ? `${utc.sign}${utc.hours?.padStart(2, "0")}:${utc.minutes ?? "00"}` : "UTC";
    return isTimeZone(zone) ? zone : undefined;
  }
  for (const match of ZONE_NAMES.flatMap((pattern) => [...sheet.rest.matchAll(pattern)].slice(0, 5))) {
    const zone = zoneNamed(match.groups?.name ?? "");
    if (!zone) continue;
    sheet.strike(match.index, match[0].length);
    return zone;
  }
  return undefined;
}

export const todayOf = ({ now, timeZone }: Moment) => wallTime(now, timeZone).slice(0, 10);

/** "Friday" is the next one after today, and "next Friday" that of next week, which starts on Monday. */
function readWeekday(sheet: Sheet, today: string, nextWeek: boolean): string | undefined {
  const { which, name, after } = sheet.take(WEEKDAY) ?? {};
  if (!name) return undefined;
  const wanted = WEEKDAYS.findIndex((names) => new RegExp(`^(?:${names})$`).test(name));
  const ahead = wanted - weekdayOf(today);
  if (which === "last" || after === "pasado") return later(today, ahead < 0 ? ahead : ahead - 7);
  const isToday = ahead === 0 && (which === "this" || which === "este");
  return later(today, nextWeek || which === "next" || (ahead <= 0 && !isToday) ? ahead + 7 : ahead);
}

/** The next time that the month has this date. */
export function dayOfMonth(date: number, today: string): string | undefined {
  return Array.from({ length: 62 }, (_, days) => later(today, days)).find((day) => Number(day.slice(8)) === date);
}

/** A calendar date outranks a weekday beside it, and the question shows both. */
function readNamedDay(sheet: Sheet, moment: Moment, wasNextWeek: boolean): Day {
  const { now, timeZone, language } = moment;
  const today = todayOf(moment);
  const nextWeek = sheet.take(NEXT_WEEK) !== null;
  const weeks = NAMES_WEEKDAY.test(sheet.rest) ? sheet.take(IN_WEEKS)?.weeks : undefined;
  const weekday = weeks
    ? readWeekday(sheet, later(today, 7 * (Number(weeks) || 1) - 7), true)
    : readWeekday(sheet, today, nextWeek || wasNextWeek);
  const [near] = FROM_TODAY.flatMap(([pattern, days]) => (sheet.take(pattern) ? [later(today, days)] : []));
  // What is left of these words is ruled out or vague, and chrono would take it for a date.
  const unread = sheet.rest.replace(VAGUE, GAP).replace(/\s+/g, " ");
  const date = [language, language === "es" ? "en" : "es"]
    .flatMap((it) => datesIn(unread, it, now, timeZone))
    .find(({ text }) => !NO_DATE.test(text));
  if (date) {
    sheet.take(spaced(date.text.replace(/[^\w ]/g, ".")));
    return { day: date.day, ...(date.time && { time: date.time }) };
  }
  // "The 30th of February" is not the next 30th.
  const ofMonth = MONTH.test(sheet.rest.replace(/\bmay (?:i|we)\b/, "")) ? null : sheet.take(OF_MONTH);
  const day = (ofMonth && dayOfMonth(Number(ofMonth.date), today)) ?? near ?? weekday;
  return day ? { day } : nextWeek ? { nextWeek } : {};
}

/** Reads the day, and gives none rather than one that words beside it would change. */
export function readDay(sheet: Sheet, moment: Moment, wasNextWeek: boolean): Day {
  const placed = readPlaceInMonth(sheet, todayOf(moment));
  if (placed) return { day: placed };
  const offset = readOffset(sheet);
  const before = sheet.rest;
  const named = readNamedDay(sheet, moment, wasNextWeek);
  // Only the day's own words are gaps here, since "after 3pm" says nothing of it.
  const beside = sheet.rest.replaceAll(GAP, (gap, at) => (before[at] === GAP ? "_" : gap));
  if (MOVES_THE_DAY.test(beside)) return {};
  return named.day && offset ? { ...named, day: later(named.day, offset) } : named;
}
