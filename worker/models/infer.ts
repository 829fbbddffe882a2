import type { ToolContext } from "../tools/tool.ts";
import type { Climb, Ladder } from "./ladder.ts";

/** A tool's way to a chat model. It has no rung beneath it, so the best model at hand tries, earned or not. */
export function inferWith(ask: Ladder, climb: Climb, maxTokens: number): ToolContext["infer"] {
  return async ({ instructions, input }) => {
    const answer = await ask("compose", { system: instructions, user: input, maxTokens }, { ...climb, anyway: true });
    return answer && !answer.cut ? answer.text : null;
  };
}
