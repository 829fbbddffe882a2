import type { Fact, Passage } from "../guards/facts.ts";
import { digest } from "../ids.ts";
import { InputError } from "../input-error.ts";
import type { Breaker, Fault } from "../resilience/breaker.ts";
import { isTimeout, withDeadline } from "../resilience/deadline.ts";
import { retry } from "../resilience/retry.ts";
import type { Action, Ledger, Receipt } from "./ledger.ts";
import { type Grounded, isWrite, type Ports, type Ruling, type Tool, type WriteTool } from "./tool.ts";

const DEFAULT_TIMEOUT_MS = 10_000;

/** A call to a tool, as plain data. */
export interface Call {
  tool: string;
  args: unknown;
}

export type ToolErrorCode = "not_permitted" | "invalid_arguments" | "unavailable" | "timeout" | "failed";

type Failure = { ok: false; code: ToolErrorCode };

export type ToolResult = { ok: true; output: unknown; facts: Fact[]; passages: Passage[] } | Failure;

type Refusal = Grounded & { kind: "refused"; offerPerson: boolean };

export type Preparation = { kind: "prepared"; action: Action } | Refusal | { kind: "failed" };

export type Commitment = { kind: "done"; receipt: Receipt } | Refusal | { kind: "changed" | "failed" | "unknown" };

interface ExecutorParts {
  tools: ReadonlyMap<string, Tool>;
  ports: Ports;
  ledger: Ledger;
  breakerFor(tool: string): Breaker;
  confirmationMs: number;
  /** Hears of each tool that ran, and of each that could not. */
  onCall(call: { name: string; ran: boolean; error: ToolErrorCode | null }): void;
}

function refusalOf({ refuse, facts, offerPerson = false }: Extract<Ruling, { refuse: string }>): Refusal {
  return { kind: "refused", text: refuse, facts, offerPerson };
}

const inTime = <T>(tool: Tool, work: (signal: AbortSignal) => Promise<T>) =>
  withDeadline(tool.timeoutMs ?? DEFAULT_TIMEOUT_MS, work);

/** The one way to call a tool: permission, arguments, guard, breaker, timeout, retry and ledger, in that order. */
export function createExecutor({ tools, ports, ledger, breakerFor, confirmationMs, onCall }: ExecutorParts) {
  function fail(name: string, code: ToolErrorCode, ran = false): Failure {
    onCall({ name, ran, error: code });
    return { ok: false, code };
  }

  function admit(call: Call, permitted: readonly string[]) {
    const tool = permitted.includes(call.tool) ? tools.get(call.tool) : undefined;
    if (!tool) return fail(call.tool, "not_permitted");
    const args = tool.input.safeParse(call.args);
    return args.success ? ({ ok: true, tool, args: args.data } as const) : fail(call.tool, "invalid_arguments");
  }

  async function run(
    tool: Tool,
    args: unknown,
    idempotencyKey: string,
    before?: () => Promise<void>,
  ): Promise<ToolResult> {
    const repeatable = !isWrite(tool) || tool.idempotent;
    const classify = (error: unknown): Fault => {
      if (error instanceof InputError) return "caller";
      return repeatable && !isTimeout(error) ? "blip" : "failure";
    };
    const result = await breakerFor(tool.name).run(async () => {
      await before?.();
      const output = await inTime(tool, (signal) => tool.run(args, { ...ports, idempotencyKey, signal }));
      return tool.output.parse(output);
    }, classify);

    if (result.ok) {
      onCall({ name: tool.name, ran: true, error: null });
      const output = result.value;
      return { ok: true, output, facts: tool.facts?.(output) ?? [], passages: tool.passages?.(output) ?? [] };
    }
    if (result.fault === "open") return fail(tool.name, "unavailable");
    if (result.fault === "caller") return fail(tool.name, "invalid_arguments", true);
    console.error(`The tool ${tool.name} failed:`, result.error);
    return fail(tool.name, isTimeout(result.error) ? "timeout" : "failed", true);
  }

  async function write(tool: WriteTool, action: Action): Promise<Commitment> {
    const isStarted = () => ledger.get(action.id)?.state === "started";
    const result = await run(tool, action.args, action.id, async () => {
      if (!isStarted()) ledger.move(action.id, "started");
      await ledger.flush();
    });
    if (!result.ok) {
      const started = isStarted();
      ledger.move(action.id, started ? "unknown" : "cancelled");
      if (!started) ledger.markPassed();
      return { kind: started ? "unknown" : "failed" };
    }
    const { output, facts } = result;
    const receipt = { text: tool.receipt(output, ports.language), facts, payload: tool.payload?.(output) ?? null };
    ledger.move(action.id, "done", { receipt });
    return { kind: "done", receipt };
  }

  /** Runs a guard outside the breaker, whose count a guard that works would reset for a tool that does not. */
  async function rule(tool: WriteTool, args: unknown): Promise<Ruling | null> {
    const attempt = () => inTime(tool, () => tool.guard(args, ports));
    try {
      return await retry(attempt, (error) => !isTimeout(error));
    } catch (error) {
      console.error(`The guard of ${tool.name} failed:`, error);
      fail(tool.name, isTimeout(error) ? "timeout" : "failed");
      return null;
    }
  }

  /** Why an approved action may not go ahead after all, if there is a reason. */
  async function objection(tool: WriteTool, action: Action): Promise<Commitment | null> {
    const ruling = await rule(tool, action.args);
    if (!ruling) return { kind: "failed" };
    if ("refuse" in ruling) return refusalOf(ruling);
    return digest(tool.name, action.args, ruling.confirm) === action.hash ? null : { kind: "changed" };
  }

  return {
    /** Calls a tool that needs no confirmation. A write is refused here, whoever asks. */
    async call(call: Call, permitted: readonly string[], idempotencyKey: string): Promise<ToolResult> {
      const admitted = admit(call, permitted);
      if (!admitted.ok) return admitted;
      return isWrite(admitted.tool)
        ? fail(call.tool, "not_permitted")
        : run(admitted.tool, admitted.args, idempotencyKey);
    },

    /** Runs a write's guard and records the action, to wait for the customer's consent. */
    async prepare(call: Call, permitted: readonly string[], messageId: string): Promise<Preparation> {
      const admitted = admit(call, permitted);
      if (!admitted.ok) return { kind: "failed" };
      const { tool, args } = admitted;
      const ruling = isWrite(tool) ? await rule(tool, args) : null;
      if (!ruling) return { kind: "failed" };
      if ("refuse" in ruling) return refusalOf(ruling);
      const { confirm: summary, facts } = ruling;
      const hash = digest(tool.name, args, summary);
      const expiresAt = Date.now() + confirmationMs;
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
      ledger.markPassed();
      return refusal ?? { kind: "changed" };
    },
  };
}

export type Executor = ReturnType<typeof createExecutor>;
