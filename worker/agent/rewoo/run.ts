import { jsonSchemaOf } from "../../models/jobs/json.ts";
import type { Quoting } from "../../tools/quoted-refusal.ts";
import type { Call, ToolErrorCode, ToolResult } from "../../tools/runner.ts";
import { isWrite, type ReadTool, type Tool } from "../../tools/tool.ts";
import type { Plan, Step } from "../plans.ts";
import { ungrounded } from "./grounding.ts";
import { partAt, type Reference, referencesIn, substitute } from "./references.ts";
import { schemasAt } from "./schemas.ts";
import { inRounds } from "./validate.ts";

/** The most that one reference puts into a later step's text, and that all of a step's references do. */
const MAX_EVIDENCE_CHARACTERS = 3000;

/**
 * How one step of a model's plan ended. It is `skipped` if one that it needs failed, `no_such_part` if that one's result
 * lacks what it refers to, and `ungrounded` if it needs a model's words that hold a value from no source.
 */
export type StepEnd = Step &
  (
    | { outcome: "ok"; reader: ReadTool; result: Extract<ToolResult, { ok: true }>; isGrounded: boolean }
    | { outcome: "proposed"; call: Call }
    | {
        outcome: ToolErrorCode | "skipped" | "no_such_part" | "ungrounded";
        reason?: string | undefined;
        quoting?: Quoting | undefined;
      }
  );

type Done = Extract<StepEnd, { outcome: "ok" }>;

function textOf({ reader, result }: Done, path: string[]): string {
  const value = path.length === 0 && reader.asText ? reader.asText(result.output) : partAt(result.output, path);
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** A step's call with its references filled in and the texts that they gave, or why it cannot be made. */
function resolve(step: Step, tool: Tool, ends: StepEnd[]) {
  const references = referencesIn(step.args);
  const sources = new Map(ends.flatMap((end) => (end.outcome === "ok" ? [[end.id, end] as const] : [])));
  for (const { step: id, path } of references) {
    const source = sources.get(id);
    if (!source) return "skipped";
    if ((partAt(source.result.output, path) ?? null) === null) return "no_such_part";
    if (!source.isGrounded && (isWrite(tool) || !tool.generative)) return "ungrounded";
  }

  const given: string[] = [];
  const room = Math.floor(MAX_EVIDENCE_CHARACTERS / references.length);
  function inText({ step: id, path }: Reference): string {
    const source = sources.get(id);
    const text = source ? textOf(source, path).slice(0, room).toWellFormed() : "";
    if (source?.isGrounded) given.push(text);
    return text;
  }
  function whole(reference: Reference, at: string[]): unknown {
    const text = inText(reference);
    const value = partAt(sources.get(reference.step)?.result.output, reference.path);
    const wanted = schemasAt(jsonSchemaOf(tool.input, "input"), at).map(({ type }) => type);
    if (wanted.includes("string")) return text;
    const isNumeric = (wanted.includes("number") || wanted.includes("integer")) && /^\s*-?\d+(?:\.\d+)?\s*$/.test(text);
    return isNumeric ? Number(text) : value;
  }
  return { call: { tool: step.tool, args: substitute(step.args, whole, inText) }, given };
}

/** Runs a validated plan as an authored one is run: independent reads side by side, and a write only proposed. */
export function* runSteps(steps: Step[], tools: ReadonlyMap<string, Tool>, message: string): Plan<StepEnd[]> {
  const ends: StepEnd[] = [];
  for (const round of inRounds(steps)) {
    const reads: { step: Step; reader: ReadTool; call: Call; given: string[] }[] = [];
    for (const step of round) {
      const tool = tools.get(step.tool);
      const ready = tool ? resolve(step, tool, ends) : "not_permitted";
      if (typeof ready === "string") ends.push({ ...step, outcome: ready });
      else if (tool && !isWrite(tool)) reads.push({ step, reader: tool, ...ready });
      else ends.push({ ...step, outcome: "proposed", call: ready.call });
    }
    const results = yield reads.map(({ call }) => call);
    for (const [index, { step, reader, given }] of reads.entries()) {
      const result: ToolResult = results[index] ?? { ok: false, code: "failed" };
      const isGrounded = result.ok && (!reader.generative || ungrounded(result.output, [message, given]).length === 0);
      ends.push(
        result.ok
          ? { ...step, outcome: "ok", reader, result, isGrounded }
          : { ...step, outcome: result.code, reason: result.reason, quoting: result.quoting },
      );
    }
  }
  return steps.flatMap(({ id }) => ends.filter((end) => end.id === id));
}

export const hasFailed = (ends: StepEnd[]) => ends.some(({ outcome }) => outcome !== "ok" && outcome !== "proposed");
