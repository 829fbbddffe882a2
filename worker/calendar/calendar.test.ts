import * as fc from "fast-check";
import { expect, test } from "vitest";
import { datesIn } from "./dates.ts";
import { toICalendar } from "./icalendar.ts";
import { instantOf, wallTime } from "./zones.ts";

test("a wall time leads back to an instant that shows it", async () => {
  const zone = fc.constantFrom("UTC", "America/New_York", "Asia/Kathmandu", "Australia/Lord_Howe", "+05:30");
  await fc.assert(
    fc.property(fc.integer({ min: 29_000_000, max: 32_000_000 }), zone, (minutes, timeZone) => {
      const wall = wallTime(minutes * 60_000, timeZone);
      expect(wallTime(instantOf(wall, timeZone), timeZone)).toBe(wall);
    }),
    { seed: 7, numRuns: 50 },
  );
});

test("a skipped or impossible time has no instant, and a repeated one is its first", () => {
  const at = (wall) => instantOf(wall, "America/New_York");
  expect([at("2027-03-14T02:30"), at("2027-02-30T10:00"), at("2027-03-01T25:00")]).toEqual([null, null, null]);
  expect(at("2027-11-07T01:30")).toBe(Date.parse("2027-11-07T05:30Z"));
});

test("dates are read by the zone's calendar, and one with no year is the next", () => {
  const days = (text, language, zone) =>
    datesIn(text, language, Date.parse("2027-03-03T23:00Z"), zone).map(({ day }) => day);
  expect([days("in 2 days", "en", "UTC"), days("in 2 days", "en", "Asia/Tokyo")]).toEqual([
    ["2027-03-05"],
    ["2027-03-06"],
  ]);
  expect([days("February 1", "en", "UTC"), days("el 4/5", "es", "UTC")]).toEqual([["2028-02-01"], ["2027-05-04"]]);
});

test("no text adds a property to the file, or makes a line too long", async () => {
  const pieces = ["\r\n", "\n", "\r", "END:VEVENT", "ATTENDEE:x", ";", ",", "\\", '"', "ñandú 🙂 ".repeat(9)];
  const text = fc.array(fc.constantFrom(...pieces), { minLength: 1 }).map((parts) => parts.join(""));
  await fc.assert(
    fc.asyncProperty(text, async (words) => {
      const attendees = [`Ana${words}`, "bo@example.com"];
      const file = await toICalendar({ uid: "1@porch", title: `A${words}`, start: 0, end: 60_000, attendees });
      expect(Math.max(...file.split("\r\n").map((line) => Buffer.byteLength(line)))).toBeLessThanOrEqual(75);
      const properties = file.replaceAll("\r\n ", "").split(/\r\n|\r|\n/);
      expect(properties.map((line) => line.split(/[:;]/)[0]).join(" ")).toBe(
        "BEGIN VERSION PRODID BEGIN UID SEQUENCE DTSTAMP DTSTART DTEND SUMMARY DESCRIPTION ATTENDEE END END ",
      );
    }),
    { seed: 7 },
  );
});
