import * as fc from "fast-check";
import { expect, test } from "vitest";
import { cases } from "../testing/cases.ts";
import { readDraft } from "./draft.ts";

/** Wednesday 3 March 2027, at 20:00 there, when it is already Thursday in UTC. */
const MOMENT = { now: Date.parse("2027-03-04T02:00Z"), timeZone: "America/Mexico_City" };

const draftOf = (messages: string[], language = "en") =>
  messages.reduce((draft, message) => readDraft(message, draft, { ...MOMENT, language }).draft, null);

function when(messages: string[], language?: string) {
  const { day, time, minutes, zone } = draftOf(messages, language);
  const clock = time === undefined ? "?" : new Date(time * 60_000).toISOString().slice(11, 16);
  return [day ?? "?", clock, minutes, zone].filter(Boolean).join(" ");
}

// One case a line: the messages with ` / ` between them, then ` → ` and the day, time, length and zone.
test.each(
  cases(`
    tomorrow at 3pm → 2027-03-04 15:00
    a week from Friday at 10 → 2027-03-12 10:00
    two days before April 10 at 10 → 2027-04-08 10:00
    Monday in two weeks at 10 → 2027-03-15 10:00
    the first Monday of February at 9 → 2028-02-07 09:00
    the last Friday of the month at 9 → 2027-03-26 09:00
    April twenty-first at 9 → 2027-04-21 09:00
    the Friday after the launch at 9 → ? 09:00
    a Monday in June at 9 → ? 09:00
    tomorrow at 3 / push it back an hour → 2027-03-04 16:00
    tomorrow at 3 / 30 minutes earlier → 2027-03-04 14:30
    tomorrow at 3 / a day later → 2027-03-05 15:00
    tonight at 9 → 2027-03-03 21:00
    tomorrow morning at 7 → 2027-03-04 07:00
    Friday at half past two for an hour → 2027-03-05 14:30 60
    next Friday at quarter to ten → 2027-03-12 09:45
    Wednesday at noon → 2027-03-10 12:00
    the day after tomorrow from 11 to 1:30pm → 2027-03-05 11:00 150
    a 45-minute call on March 15th at four thirty → 2027-03-15 16:30 45
    on the 2nd at 9.30am → 2027-04-02 09:30
    2027-04-01T15:00 → 2027-04-01 15:00
    in three days at 15:00 → 2027-03-06 15:00
    in 2 hours → 2027-03-03 22:00
    Monday 3pm EST for an hour and a half → 2027-03-08 15:00 90 America/New_York
    3/15 at 11 Tokyo time → 2027-03-15 11:00 Asia/Tokyo
    about Friday's launch on Monday → 2027-03-08 ?
    February 30 at 3pm → ? 15:00
    next week / Thursday / 2 → 2027-03-11 14:00
    tomorrow at 3 / no, not tomorrow, Monday / make it 9 / pm / two hours → 2027-03-08 21:00 120
    tomorrow at 3 / move it from 3 to 4 → 2027-03-04 16:00`),
)("%s → %s", (said, meant) => expect(when(`Schedule a meeting ${said}`.split(" / "))).toBe(meant));

test.each(
  cases(`
    mañana a las 9 de la mañana → 2027-03-04 09:00
    pasado mañana a la una y media → 2027-03-05 13:30
    de media hora el 15 de marzo a las cinco menos cuarto → 2027-03-15 16:45 30
    el viernes de 3 a 4 de la tarde → 2027-03-05 15:00 60
    el 5/4 a las 16:30 hora de Madrid → 2027-04-05 16:30 Europe/Madrid
    en dos horas / que dure una hora → 2027-03-03 22:00 60`),
)("%s → %s", (said, meant) => expect(when(`Agenda una reunión ${said}`.split(" / "), "es")).toBe(meant));

test.each([
  [
    ["Set up a budget review with May, Dr. Patel and jo@example.com on May 5 about Q3, and hiring."],
    { kind: "Budget review", topic: "about Q3, and hiring", attendees: ["May", "Dr. Patel", "jo@example.com"] },
  ],
  [['Book "Friday 2pm notes" on Monday'], { title: "Friday 2pm notes", day: "2027-03-08", attendees: [] }],
  [["Book a call with Ana", "add Bob", "without Ana", "call it Roadmap"], { title: "Roadmap", attendees: ["Bob"] }],
  [["Book a call with Ana", "with Carl instead"], { attendees: ["Carl"] }],
])("%s", (messages, meant) => expect(draftOf(messages)).toMatchObject(meant));

test("any time of any day, written in full, is read back", async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 30_100_000, max: 31_000_000 }), (minutes) => {
      const instant = new Date(minutes * 60_000);
      const said = instant.toLocaleString("en", { dateStyle: "full", timeStyle: "short", timeZone: "UTC" });
      expect(when([`Meet Ana on ${said}`])).toBe(instant.toISOString().slice(0, 16).replace("T", " "));
    }),
    { seed: 7, numRuns: 60 },
  );
});

test.each(["with", "w/"])("a title does not keep the %j before an attendee's address", (word) => {
  expect(draftOf([`book a budget call ${word} sam@example.com tomorrow at 2pm`]).kind).toMatch(/^budget call$/i);
});
