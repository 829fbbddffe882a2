import type { Fact } from "../guards/facts.ts";
import type { LoadedUsecase } from "./registry.ts";
import type { TurnState } from "./state.ts";

export const needsCritic = ({ requests }: TurnState) => requests.some(({ route }) => route.risk !== "low");

/** What the author of a draft and its critic are both shown: the question, and the evidence that the answer rests on. */
export function briefOf({ requests, message, moves }: TurnState, { locale }: LoadedUsecase, facts: Fact[]) {
  const said = moves.map(({ text }) => text).join("\n");
  return {
    localeTag: locale.tag,
    message: [requests[0]?.earlier, message.text].filter(Boolean).join("\n"),
    facts: facts.filter(({ id, names = [] }) => [id, ...names].some((name) => said.includes(name))),
    passages: moves.flatMap(({ quotes = [] }) => quotes),
    gist: moves.find((move) => move.kind === "answer")?.gist,
  };
}
