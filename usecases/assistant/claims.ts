import type { LastRequest, Situation } from "porch";
import { isFragment, numbersIn, readAmidChatter, readArithmetic } from "./arithmetic/read.ts";
import { number } from "./arithmetic/written.ts";
import {
  alsoAsksForMeeting,
  asksAboutCalendar,
  asksForAmount,
  asksForMeeting,
  asksForSearch,
  hasSecondRequest,
  isQuestion,
  namesAResult,
  namesDocuments,
  namesNextStep,
  namesOperation,
  namesThePage,
  opensWithQuestion,
  pointsBack,
  SURE_OF_INTENT,
} from "./cues.ts";
import { namesImportedTool } from "./imported/plan.ts";
import { linksIn, withoutLinks } from "./links.ts";
import { draftIn, readDraft } from "./meetings/draft.ts";

type Claim = { intent: string; topic?: string };

/** A claim is not told the language, and each reader tries both. */
const LANGUAGE = "en";
/** As in "scratch that, 4:30". */
const MAX_STRAY_WORDS = 3;
/** "9/11" and "3-1" are sums only to someone who asks for one. */
const ONLY_DASHES = /^\D*\d+[-/]\d+\D*$/;

const QUOTES = ["web_question", "document_question", "read_page"];
const NAMES_SOMETHING = / \p{Lu}\p{L}/u;

/** Whether the examples are sure that it asks for something that is neither a sum nor a meeting. */
const isSurelyElsewhere = ({ guess }: Situation) =>
  guess.confidence >= SURE_OF_INTENT &&
  ["web_question", "document_question", "read_page", "writing"].includes(guess.intent);

function changesMeeting(text: string, situation: Situation): boolean {
  const { focus, now, last } = situation;
  const draft = draftIn(focus);
  const isNewRequest = asksForMeeting(text) && !/\b(?:it|that|ag[eé]ndal[ao])\b/i.test(text);
  if (!draft || isNewRequest || asksAboutCalendar(text)) return false;
  const { strayWords } = readDraft(text, draft, { now, timeZone: "UTC", language: LANGUAGE });
  // After another request, a bare number could be about that one.
  if (last !== "schedule_meeting") return strayWords === 0 && /\p{L}/u.test(text) && !isArithmetic(text, situation);
  return (
    strayWords === 0 ||
    (strayWords <= MAX_STRAY_WORDS && !isSurelyElsewhere(situation) && !isArithmetic(text, situation))
  );
}

/** A meeting's verb and noun, or else a day and an hour in a message that the examples could not place. */
function isNewMeeting(text: string, { guess, now }: Situation): boolean {
  if (asksForMeeting(text)) return true;
  const isPlaced = guess.confidence >= SURE_OF_INTENT && guess.intent !== "calculation" && guess.intent !== "task";
  if (namesOperation(text)) return false;
  if (isPlaced || opensWithQuestion(text) || asksForAmount(text) || asksAboutCalendar(text) || asksForSearch(text))
    return false;
  const { day, time, attendees } = readDraft(text, null, { now, timeZone: "UTC", language: LANGUAGE }).draft;
  return day !== undefined && (time !== undefined || attendees.length > 0);
}

function isArithmetic(text: string, situation: Situation): boolean {
  const { last, guess, focus } = situation;
  const hasResult = last === "calculation" || (QUOTES.includes(last ?? "") && Boolean(focus.quoted?.length));
  const previous = hasResult || numbersIn(text, LANGUAGE).length > 0 ? number("1") : null;
  if (readArithmetic(text, LANGUAGE, previous) || (last === "calculation" && isFragment(text, LANGUAGE))) return true;
  const wantsOtherThings =
    asksForSearch(text) || asksForMeeting(text) || namesAResult(text) || linksIn(text).length > 0;
  if (wantsOtherThings || isSurelyElsewhere(situation) || (ONLY_DASHES.test(text) && guess.intent !== "calculation"))
    return false;
  const [first = ""] = text.split(/(?<=[.?!]) | (?:and|y) /);
  const opensWithOtherRequest = hasSecondRequest(text) && opensWithQuestion(first);
  return !opensWithOtherRequest && readAmidChatter(text, LANGUAGE, hasResult ? previous : null) !== null;
}

function claimResearch(text: string, { last, guess, focus }: Situation): Claim | null {
  const words = withoutLinks(text);
  const looksUp = asksForSearch(words) || words !== text;
  const isWordProblem = !looksUp && numbersIn(words, LANGUAGE).length > 1;
  if ((namesOperation(words) && !isWordProblem) || (looksUp && namesNextStep(words))) return { intent: "task" };
  // Its facts and its question must stay together.
  if (isWordProblem && guess.intent === "calculation" && !opensWithQuestion(text)) return { intent: "calculation" };
  if (alsoAsksForMeeting(words)) return null;
  if (words !== text && !asksForSearch(text)) return { intent: "read_page" };
  if (hasSecondRequest(text)) return null;
  if (focus.links?.length && namesAResult(text)) return { intent: "read_page" };
  if (asksForSearch(text)) return { intent: namesDocuments(text) ? "document_question" : "web_question" };
  const mayBeAboutPage = pointsBack(text) || (guess.intent === "web_question" && !NAMES_SOMETHING.test(text));
  const isAboutPage = namesThePage(text) || (isQuestion(text) && mayBeAboutPage);
  return last === "read_page" && isAboutPage ? { intent: "read_page" } : null;
}

/** The requests that a message's form gives away, which examples cannot see: to them "12*7" is just two numbers. */
export function claims(text: string, situation: Situation): Claim | null {
  if (namesImportedTool(text, situation.imported)) return { intent: "task" };
  // A change comes first, since "3/5" may be the day that was asked for.
  if (changesMeeting(text, situation)) return { intent: "schedule_meeting", topic: "change" };
  if (isArithmetic(text, situation)) return { intent: "calculation" };
  if (!isNewMeeting(text, situation)) return claimResearch(text, situation);
  return hasSecondRequest(text) ? null : { intent: "schedule_meeting", topic: "new" };
}

/** The answer to "What should I search for?" can be anything. */
export const continues = (_text: string, { intent, asked }: LastRequest) =>
  asked && intent === "web_question" ? "surely" : "no";
