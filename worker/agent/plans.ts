import type { Call, ToolResult } from "../tools/executor.ts";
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
export type Plan<Result = Move> = Generator<Call[], Result, unknown[]>;

/** Calls a tool once for each set of arguments, in parallel. */
export function* callEach<Input, Output>(tool: ReadTool<Input, Output>, each: NoInfer<Input>[]): Plan<Output[]> {
  const outputs = yield each.map((args) => ({ tool: tool.name, args }));
  return outputs.map((output) => tool.output.parse(output));
}

/** Calls a tool: `const { order } = yield* call(lookupOrder, { order_id })`. */
export function* call<Input, Output>(tool: ReadTool<Input, Output>, args: NoInfer<Input>): Plan<Output> {
  const [output] = yield [{ tool: tool.name, args }];
  return tool.output.parse(output);
}

export const isSameCall = (a: Call, b: Call) => a.tool === b.tool && JSON.stringify(a.args) === JSON.stringify(b.args);

export type Progress = { kind: "needs"; calls: Call[] } | { kind: "done"; move: Move } | { kind: "failed" };

/** Runs a plan as far as the evidence takes it. */
export function replay(plan: Plan | Move, evidence: Evidence[]): Progress {
  if ("kind" in plan) return { kind: "done", move: plan };
  let next = plan.next([]);
  while (!next.done) {
    const results = next.value.map((wanted) => evidence.find((known) => isSameCall(known, wanted)));
    const calls = next.value.filter((_, index) => !results[index]);
    if (calls.length > 0) return { kind: "needs", calls };
    if (results.some((result) => !result?.ok)) return { kind: "failed" };
    next = plan.next(results.map((result) => result?.ok && result.output));
  }
  return { kind: "done", move: next.value };
}
