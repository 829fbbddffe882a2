import { type Sheet, spaced } from "./sheet.ts";

export type HalfDay = "am" | "pm";

/** What a message says of the hour. Times are minutes after midnight, and may be more than a day has. */
export interface Clock {
  time?: number;
  half?: HalfDay;
  minutes?: number;
}

const NOON = 12 * 60;
/** With no am or pm, an hour up to this one is in the afternoon. */
const LATEST_AFTERNOON_HOUR = 7;

const HOURS = "(?:hours?|hrs?|horas?|h)";
const MINUTES = "(?:minutes?|mins?|minutos?)";
const NOT_A_LENGTH = String.raw`(?<!\b(?:in|within|en|dentro de|las?|at) (?:half )?(?:an? )?|[\d:.]|\b(?:en|dentro de) media )`;
const LENGTH = spaced(
  String.raw`(?:\b(?:for|lasting|durante|por|de) )?${NOT_A_LENGTH}\b(?:(?<half>half (?:an )?hour|half-hour|media hora)|` +
    `(?<quarter>(?:a )?quarter of an hour|(?:un )?cuarto de hora)|` +
    String.raw`(?:(?<hours>\d{1,3}(?:[.,]\d+)?)(?<early> and a half)? ?-?${HOURS}|(?:an )?hour|hora(?= y media))` +
    String.raw`(?<late> and a half| y media)?(?: (?:and |y )?(?<extra>\d\d?) ?${MINUTES})?|` +
    String.raw`(?<minutes>\d{1,4}) ?-?${MINUTES})\b(?! from now)(?:[\s-]long)?`,
);

const MORNING = `(?:in the |this )?morning|(?:de|por|en) la (?:manana|madrugada)|esta manana`;
const LATER = `(?:in the |this |at )?(?:afternoon|evening|night)|tonight|(?:de la|por la|en la|esta) (?:tarde|noche)`;
const HALF_DAY = spaced(String.raw`\b(?:(?<am>${MORNING})|${LATER})\b`);
const IS_TODAY = /\b(?:tonight|this (?:morning|afternoon|evening)|esta (?:manana|tarde|noche))\b/;

const clock = (name: string) =>
  String.raw`(?<${name}Hour>\d\d?)(?:[:.h](?<${name}Minute>\d\d)(?::00)?)?(?: ?(?<${name}Half>[ap])\.? ?m\b\.?)?(?![\d/]|st|nd|rd|th)`;
const RANGE = spaced(
  String.raw`(?<![\d/:-])(?<cue>\b(?:from|between|at|de(?: las?)?|desde las?|entre las?|a las?) )?${clock("from")} ?` +
    `(?<link>-|–|to|until|till|and|a(?: las?)?|hasta las?|y las?) ?${clock("to")}(?! de (?!la)|-)`,
  "g",
);
const TIME = spaced(
  String.raw`(?<cue>(?:\b(?:at|around|(?:a |para )?las?)|@|(?<=\d)t) ?)?(?:(?<before>half past|(?:a )?quarter (?:past|after|to)|\d\d? past) )?` +
    String.raw`(?<![\d/:.,-]|[a-su-z])${clock("from")}(?<after> (?:y (?:media|cuarto|\d\d?)|menos (?:cuarto|\d\d?)|[0-5][05]\b(?! ?(?:de|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec))))?` +
    String.raw`(?: ?(?<toHalf>[ap])\.? ?m\b\.?)?(?<sharp> ?(?:o'? ?clock|en punto|horas|hrs?|h)\b)?`,
  "g",
);
const NAMED_HOUR = spaced(
  String.raw`\b(?:(?:at|al?) )?(?:12 )?(?:(?<noon>noon|midday|medio ?dia)|midnight|media ?noche)\b`,
);
const NOT_THIS = /\b(?:not|instead of|rather than|en (?:vez|lugar) de)\s+$/;
const LONE_HALF = spaced(String.raw`(?<!\bi )\b(?<half>[ap])\.?m\b\.?`);

const halfOf = (letter?: string): HalfDay | undefined => (letter === "a" ? "am" : letter === "p" ? "pm" : undefined);

export const inHalf = (time: number, half: HalfDay) => (time % NOON) + (half === "pm" ? NOON : 0);

function timeOf(hour = "", minute = "0", half?: HalfDay): number {
  const time = Number(hour) * 60 + Number(minute);
  if (Number(minute) > 59) return Number.POSITIVE_INFINITY;
  if (Number(hour) > 12 || Number(hour) === 0) return time;
  if (half) return inHalf(time, half);
  return Number(hour) <= LATEST_AFTERNOON_HOUR && !hour.startsWith("0") ? time + NOON : time;
}

/** The minutes that "quarter to" or "y media" adds. */
function offsetOf(words = ""): number {
  const size = /half|media/.test(words) ? 30 : /quarter|cuarto/.test(words) ? 15 : Number(words.replace(/\D/g, ""));
  return /\bto$|menos/.test(words) ? -size : size;
}

function readLength(sheet: Sheet): number | undefined {
  const found = sheet.take(LENGTH);
  if (!found) return undefined;
  const { half, quarter, hours = "1", early, late, extra = "0", minutes } = found;
  if (half || quarter || minutes) return half ? 30 : quarter ? 15 : Number(minutes);
  return Math.round(Number(hours.replace(",", ".")) * 60 + (early || late ? 30 : 0) + Number(extra));
}

function readRange(sheet: Sheet, half?: HalfDay): Clock | null {
  for (const { index, 0: words, groups = {} } of sheet.rest.matchAll(RANGE)) {
    const { cue, link, fromHour, fromMinute, fromHalf, toHour, toMinute, toHalf } = groups;
    if (!(cue || toHalf || toMinute) || (link === "and" && !cue?.startsWith("between"))) continue;
    sheet.strike(index, words.length);
    const stated = timeOf(toHour, toMinute, halfOf(toHalf) ?? half);
    let time = timeOf(fromHour, fromMinute, halfOf(fromHalf ?? toHalf) ?? half);
    if (!fromHalf && time >= stated && time >= NOON && (toHalf || half) && Number(fromHour) <= 12) time -= NOON;
    const end = [stated, stated + (toHalf ? 2 * NOON : NOON), stated + 2 * NOON].find((end) => end > time) ?? time;
    return { time, minutes: end - time };
  }
  return null;
}

function readTime(sheet: Sheet, half?: HalfDay): number | undefined {
  const named = sheet.take(NAMED_HOUR);
  if (named) return named.noon ? NOON : 0;
  let time: number | undefined;
  for (const { index, 0: words, groups = {} } of sheet.rest.matchAll(TIME)) {
    const { cue, before, fromHour, fromMinute, fromHalf, after, toHalf, sharp } = groups;
    const isCued = cue || before || fromMinute || fromHalf || toHalf || /clock|punto/.test(sharp ?? "");
    if (!isCued) continue;
    const isRuledOut = NOT_THIS.test(sheet.rest.slice(Math.max(0, index - 20), index));
    sheet.strike(index, words.length);
    if (!isRuledOut)
      time ??= timeOf(fromHour, fromMinute, halfOf(fromHalf ?? toHalf) ?? half) + offsetOf(before ?? after);
  }
  return time;
}

/** Reads the length and the hour. `knownHalf` is from an earlier "tomorrow morning". */
export function readClock(sheet: Sheet, knownHalf?: HalfDay): Clock & { isToday: boolean } {
  const isToday = IS_TODAY.test(sheet.rest);
  const minutes = readLength(sheet);
  const part = sheet.take(HALF_DAY);
  const stated = part ? (part.am ? "am" : "pm") : undefined;
  const { time, minutes: between } = readRange(sheet, stated ?? knownHalf) ?? {
    time: readTime(sheet, stated ?? knownHalf),
  };
  const half = stated ?? halfOf(sheet.take(LONE_HALF)?.half);
  const length = minutes ?? between;
  return {
    isToday,
    ...(time !== undefined && { time }),
    ...(half && { half }),
    ...(length !== undefined && { minutes: length }),
  };
}
