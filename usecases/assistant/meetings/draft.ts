import { type Focus, z } from "porch";
import { fold } from "../wording.ts";
import { inHalf, readClock } from "./clock.ts";
import { readShift, shifted } from "./counted-days.ts";
import { dayOfMonth, type Moment, readDay, readZone, todayOf } from "./days.ts";
import { MAX_MINUTES, MAX_TITLE_CHARACTERS } from "./meeting.ts";
import { readKind, readPeople, readVerbatim } from "./people.ts";
import { Sheet } from "./sheet.ts";

/** What is known so far of the meeting under discussion. It is kept in the thread's focus. */
const Draft = z.object({
  version: z.literal(1),
  day: z.string().optional(),
  nextWeek: z.boolean().optional(),
  /** Minutes after midnight. */
  time: z.number().optional(),
  half: z.enum(["am", "pm"]).optional(),
  minutes: z.number().optional(),
  zone: z.string().optional(),
  kind: z.string().optional(),
  topic: z.string().optional(),
  title: z.string().optional(),
  attendees: z.array(z.string()),
});
export type Draft = z.infer<typeof Draft>;

const EMPTY: Draft = { version: 1, attendees: [] };
/** More than any request needs. It bounds the time that reading takes. */
export const MAX_REQUEST_CHARACTERS = 1000;

export const focusOn = (draft: Draft): Focus => ({ meeting: [JSON.stringify(draft)] });

export function draftIn(focus: Focus): Draft | null {
  const stored = focus.meeting?.[0];
  return (stored && Draft.safeParse(JSON.parse(stored)).data) || null;
}

/** The words that a correction or an answer may have besides its details. */
const SMALL_WORDS = new Set(
  `no nope yes yeah ok okay oh sorry oops wait actually rather instead make it that its it's is be should can could we you
  let's lets do say how what about change move push switch set put schedule book the time day date length meeting call to
  at on for in of not but and also too as well please thanks i i'd meant mean said prefer want better would works work fine
  then maybe perhaps just only long start starting with invite add title called an a try go than good sounds my zone
  si perdon mejor que sea sean cambia cambiala cambialo muevela muevelo ponla ponlo hazla hazlo agendala agendalo dure
  la el las los al de del en para por favor pero y tambien con quise decir era es seria hora dia fecha prefiero bien esta
  gracias vez lugar reunion invita agrega tal`.split(/\s+/),
);
const LONE_NUMBER = /(?<![\w¦:/-])(?<number>\d\d?)(?![\w:/-])/;
const OTHER_QUESTION = /^¿?(?:(?:what|how) (?!about)|que (?:dia|hora|fecha|es))/;
const MOVES = /\b(?:move|change|push|switch|cambia\w*|mueve\w*)\b/;

const defined = <T extends object>(fields: T) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined && value !== null));

function readMove(sheet: Sheet, { day, time }: Draft) {
  if (!day || time === undefined || time >= MAX_MINUTES) return {};
  return shifted(day, time, readShift(sheet));
}

export interface Reading {
  draft: Draft;
  /** How many of its words are neither details nor the small words around them. Infinite if it has no detail. */
  strayWords: number;
}

/** Reads a request for a meeting or, given the draft so far, an answer or a correction to it. */
export function readDraft(message: string, before: Draft | null, moment: Moment): Reading {
  const known = before ?? EMPTY;
  const sheet = new Sheet(message.slice(0, MAX_REQUEST_CHARACTERS));
  const untouched = sheet.rest;
  const { quoted, emails } = readVerbatim(sheet);
  const zone = readZone(sheet) ?? known.zone;
  const here = { ...moment, timeZone: zone ?? moment.timeZone };
  const moved = readMove(sheet, known);
  let { time, half, minutes, isToday } = readClock(sheet, known.time === undefined ? known.half : undefined);
  let { day = isToday ? todayOf(here) : undefined, ...when } = readDay(
    sheet,
    here,
    known.nextWeek === true && !known.day,
  );
  const { named, topic, present, added, removed } = readPeople(sheet, before !== null);

  if (when.time) time ??= Number(when.time.slice(0, 2)) * 60 + Number(when.time.slice(3));
  const lone =
    before && time === undefined && sheet.rest.match(/\d+/g)?.length === 1
      ? sheet.take(LONE_NUMBER)?.number
      : undefined;
  if (lone && known.time !== undefined && !known.day && !day) day = dayOfMonth(Number(lone), todayOf(here));
  else if (lone) time = readClock(new Sheet(`at ${lone}`), half ?? known.half).time;
  if (time === undefined && half && known.time !== undefined) time = inHalf(known.time, half);
  // "Move it from 3 to 4" is no range.
  if (time !== undefined && time === known.time && minutes && MOVES.test(untouched))
    [time, minutes] = [time + minutes, undefined];

  const newcomers = [...present, ...added, ...emails];
  const replaces =
    (present.length > 0 || /\binstead\b/.test(untouched)) && newcomers.length > 0 && removed.length === 0;
  const staying = replaces && !/\b(?:also|too|as well|tambien)\b/.test(untouched) ? [] : known.attendees;
  const attendees = [...staying.filter((name) => !removed.map(fold).includes(fold(name))), ...newcomers];
  const kind = before ? undefined : readKind(sheet);
  const draft = Draft.parse({
    ...known,
    ...moved,
    ...defined({ day, nextWeek: when.nextWeek, half, minutes, zone, kind, topic, title: quoted ?? named }),
    ...(time !== undefined && { time: Math.min(time, Number.MAX_SAFE_INTEGER) }),
    attendees: [...new Set(attendees)].map((name) => name.slice(0, MAX_TITLE_CHARACTERS)),
  });
  const unread = sheet.rest.match(/[a-z\d']+/g) ?? [];
  const hasDetails = sheet.rest !== untouched && !OTHER_QUESTION.test(untouched);
  const stray = unread.filter((word) => !SMALL_WORDS.has(word));
  return { draft, strayWords: hasDetails ? stray.length : Number.POSITIVE_INFINITY };
}
