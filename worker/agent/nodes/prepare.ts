import { answer, type Move, miss } from "../moves.ts";
import type { Services } from "../services.ts";
import type { Change, State } from "../state.ts";

/** Runs the guard of the turn's one write, and records the action that the customer will be asked about. */
export async function prepare({ turn }: State, { usecase, executor }: Services): Promise<Change> {
  const index = turn.moves.findIndex(({ kind }) => kind === "propose");
  const [proposal, request] = [turn.moves[index], turn.requests[index]];
  if (proposal?.kind !== "propose" || !request) return {};

  const result = await executor.prepare(proposal.call, usecase.permitted(request.route.intent), turn.message.id);
  const { text, focus = {} } = proposal;
  const replace = (move: Move) => turn.moves.with(index, move);
  switch (result.kind) {
    case "prepared":
      return { moves: replace({ kind: "confirm", text, focus, actionId: result.action.id }) };
    case "refused":
      return { moves: replace(answer(result.text, { focus, offerPerson: result.offerPerson })), facts: result.facts };
    case "failed":
      return { moves: replace(miss(usecase.locale.phrases.toolDown, { focus, offerPerson: true })) };
  }
}
