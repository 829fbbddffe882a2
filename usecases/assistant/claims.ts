import type { LastRequest, Situation } from "porch";
import { numbersIn, readArithmetic } from "./arithmetic/read.ts";
import { number } from "./arithmetic/written.ts";
import {
  asksForMeeting,
  asksForSearch,
  hasSecondRequest,
  isQuestion,
  namesDocuments,
  namesNextStep,
  namesOperation,
  namesThePage,
  opensWithQuestion,
  pointsBack,
} from "./cues.ts";
import { linksIn, withoutLinks } from "./links.ts";
import { draftIn, readDraft } from "./meetings/draft.ts";

/** A claim is made before the language is settled, and each reader tries both. */
const LANGUAGE = "en";

function amendsMeeting(text: string, { focus, now, last }: Situation): boolean {
  const draft = draftIn(focus);
  // After another request, a bare number could be about that one.
  if (!draft || (last !== "schedule_meeting" && !/\p{L}/u.test(text))) return false;
  return readDraft(text, draft, { now, timeZone: "UTC", language: LANGUAGE }).isOnlyDetails;
}

function isArithmetic(text: string, { last }: Situation): boolean {
  const mayGoOn = last === "calculation" || numbersIn(text, LANGUAGE).length > 0;
  return readArithmetic(text, LANGUAGE, mayGoOn ? number("1") : null) !== null;
}

/** The requests that a message's form gives away, which examples cannot see: to them "12*7" is just two numbers. */
export function claims(text: string, situation: Situation): { intent: string; topic?: string } | null {
  const words = withoutLinks(text);
  // Amendments come first, since "3/5" may be the day that was asked for.
  if (amendsMeeting(text, situation)) return { intent: "schedule_meeting", topic: "new" };
  if (isArithmetic(text, situation)) return { intent: "calculation" };
  if (asksForMeeting(words)) return hasSecondRequest(words) ? null : { intent: "schedule_meeting", topic: "new" };

  const isWordProblem = numbersIn(words, LANGUAGE).length > 1 && !asksForSearch(words) && words === text;
  const looksUp = asksForSearch(words) || words !== text;
  if ((namesOperation(words) && !isWordProblem) || (looksUp && namesNextStep(words))) return { intent: "task" };
  // Its facts and its question must stay together.
  if (isWordProblem && situation.guess.intent === "calculation" && !opensWithQuestion(text))
    return { intent: "calculation" };
  if (linksIn(text).length > 0 && !asksForSearch(text)) return { intent: "read_page" };
  if (hasSecondRequest(text)) return null;
  if (asksForSearch(text))
    return namesDocuments(text) ? { intent: "document_question" } : { intent: "web_question", topic: "search" };
  const isAboutPage = namesThePage(text) || (isQuestion(text) && pointsBack(text));
  return situation.last === "read_page" && isAboutPage ? { intent: "read_page" } : null;
}

/** The answer to "What should I search for?" can be anything. */
export const continues = (_text: string, { intent, asked }: LastRequest) =>
  asked && intent === "web_question" ? "surely" : "no";
