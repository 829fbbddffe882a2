import { interrupt } from "@langchain/langgraph";
import type { Change, State, TurnState } from "../state.ts";

/** Waits, across turns and restarts, and resumes as the turn that said yes. It records nothing: the ledger does. */
export function confirm({ turn }: State): Change {
  return interrupt<string, TurnState>(turn.message.id);
}
