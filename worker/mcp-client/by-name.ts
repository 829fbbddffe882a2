import type { Move } from "../agent/moves.ts";
import { outputOf, type Plan } from "../agent/plans.ts";
import type { Arguments } from "./arguments.ts";
import { resultSchema } from "./imported-tool.ts";
import type { ImportedResult } from "./result.ts";

/** Calls an imported read, as in `yield* callImported("crm_find", { email })`. If that fails, the agent says so. */
export function* callImported(tool: string, args: Arguments): Plan<ImportedResult> {
  const [result] = yield [{ tool, args }];
  return outputOf({ output: resultSchema() }, result);
}

/** Proposes an imported write. Its question, which shows the arguments, follows `lead`. */
export const proposeImported = (tool: string, args: Arguments, lead = ""): Move => ({
  kind: "propose",
  text: lead,
  call: { tool, args },
});
