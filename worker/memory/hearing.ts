import type { Exchange } from "../agent/memory.ts";
import type { Move } from "../agent/moves.ts";
import { SURE } from "../agent/routing/routes.ts";
import type { Services } from "../agent/services.ts";
import type { State } from "../agent/state.ts";
import { forget } from "./forgetting.ts";
import { answerFromFacts, answerQuestion, type Moment, nothingKnown, type Question } from "./questions.ts";
import type { Part, Told } from "./reading.ts";
import { isSmallTalk } from "./recollection.ts";
import { say } from "./replies.ts";

/** "Forget it all" in the middle of a request is about that request, and a longer sentence says what it is about. */
const MAX_DISMISSAL_WORDS = 4;
/** "What is my ...?" with more words than this is a task and not a test of memory. */
const MAX_PLAIN_TOPIC_WORDS = 3;

/** What memory made of a message. */
export interface Heard {
  told: Told[];
  /** Its answers, other than to what it was told. */
  replies: Move[];
  /** The parts that it leaves to the use-case. */
  left: Part[];
  window: Exchange[];
}

/** What the router makes of some words: a sure request, a likely one, or none. */
type Standing = "request" | "likely" | "none";

async function standingOf(
  part: Part,
  isAlone: boolean,
  { turn }: State,
  { usecase, guess }: Services,
): Promise<Standing> {
  if (isAlone && turn.requests.some(({ adds }) => adds)) return "request";
  const best = isAlone ? turn.requests[0]?.route : (await guess([part.text.trim()])).guesses[0]?.[0];
  if (!best || best.intent === usecase.roles.unclear || isSmallTalk(best.intent, usecase)) return "none";
  return best.confidence >= SURE ? "request" : "likely";
}

/** The answer to a question about what is remembered, or null if the use-case may have a better one. */
async function answerOrLeave(question: Question, standing: Standing, moment: Moment): Promise<Move | null> {
  const { about, words } = question.topic;
  const mayBeRequest = question.tentative && (about === null || about === "everything");
  if (mayBeRequest && standing !== "none") return answerFromFacts(words, false, moment);
  const found = await answerQuestion(question, moment);
  // A tool may know of what was ordered, or of what a figure names.
  const isLeft =
    (question.ofWrites && standing === "request") ||
    (about === null && /\d/.test(words)) ||
    (mayBeRequest && words.split(" ").length > MAX_PLAIN_TOPIC_WORDS);
  return found ?? (isLeft ? null : nothingKnown(question, moment.usecase));
}

/** Does, in order, what each part of a message asks of memory. Words that could be a request give way to one. */
export async function hear(parts: Part[], state: State, services: Services, moment: Moment): Promise<Heard> {
  const { turn, memory } = state;
  const { usecase, recollection } = moment;
  const heard: Heard = { told: [], replies: [], left: [], window: memory.window };
  const standing = (part: Part) => standingOf(part, parts.length === 1, state, services);

  /** The reply to a part, `true` if it needs none of its own, or null to leave it. */
  async function take(part: Part): Promise<Move | true | null> {
    switch (part.does) {
      case "tell":
        if (part.tentative && (memory.dialogue.asked || (await standing(part)) === "request")) return null;
        heard.told.push(part.fact);
        await recollection.keep([part.fact]);
        return true;
      case "confide":
        return say("secret", usecase);
      case "ask":
        return answerOrLeave(part, await standing(part), moment);
      case "forget": {
        const { asked, last } = memory.dialogue;
        const isBusy = asked || turn.consent.kind === "withdrawn" || (last && (await standing(part)) === "request");
        const isVague = part.topic.about === null || part.topic.about === "everything";
        if (isBusy && isVague && part.text.trim().split(" ").length <= MAX_DISMISSAL_WORDS) return null;
        const result = await forget(part, heard.window, moment);
        heard.window = result?.window ?? heard.window;
        return result?.move ?? null;
      }
      case "other": {
        const isLost = parts.length === 1 && turn.requests[0]?.route.intent === usecase.roles.unclear;
        return isLost && part.wonders ? answerFromFacts(part.text, true, moment) : null;
      }
    }
  }

  for (const part of parts) {
    const reply = await take(part);
    if (reply === null) heard.left.push(part);
    else if (reply !== true) heard.replies.push(reply);
  }
  return heard;
}
