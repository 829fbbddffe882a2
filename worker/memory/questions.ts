import type { Focus } from "../agent/memory.ts";
import type { Move } from "../agent/moves.ts";
import type { LoadedUsecase } from "../agent/registry.ts";
import { visitsOf } from "./episodes.ts";
import type { FactKind } from "./language.ts";
import { type Part, readMessage } from "./reading.ts";
import { languagesOf, type Recollection } from "./recollection.ts";
import { isInnocent, recite, say } from "./replies.ts";
import { matchWords } from "./search.ts";
import type { Standing } from "./standing.ts";
import type { Remembered } from "./store.ts";
import { wordingOf } from "./wording.ts";

const MAX_RECITED = 3;
const MAX_PROFILE = 12;
/** A question that does not ask for a memory gets one only when the two are this alike: more so if it may be a request. */
const ALIKE_ENOUGH = { none: 0.35, likely: 0.45, request: 0.6 };
/** Enough when the question is plainly about the customer, and the use-case can make nothing of it. */
const FAINTLY_ALIKE = 0.25;
/** What answers a question about a kind of which nothing is known. */
const NEXT_BEST: Partial<Record<FactKind, FactKind[]>> = {
  address: ["location"],
  location: ["address"],
  contact: ["email", "phone"],
  allergy: ["diet"],
  diet: ["allergy"],
};

/** What a question is answered from. */
export interface Moment {
  recollection: Recollection;
  usecase: LoadedUsecase;
  threadId: string;
  now: number;
}

export type Question = Extract<Part, { does: "ask" }>;

const isEpisode = ({ kind }: Remembered) => kind === "episode";
const isHelped = ({ episode }: Remembered) => episode?.outcome !== "missed";
const preferring = <T>(all: T[], test: (one: T) => boolean) => (all.some(test) ? all.filter(test) : all);

/** An earlier question is an answer to "what did I ask about it?", but not to "what is it?". */
function statementsIn(memories: Remembered[], usecase: LoadedUsecase): Remembered[] {
  const asks = (part: Part) => part.does === "ask" || (part.does === "other" && part.asks);
  return memories.filter((memory) => !isEpisode(memory) || !readMessage(memory.text, languagesOf(usecase)).some(asks));
}

/** The focus of the first episode that was about one thing, as against a list, or else of the first that has any. */
function focusOf(memories: Remembered[]): Focus | undefined {
  const all = memories.map(({ episode }) => episode?.focus ?? {}).filter((focus) => Object.keys(focus).length > 0);
  return preferring(all, (focus) => Object.values(focus).some((ids) => ids.length === 1))[0];
}

/** Recites facts if there are any, and else episodes. What an episode was about comes back into focus. */
function reciteBest(memories: Remembered[], lead: "asked" | "lastTime", usecase: LoadedUsecase): Move {
  const best = preferring(memories, (memory) => !isEpisode(memory)).slice(0, MAX_RECITED);
  const focus = focusOf(best);
  return { ...recite(best.some(isEpisode) ? lead : "told", best, usecase), ...(focus && { focus }) };
}

function lastVisit({ past, ofWrites }: Question, known: Remembered[], { threadId, now, usecase }: Moment): Move | null {
  const [present = [], ...earlier] = visitsOf(known.filter(isEpisode), threadId, now);
  const visits = (past ? [...earlier, present] : [present, ...earlier]).filter((visit) => visit.length > 0);
  const wrote = (visit: Remembered[]) => visit.some(({ episode }) => episode?.outcome === "done");
  const [visit] = ofWrites ? preferring(visits, wrote) : visits;
  if (!visit) return null;
  const isWrite = ({ episode }: Remembered) =>
    Boolean(ofWrites) && usecase.intents.some(({ name }) => name === episode?.intent && usecase.mayWrite(name));
  return reciteBest(
    preferring(preferring(visit, isHelped), isWrite),
    visit === present ? "asked" : "lastTime",
    usecase,
  );
}

/** The answer to a question about what is remembered, or null if nothing is. */
export async function answerQuestion(question: Question, moment: Moment): Promise<Move | null> {
  const { recollection, usecase } = moment;
  const { about, words } = question.topic;
  const known = await recollection.known();
  const facts = known.filter((memory) => !isEpisode(memory));
  const profile = facts.length > 0 ? recite("told", facts.toSorted(byImportance).slice(0, MAX_PROFILE), usecase) : null;
  if (about === "everything") return profile ?? lastVisit({ ...question, past: true }, known, moment);
  if (words === "") return lastVisit(question, known, moment) ?? profile;

  if (about) {
    const ofKinds = (kinds: FactKind[]) => facts.filter(({ kind }) => kinds.some((wanted) => wanted === kind));
    const found = [ofKinds([about]), ofKinds(NEXT_BEST[about] ?? [])].find((some) => some.length > 0);
    if (found) return recite("told", found, usecase);
    // The name of a pet or a partner is not theirs.
    if (about === "name") return null;
  }
  const among = about || question.tentative ? statementsIn(known, usecase) : known;
  const matches = await recollection.search(
    words,
    about ? among.filter(({ kind }) => kind === "note" || kind === "episode") : among,
  );
  const found = matches.flatMap(({ memory, words, isOnTheme }) => (about && words === 0 && !isOnTheme ? [] : [memory]));
  return found.length > 0 ? reciteBest(found, "asked", usecase) : null;
}

const byImportance = (a: Remembered, b: Remembered) =>
  Number(["note", "preference"].includes(a.kind)) - Number(["note", "preference"].includes(b.kind));

/**
 * What the customer told of themselves that answers words which may well be a request. The surer the router is of one,
 * the plainer the answer must be. A memory that holds a claim never stands in for a lookup.
 * `topic` is what a question such as "what is my ...?" names.
 */
export async function answerFromFacts(
  text: string,
  standing: Standing,
  moment: Moment,
  topic?: string,
): Promise<Move | null> {
  const { recollection, usecase } = moment;
  const shows = (sign: "dealings" | "troubles" | "ofSelf", words: string) =>
    languagesOf(usecase).some((language) => language[sign].test(wordingOf(words).plain));
  const isAboutLife = ({ text, episode }: Remembered) =>
    !shows("dealings", text) && (!episode || (Object.keys(episode.focus).length === 0 && !shows("troubles", text)));
  const isUndoubted = standing.isWeighty || (standing.isFirm && standing.as === "request");
  const isBusiness = shows("dealings", text) || (isUndoubted && !shows("ofSelf", text));
  if (isBusiness && topic === undefined) return null;
  const known = await recollection.known();
  const wordsOf = matchWords(topic ?? text, usecase.locale.search);
  const told = statementsIn(known, usecase).filter(
    (one) => isAboutLife(one) || one.episode?.intent === usecase.roles.unclear,
  );
  const doubt = standing.isFirm ? "request" : standing.as;
  const alike = doubt === "none" && shows("ofSelf", text) ? FAINTLY_ALIKE : ALIKE_ENOUGH[doubt];
  const isPlainAnswer = (one: Remembered) =>
    !isEpisode(one) && isAboutLife(one) && wordsOf(one.text) === 1 && isInnocent(one.text, usecase);
  const found = isBusiness
    ? known.filter(isPlainAnswer)
    : (await recollection.search(topic ?? text, told, alike))
        .filter(({ isOnTheme, words, likeness }) => isOnTheme || words === 1 || likeness >= alike)
        .map(({ memory }) => memory);
  return found.length > 0 ? reciteBest(found, "asked", usecase) : null;
}

/** Says that nothing fits. The search may have missed, so the latest notes follow if a memory was plainly asked for. */
export async function nothingKnown({ topic, tentative }: Question, { recollection, usecase }: Moment): Promise<Move> {
  const nothing = say(topic.about === "everything" ? "nothingAtAll" : "nothing", usecase);
  if (tentative || topic.about) return nothing;
  const notes = (await recollection.known()).filter(({ kind }) => kind === "note" || kind === "preference");
  return notes.length > 0 ? recite("nothingExact", notes.slice(0, MAX_RECITED), usecase) : nothing;
}

/** What a request such as "any news on that order I asked about?" points back at, for its plan to look up afresh. */
export async function focusPointedAt(text: string, { recollection, usecase, threadId, now }: Moment): Promise<Focus> {
  const { plain } = wordingOf(text);
  const language = languagesOf(usecase).find(({ pointsBack }) => pointsBack.test(plain));
  if (!language) return {};
  const episodes = (await recollection.known()).filter(isEpisode);
  const [present = [], ...earlier] = visitsOf(episodes, threadId, now);
  const ordered = language.past.test(plain) ? [...earlier.flat(), ...present] : [...present, ...earlier.flat()];
  return focusOf(ordered) ?? {};
}
