import { isDeepStrictEqual } from "node:util";
import type { z } from "zod";
import { jsonSchemaOf } from "../models/jobs/json.ts";
import type { Call, Failure, ToolErrorCode, ToolResult } from "../tools/runner.ts";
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

/** Repeating a call costs no budget, so this stops a plan that repeats one for ever. */
const MAX_REPLAYED_ROUNDS = 200;

/** Ends a plan one of whose calls failed. */
class StepFailed extends Error {
  readonly code: ToolErrorCode;
  constructor(code: ToolErrorCode) {
    super(code);
    this.code = code;
  }
}

export function outputOf<Output>(tool: { output: z.ZodType<Output> }, result: ToolResult | undefined): Output {
  if (!result?.ok) throw new StepFailed(result?.code ?? "failed");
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
): Plan<{ ok: true; output: Output } | Failure> {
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
  const [result] = yield [{ tool: FILL, args: { ...task, schema: jsonSchemaOf(schema, "input") } }];
  return (result?.ok && schema.safeParse(result.output).data) || null;
}

const asJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value ?? null));

export const isSameCall = (a: Call, b: Call) => a.tool === b.tool && isDeepStrictEqual(asJson(a.args), asJson(b.args));

export type Progress<Result> =
  { kind: "needs"; calls: Call[] } | { kind: "done"; result: Result } | { kind: "failed"; code: ToolErrorCode };

/** Runs a plan as far as the evidence takes it. A call that has been made is never made again. */
export function replay<Result>(plan: Plan<Result>, evidence: Evidence[]): Progress<Result> {
  try {
    let next = plan.next([]);
    for (let rounds = 0; !next.done; rounds++) {
      if (rounds >= MAX_REPLAYED_ROUNDS) return { kind: "failed", code: "failed" };
      const results = next.value.map((wanted) => evidence.find((known) => isSameCall(known, wanted)));
      const calls = next.value.filter((_, index) => !results[index]);
      if (calls.length > 0) return { kind: "needs", calls };
      next = plan.next(results.flatMap((result) => result ?? []));
    }
    return { kind: "done", result: next.value };
  } catch (error) {
    if (error instanceof StepFailed) return { kind: "failed", code: error.code };
    throw error;
  }
}
