import type { Settings } from "../../shared/settings.ts";
import type { Fact, Passage } from "../guards/facts.ts";
import { digest } from "../ids.ts";
import { InputError } from "../input-error.ts";
import { log } from "../log.ts";
import type { Breaker, Fault } from "../resilience/breaker.ts";
import { isTimeout, withDeadline } from "../resilience/deadline.ts";
import { retry } from "../resilience/retry.ts";
import type { Action, Ledger, Receipt } from "./ledger.ts";
import {
  type Grounded,
  isWrite,
  type Ports,
  type Ruling,
  type Tool,
  type ToolContext,
  type WriteTool,
} from "./tool.ts";

const DEFAULT_TIMEOUT_MS = 10_000;

/** A call to a tool, as plain data. */
export interface Call {
  tool: string;
  args: unknown;
}

export type ToolErrorCode =
  "not_permitted" | "invalid_arguments" | "unavailable" | "timeout" | "out_of_time" | "failed";

/** `reason` is that of the tool's `InputError`, where it gave one. */
export type Failure = { ok: false; code: ToolErrorCode; reason?: string };

export type ToolResult = { ok: true; output: unknown; facts: Fact[]; passages: Passage[] } | Failure;

type Refusal = Grounded & { kind: "refused"; offerPerson: boolean; gist?: string | undefined };

export type Preparation =
  { kind: "prepared"; action: Action } | (Grounded & { kind: "preview" }) | Refusal | { kind: "failed" };

export type Commitment = { kind: "done"; receipt: Receipt } | Refusal | { kind: "changed" | "failed" | "unknown" };

/** What one call is given beyond the ports. */
interface Occasion extends Pick<ToolContext, "idempotencyKey"> {
  /** When the caller stops waiting, in epoch milliseconds. Reaching it is no fault of the tool's. */
  deadline?: number;
  infer?: ToolContext["infer"];
}

interface ExecutorParts {
  tools: ReadonlyMap<string, Tool>;
  ports: Ports;
  ledger: Ledger;
  breakerFor(tool: string, key?: string): Breaker;
  settings: Settings;
  /** Every write stops at its preview. */
  isDry: boolean;
  /** Hears of each tool that ran, and of each that could not. */
  onCall(call: { name: string; ran: boolean; error: ToolErrorCode | null }): void;
}

function refusalOf({ refuse, facts, gist, offerPerson = false }: Extract<Ruling, { refuse: string }>): Refusal {
  return { kind: "refused", text: refuse, facts, gist, offerPerson };
}

/** A confirmation without the sentence that asks, since nothing will come of a yes. */
const withoutQuestion = (text: string) => text.replace(/(?<=^|[.!]\s|\n)(?:[^.!\n]|[.!](?=\S))*\?\s*$/, "").trim();

class OutOfTime extends Error {}

/** Runs work within the tool's own timeout, and the caller's deadline if that comes first. */
async function inTime<T>(tool: Tool, work: (signal: AbortSignal) => Promise<T>, deadline = Infinity): Promise<T> {
  const [own, left] = [tool.timeoutMs ?? DEFAULT_TIMEOUT_MS, deadline - Date.now()];
  if (left <= 0) throw new OutOfTime();
  return withDeadline(Math.min(own, left), work).catch((error: unknown) => {
    throw left < own && isTimeout(error) ? new OutOfTime() : error;
  });
}

/** The one way to call a tool: permission, arguments, guard, breaker, timeout, retry and ledger, in that order. */
export function createExecutor({ tools, ports, ledger, breakerFor, settings, isDry, onCall }: ExecutorParts) {
  const isSetUp = (tool: Tool) => tool.available?.(settings) ?? true;
  const staysDry = (tool: WriteTool) => isDry || tool.effect === "dry_run";
  function fail(name: string, code: ToolErrorCode, ran = false): Failure {
    onCall({ name, ran, error: code });
    return { ok: false, code };
  }

  function admit(call: Call, permitted: readonly string[]) {
    const tool = permitted.includes(call.tool) ? tools.get(call.tool) : undefined;
    if (!tool) return fail(call.tool, "not_permitted");
    if (!isSetUp(tool)) return fail(call.tool, "unavailable");
    const args = tool.input.safeParse(call.args);
    return args.success ? ({ ok: true, tool, args: args.data } as const) : fail(call.tool, "invalid_arguments");
  }

  async function run(
    tool: Tool,
    args: unknown,
    { idempotencyKey, deadline = Infinity, infer = async () => null }: Occasion,
    before?: () => Promise<void>,
  ): Promise<ToolResult> {
    const repeatable = !isWrite(tool) || tool.idempotent;
    const classify = (error: unknown): Fault => {
      if (error instanceof InputError || error instanceof OutOfTime) return "caller";
      return repeatable && !isTimeout(error) ? "blip" : "failure";
    };
    const key = isWrite(tool) ? undefined : tool.breakerKey?.(args);
    if (key !== undefined && (await breakerFor(tool.name).isRefusing())) return fail(tool.name, "unavailable");
    // Running out of time is when a person is most needed.
    const until = tool.effect === "handoff" ? Infinity : deadline;
    if (until <= Date.now()) return fail(tool.name, "out_of_time");

    const result = await breakerFor(tool.name, key).run(async () => {
      await before?.();
      const output = await inTime(tool, (signal) => tool.run(args, { ...ports, idempotencyKey, signal, infer }), until);
      return tool.output.parse(output);
    }, classify);

    if (result.ok) {
      onCall({ name: tool.name, ran: true, error: null });
      const output = result.value;
      return { ok: true, output, facts: tool.facts?.(output) ?? [], passages: tool.passages?.(output) ?? [] };
    }
    if (result.fault === "open") return fail(tool.name, "unavailable");
    if (result.error instanceof OutOfTime) return fail(tool.name, "out_of_time", true);
    if (result.error instanceof InputError) {
      const failure = fail(tool.name, "invalid_arguments", true);
      return "reason" in result.error ? { ...failure, reason: String(result.error.reason) } : failure;
    }
    log("error", `The tool ${tool.name} failed:`, result.error);
    return fail(tool.name, isTimeout(result.error) ? "timeout" : "failed", true);
  }

  async function write(tool: WriteTool, action: Action): Promise<Commitment> {
    const isStarted = () => ledger.get(action.id)?.state === "started";
    const result = await run(tool, action.args, { idempotencyKey: action.id }, async () => {
      if (!isStarted()) ledger.move(action.id, "started");
      await ledger.flush();
    });
    if (!result.ok) {
      const started = isStarted();
      ledger.move(action.id, started ? "unknown" : "cancelled");
      if (!started) ledger.markPassed(action.id);
      return { kind: started ? "unknown" : "failed" };
    }
    const { output, facts } = result;
    const receipt = {
      text: tool.receipt(output, ports.language),
      facts,
      payload: tool.payload?.(output) ?? null,
      focus: tool.focus?.(output) ?? {},
    };
    ledger.move(action.id, "done", { receipt });
    return { kind: "done", receipt };
  }

  /** Runs a guard outside the breaker, whose count a guard that works would reset for a tool that does not. */
  async function rule(tool: WriteTool, args: unknown): Promise<Ruling | null> {
    const attempt = () => inTime(tool, () => tool.guard(args, ports));
    try {
      return await retry(attempt, (error) => !isTimeout(error));
    } catch (error) {
      log("error", `The guard of ${tool.name} failed:`, error);
      fail(tool.name, isTimeout(error) ? "timeout" : "failed");
      return null;
    }
  }

  /** Why an approved action may not go ahead after all, if there is a reason. */
  async function objection(tool: WriteTool, action: Action): Promise<Commitment | null> {
    if (staysDry(tool)) return { kind: "changed" };
    const ruling = await rule(tool, action.args);
    if (!ruling) return { kind: "failed" };
    if ("refuse" in ruling) return refusalOf(ruling);
    return digest(tool.name, action.args, ruling.confirm) === action.hash ? null : { kind: "changed" };
  }

  return {
    /** Whether a call would be let through now. */
    isReady: async (tool: Tool) => isSetUp(tool) && !(await breakerFor(tool.name).isRefusing()),

    /** Calls a tool that needs no confirmation. A write is refused here, whoever asks. */
    async call(call: Call, permitted: readonly string[], occasion: Occasion): Promise<ToolResult> {
      const admitted = admit(call, permitted);
      if (!admitted.ok) return admitted;
      return isWrite(admitted.tool) ? fail(call.tool, "not_permitted") : run(admitted.tool, admitted.args, occasion);
    },

    /** Runs a write's guard and records the action, to wait for the customer's consent. */
    async prepare(call: Call, permitted: readonly string[], messageId: string): Promise<Preparation> {
      const admitted = admit(call, permitted);
      if (!admitted.ok) return { kind: "failed" };
      const { tool, args } = admitted;
      if (!isWrite(tool)) return { kind: "failed" };
      const ruling = await rule(tool, args);
      if (!ruling) return { kind: "failed" };
      if ("refuse" in ruling) return refusalOf(ruling);
      const { confirm: summary, facts } = ruling;
      if (staysDry(tool)) return { kind: "preview", text: ruling.preview ?? withoutQuestion(summary), facts };
      const hash = digest(tool.name, args, summary);
      const expiresAt = Date.now() + 1000 * settings.CONFIRMATION_TTL_SECONDS;
      // The hash is part of the id, so that an approval by id can never reach other arguments.
      const id = `act_${digest(messageId, hash).slice(0, 24)}`;
      const action = {
        id,
        tool: tool.name,
        args,
        summary,
        facts,
        hash,
        expiresAt,
        preparedBy: messageId,
        language: ports.language,
      };
      return { kind: "prepared", action: ledger.prepare(action) };
    },

    /** Carries out an approved action. It is safe to call again after a crash at any point. */
    async commit(id: string): Promise<Commitment> {
      const action = ledger.get(id);
      if (action?.receipt) {
        onCall({ name: action.tool, ran: true, error: null });
        return { kind: "done", receipt: action.receipt };
      }
      if (action?.state === "unknown") return { kind: "unknown" };
      if (action?.state !== "approved" && action?.state !== "started") return { kind: "changed" };

      const found = tools.get(action.tool);
      const tool = found && isWrite(found) ? found : undefined;
      if (action.state === "started") {
        if (tool?.idempotent) return write(tool, action);
        ledger.move(id, "unknown");
        return { kind: "unknown" };
      }
      const refusal = tool ? await objection(tool, action) : null;
      if (tool && !refusal) return write(tool, action);
      ledger.move(id, "cancelled");
      ledger.markPassed(id);
      return refusal ?? { kind: "changed" };
    },
  };
}

export type Executor = ReturnType<typeof createExecutor>;
