import { answer, ask, defineIntent, instantOf, type Move, propose, type Request } from "porch";
import { booksOtherThings } from "../cues.ts";
import { meetingExamples } from "../examples/meetings.ts";
import { type Draft, draftIn, focusOn, MAX_REQUEST_CHARACTERS, readDraft } from "../meetings/draft.ts";
import { MAX_ATTENDEES, MAX_MINUTES, MAX_TITLE_CHARACTERS } from "../meetings/meeting.ts";
import { calendar } from "../specialists.ts";
import { IN_THE_PAST, NO_SUCH_TIME, scheduleMeeting } from "../tools/schedule-meeting.ts";
import { fold, joined, say, sentences, type Words } from "../wording.ts";

const REPEATS = /\b(?:every|each|weekly|daily|monthly|recurring|cada|todos los|semanal\w*|diari[ao])\b/;

const WHEN: Words = { en: "What day and time should it be?", es: "¿Qué día y a qué hora la quieres?" };
const WHAT_DAY: Words = { en: "What day should it be?", es: "¿Qué día la quieres?" };
const WHAT_TIME: Words = { en: "What time should it start?", es: "¿A qué hora debe empezar?" };
const BAD_LENGTH: Words = {
  en: "A meeting can't be that long or that short. How long should it be?",
  es: "Una reunión no puede durar eso. ¿Cuánto debe durar?",
};
const TOO_MUCH: Words = {
  en: "That's more than I can put in a meeting. Could you ask again, with fewer words and fewer people?",
  es: "Es más de lo que puedo poner en una reunión. ¿Puedes pedirla de nuevo, con menos texto y menos personas?",
};
const NO_SERIES: Words = {
  en: "I can't set up a series, only a single meeting.",
  es: "No puedo agendar una serie, solo una reunión suelta.",
};
const NO_BOOKINGS: Words = {
  en: "I can't make bookings. I can only schedule a meeting, as a calendar file.",
  es: "No puedo hacer reservaciones. Solo puedo agendar una reunión, como archivo de calendario.",
};
const NO_CALENDAR: Words = {
  en: "I can't see or change your calendar, and I don't send invitations. I can make the calendar file for a new meeting.",
  es: "No puedo ver ni cambiar tu calendario, y no envío invitaciones. Puedo crear el archivo de calendario de una reunión nueva.",
};

const twoDigits = (value: number) => String(value).padStart(2, "0");

function titleOf({ title, kind, topic, attendees }: Draft, language: string): string {
  const names = joined(
    language,
    attendees.filter((name) => !name.includes("@")),
  );
  const company = names && say(language, { en: `with ${names}`, es: `con ${names}` });
  const whole = title ?? sentences(kind ?? say(language, { en: "Meeting", es: "Reunión" }), topic ?? company);
  return whole.slice(0, MAX_TITLE_CHARACTERS).toWellFormed();
}

/** Proposes the meeting, or asks for what it lacks and keeps the rest. */
function settle(draft: Draft, { language, now, timeZone, text }: Request): Move {
  const { day, time, minutes, attendees, zone = timeZone } = draft;
  const lead = REPEATS.test(fold(text)) ? say(language, NO_SERIES) : "";
  const askFor = (kept: Draft, ...parts: Words[]) =>
    ask(sentences(lead, ...parts.map((words) => say(language, words))), { focus: focusOn(kept) });

  if (minutes !== undefined && (minutes < 1 || minutes > MAX_MINUTES)) return askFor(draft, BAD_LENGTH);
  if (day && (instantOf(`${day}T23:59`, zone) ?? now) < now)
    return askFor({ ...draft, day: undefined }, IN_THE_PAST, WHEN);
  if (!day || time === undefined) return askFor(draft, day ? WHAT_TIME : time === undefined ? WHEN : WHAT_DAY);

  const start = `${day}T${twoDigits(Math.floor(time / 60))}:${twoDigits(time % 60)}`;
  const instant = instantOf(start, zone);
  if (instant === null) return askFor({ ...draft, time: undefined }, NO_SUCH_TIME, WHAT_TIME);
  if (instant <= now) return askFor(draft, IN_THE_PAST, WHEN);
  const args = { title: titleOf(draft, language), start, time_zone: zone, duration_minutes: minutes, attendees };
  return propose(scheduleMeeting, args, { lead, focus: focusOn(draft) });
}

export const meeting = defineIntent({
  name: "schedule_meeting",
  description: "Wants a meeting, call or appointment scheduled, or asks about their calendar.",
  specialist: calendar,
  risk: "medium",
  examples: meetingExamples,
  plan(request) {
    const { text, topic, adds, focus, language } = request;
    if (booksOtherThings(text)) return answer(say(language, NO_BOOKINGS));
    const before = topic === "change" || adds ? draftIn(focus) : null;
    if (!before && topic !== "new") return answer(say(language, NO_CALENDAR));
    const { draft } = readDraft(text, before, request);
    if (text.length > MAX_REQUEST_CHARACTERS || draft.attendees.length > MAX_ATTENDEES)
      return answer(say(language, TOO_MUCH));
    return settle(draft, request);
  },
});
