import { type Fact, z } from "porch";
import { joined, say } from "../wording.ts";

export const DEFAULT_MINUTES = 30;
export const MAX_MINUTES = 24 * 60;
export const MAX_TITLE_CHARACTERS = 120;
export const MAX_ATTENDEES = 20;

export const Meeting = z.object({
  title: z.string(),
  /** Epoch milliseconds. */
  start: z.number(),
  minutes: z.number(),
  timeZone: z.string(),
  attendees: z.array(z.string()),
});
export type Meeting = z.infer<typeof Meeting>;

/** "Friday, March 5, 2027 at 3:00 PM (Europe/Madrid)" */
function whenOf({ start, timeZone }: Meeting, language: string): string {
  const day = new Date(start).toLocaleDateString(language, { dateStyle: "full", timeZone });
  const time = new Date(start).toLocaleTimeString(language, { timeStyle: "short", timeZone }).replace(/\s/g, " ");
  const at = say(language, { en: "at", es: time.startsWith("1:") ? "a la" : "a las" });
  return `${day} ${at} ${time} (${timeZone.replace(/^(?=[+-])/, "UTC")})`;
}

function lengthOf({ minutes }: Meeting, language: string): string {
  const [count, unit] = minutes % 60 === 0 ? [minutes / 60, "hour"] : [minutes, "minute"];
  return count.toLocaleString(language, { style: "unit", unit, unitDisplay: "long" });
}

/** All that a yes agrees to. */
export function describe(meeting: Meeting, language: string): string {
  const { title, attendees } = meeting;
  const [when, length, people] = [whenOf(meeting, language), lengthOf(meeting, language), joined(language, attendees)];
  return say(language, {
    en: `“${title}” on ${when}, for ${length}, with ${people || "no other attendees"}`,
    es: `“${title}” el ${when}, por ${length}, ${people ? `con ${people}` : "sin más asistentes"}`,
  });
}

export const meetingFact = (meeting: Meeting, language: string): Fact => ({
  kind: "meeting",
  id: "meeting",
  names: [`“${meeting.title}”`, joined(language, meeting.attendees)].filter(Boolean),
  details: { when: whenOf(meeting, language), length: lengthOf(meeting, language) },
});
