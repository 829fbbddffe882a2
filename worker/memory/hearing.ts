import type { Exchange } from "../agent/memory.ts";
import type { Move } from "../agent/moves.ts";
import type { Services } from "../agent/services.ts";
import type { State } from "../agent/state.ts";
import { forget } from "./forgetting.ts";
import { answerFromFacts, answerQuestion, type Moment, nothingKnown, type Question } from "./questions.ts";
import { holdsSecret, type Part, type Statement, type Told } from "./reading.ts";
import { languagesOf } from "./recollection.ts";
import { say } from "./replies.ts";
import { type Standing, standingOf, UNDOUBTED } from "./standing.ts";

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

/** The answer to a question about what is remembered, or null if the use-case may have a better one. */
async function answerOrLeave(question: Question, standing: Standing, moment: Moment): Promise<Move | null> {
  const { about, words } = question.topic;
  const mayBeRequest = question.tentative && (about === null || about === "everything");
  if (mayBeRequest && standing.as !== "none") return answerFromFacts(question.text, standing, moment, words);
  const found = await answerQuestion(question, moment);
  // A tool may know of what was ordered, or of what a figure names.
  const isLeft =
    (question.ofWrites && standing.as === "request") ||
    (about === null && /\d/.test(words)) ||
    (mayBeRequest && words.split(" ").length > MAX_PLAIN_TOPIC_WORDS);
  return found ?? (isLeft ? null : nothingKnown(question, moment));
}

/** Does, in order, what each part of a message asks of memory. Words that could be a request give way to one. */
export async function hear(parts: Part[], state: State, services: Services, moment: Moment): Promise<Heard> {
  const { turn, memory } = state;
  const { usecase, recollection } = moment;
  const heard: Heard = { told: [], replies: [], left: [], window: memory.window };
  const isAlone = parts.length === 1;
  const ofWhole = turn.requests.some(({ adds }) => adds) ? UNDOUBTED : standingOf(turn.requests[0]?.route, usecase);
  const standing = async ({ text }: Part) =>
    isAlone ? ofWhole : standingOf((await services.guess([text.trim()])).guesses[0]?.[0], usecase);
  const isRequest = async (part: Part) => (await standing(part)).as === "request";

  /** Keeps a statement that is no request. Beside one it is left in place, since it may say what that is about. */
  async function note(part: Part, { fact, isOffered, isCalm }: Statement): Promise<true | null> {
    if (memory.dialogue.asked || ofWhole === UNDOUBTED) return null;
    const { as, isFirm, isWeighty } = await standing(part);
    if (isWeighty || (!isOffered && (isFirm || as === "request")) || (!isCalm && as !== "none")) return null;
    await recollection.keep([fact]);
    const isBesideRequest = ofWhole.isFirm || ofWhole.isWeighty || parts.some((one) => "asks" in one && one.asks);
    if (isBesideRequest && !isOffered) return null;
    heard.told.push(fact);
    return true;
  }

  /** The reply to a part, `true` if it needs none of its own, or null to leave it. */
  async function take(part: Part): Promise<Move | true | null> {
    switch (part.does) {
      case "tell":
        if (part.tentative && (memory.dialogue.asked || (await isRequest(part)))) return null;
        heard.told.push(part.fact);
        await recollection.keep([part.fact]);
        return true;
      case "confide":
        return say("secret", usecase);
      case "ask":
        return answerOrLeave(part, await standing(part), moment);
      case "forget": {
        const { asked, last } = memory.dialogue;
        const isBusy = asked || turn.consent.kind === "withdrawn" || (last && (await isRequest(part)));
        const isVague = part.topic.about === null || part.topic.about === "everything";
        if (isBusy && isVague && part.text.trim().split(" ").length <= MAX_DISMISSAL_WORDS) return null;
        const result = await forget(part, heard.window, moment);
        heard.window = result?.window ?? heard.window;
        return result?.move ?? null;
      }
      case "other":
        if (part.states) return note(part, part.states);
        if (part.wonders) return answerFromFacts(part.text, await standing(part), moment);
        return !part.asks && isAlone && ofWhole.as !== "request" && holdsSecret(part.text, languagesOf(usecase))
          ? say("secret", usecase)
          : null;
    }
  }

  for (const part of parts) {
    const reply = await take(part);
    if (reply === null) heard.left.push(part);
    else if (reply !== true) heard.replies.push(reply);
  }
  return heard;
}
