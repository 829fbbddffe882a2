import { MAX_MESSAGE_CHARACTERS, type Route } from "../../../shared/api/chat.ts";
import { readRoute, routePrompt } from "../../models/jobs/route.ts";
import type { Ladder } from "../../models/ladder.ts";
import type { Memory } from "../memory.ts";
import type { LoadedUsecase } from "../registry.ts";
import type { Guess } from "./classifier.ts";
import { clausesOf, withoutCourtesy } from "./clauses.ts";
import type { Guesser } from "./guesser.ts";

/** Under this a model with the `route` job is asked. */
export const SURE = 0.7;
/** Under this, with no such model, the message counts as unclear. */
export const PLAUSIBLE = 0.35;
const MAX_REQUESTS = 3;

/** One thing that the customer wants. */
export interface Routed {
  route: Route;
  topic: string;
  text: string;
  /** The message that began the request, when `text` only adds to it. */
  earlier?: string;
  /** What it adds: which thing is meant, or more about a write that was waiting for a yes. */
  adds?: "reference" | "detail";
}

export interface RouterParts {
  usecase: LoadedUsecase;
  guess: Guesser;
  ask: Ladder;
}

/** A route that the conversation fixes, so that there is nothing to guess. */
export function certainRoute(usecase: LoadedUsecase, intent: string): Route {
  return { intent, tier: 0, risk: usecase.intent(intent).risk, confidence: 1, by: "lexical" };
}

/** Whether the router is sure that something is wanted, beyond small talk. */
export function isRequest(
  usecase: LoadedUsecase,
  { intent, confidence }: Pick<Guess, "intent" | "confidence">,
): boolean {
  return confidence >= SURE && !usecase.intent(intent).incidental;
}

/** The clauses that each surely make a request of their own. A call for a person stands alone. */
function separateRequests(usecase: LoadedUsecase, clauses: Routed[]): Routed[] {
  const sure = clauses.filter(({ route }) => isRequest(usecase, route));
  const person = sure.find(({ route }) => route.intent === usecase.roles.person);
  if (person) return [person];
  const kinds = Map.groupBy(sure, ({ route, topic }) =>
    usecase.mayWrite(route.intent) ? route.intent : `${route.intent} ${topic}`,
  );
  return [...kinds.values()]
    .flatMap((same) => same.slice(0, 1).map((first) => ({ ...first, text: same.map(({ text }) => text).join(" ") })))
    .slice(0, MAX_REQUESTS);
}

function withDetail(request: Routed, text: string): Routed {
  const earlier = [request.earlier, request.text].filter(Boolean).join("\n").slice(0, MAX_MESSAGE_CHARACTERS);
  return { ...request, text, earlier, adds: "detail" };
}

/** Finds the requests in a message, the main one first: by the examples, and by a model where those are unsure. */
export async function routeMessage(
  parts: RouterParts,
  message: string,
  memory: Memory,
  wasConfirming: boolean,
): Promise<Routed[]> {
  const { usecase, guess, ask } = parts;
  const { last, asked, focus, write } = memory.dialogue;
  const text = withoutCourtesy(message, usecase.locale.clauses);
  const clauses = clausesOf(text, usecase.locale.clauses);
  const { by, guesses } = await guess([text, ...clauses]);

  const routed = ({ intent, topic, confidence }: Guess, text: string, source: Route["by"] = by, tier = 0): Routed => ({
    route: { intent, tier, risk: usecase.intent(intent).risk, confidence: Number(confidence.toFixed(3)), by: source },
    topic,
    text,
  });
  const [ranked = [], ...ofClauses] = guesses;
  const [best] = ranked;
  if (!best) throw new Error(`The use-case ${usecase.name} has no examples.`);

  const continues =
    last && usecase.continues?.(text, { intent: last.route.intent, asked, confirming: wasConfirming, focus });
  const waiting = wasConfirming ? write : null;
  if (waiting && continues === "detail") return [withDetail(waiting, text)];
  if (last && (continues === "surely" || (continues === "maybe" && !isRequest(usecase, best)))) {
    return [{ ...last, text, earlier: last.earlier ?? last.text, adds: "reference" }];
  }

  const separate = separateRequests(
    usecase,
    clauses.flatMap((clause, index) => (ofClauses[index] ?? []).slice(0, 1).map((top) => routed(top, clause))),
  );
  if (separate.length > 1) return separate;
  const [only] = separate;
  if (only && (!isRequest(usecase, best) || only.route.intent === usecase.roles.person)) return [{ ...only, text }];
  if (best.confidence >= SURE) return [routed(best, text)];

  const isVague = best.confidence < PLAUSIBLE || usecase.intent(best.intent).incidental;
  if (waiting && isVague && !/[?¿？]/.test(text)) return [withDetail(waiting, text)];

  const task = { intents: usecase.intents, message: text, lastReply: memory.window.at(-1)?.reply };
  const answer = await ask("route", routePrompt(task));
  const chosen = answer && ranked.find(({ intent }) => intent === readRoute(task, answer));
  if (chosen)
    return [routed({ ...chosen, confidence: answer.probability ?? chosen.confidence }, text, "model", answer.tier)];

  const unclear = ranked.find(({ intent }) => intent === usecase.roles.unclear);
  return [routed(best.confidence < PLAUSIBLE && unclear ? unclear : best, text)];
}
