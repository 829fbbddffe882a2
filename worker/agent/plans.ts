import { z } from "zod";
import type { Call, ToolErrorCode, ToolResult } from "../tools/executor.ts";
import type { ReadTool } from "../tools/tool.ts";
import type { Move } from "./moves.ts";

/** One step of a plan. Its result is the evidence with the same id. */
export interface Step extends Call {
  id: string;
}

export type Evidence = Step & ToolResult;

/**
 * An authored plan, written as a generator that yields the calls it needs and is given their outputs.
 * It is replayed from the top as evidence arrives, so it must depend on nothing but its request and those outputs.
 */
export type Plan<Result = Move> = Generator<Call[], Result, ToolResult[]>;

/** Ends a plan one of whose calls failed. */
class StepFailed extends Error {}

function outputOf<Output>(tool: { output: z.ZodType<Output> }, result: ToolResult | undefined): Output {
  if (!result?.ok) throw new StepFailed();
  return tool.output.parse(result.output);
}

/** Calls a tool once for each set of arguments, in parallel. */
export function* callEach<Input, Output>(tool: ReadTool<Input, Output>, each: NoInfer<Input>[]): Plan<Output[]> {
  const results = yield each.map((args) => ({ tool: tool.name, args }));
  return results.map((result) => outputOf(tool, result));
}

/** Calls a tool: `const { order } = yield* call(lookupOrder, { order_id })`. If that fails, the agent says so. */
export function* call<Input, Output>(tool: ReadTool<Input, Output>, args: NoInfer<Input>): Plan<Output> {
  const [result] = yield [{ tool: tool.name, args }];
  return outputOf(tool, result);
}

/** As `call`, for a plan that has its own answer to a failure. */
export function* attempt<Input, Output>(
  tool: ReadTool<Input, Output>,
  args: NoInfer<Input>,
): Plan<{ ok: true; output: Output } | { ok: false; code: ToolErrorCode }> {
  const [result] = yield [{ tool: tool.name, args }];
  return result?.ok === false ? result : { ok: true, output: outputOf(tool, result) };
}

/** Names the step that asks a model for slots. No tool can have this name. */
export const FILL = "#slots";

/**
 * Has a model with the `slots` job read values from the customer's text, for when code could not. Null if there is no
 * such model or its answer does not fit. The values are a guess, so show them to the customer or check them.
 */
export function* fill<Slots>(
  schema: z.ZodType<Slots>,
  task: { instructions: string; text: string },
): Plan<Slots | null> {
  const [result] = yield [{ tool: FILL, args: { ...task, schema: z.toJSONSchema(schema, { io: "input" }) } }];
  return (result?.ok && schema.safeParse(result.output).data) || null;
}

export const isSameCall = (a: Call, b: Call) => a.tool === b.tool && JSON.stringify(a.args) === JSON.stringify(b.args);

export type Progress = { kind: "needs"; calls: Call[] } | { kind: "done"; move: Move } | { kind: "failed" };

/** Runs a plan as far as the evidence takes it. */
export function replay(plan: Plan | Move, evidence: Evidence[]): Progress {
  if ("kind" in plan) return { kind: "done", move: plan };
  try {
    let next = plan.next([]);
    while (!next.done) {
      const results = next.value.map((wanted) => evidence.find((known) => isSameCall(known, wanted)));
      const calls = next.value.filter((_, index) => !results[index]);
      if (calls.length > 0) return { kind: "needs", calls };
      next = plan.next(results.flatMap((result) => result ?? []));
    }
    return { kind: "done", move: next.value };
  } catch (error) {
    if (error instanceof StepFailed) return { kind: "failed" };
    throw error;
  }
}
