import type { z } from "zod";
import type { Escalations } from "../db/escalations.ts";
import type { Tickets } from "../db/tickets.ts";
import type { Fact, Passage } from "../guards/facts.ts";
import type { Knowledge } from "../knowledge/knowledge.ts";
import type { Orders } from "../records/orders.ts";

/** The data that a tool may reach, already scoped to the tenant and to the customer who is speaking. */
export interface Ports {
  orders: Orders;
  tickets: Tickets;
  escalations: Escalations;
  knowledge: Pick<Knowledge, "quote">;
}

export interface ToolContext extends Ports {
  /** The same on every attempt at one call. */
  idempotencyKey: string;
  /** Aborts when the call has run out of time. */
  signal: AbortSignal;
}

/** Text for the customer, with the facts that prove it. */
export interface Grounded {
  text: string;
  facts: Fact[];
}

/** A guard's decision: the question that the customer must say yes to, or why the write cannot be made. */
export type Ruling = { confirm: string; facts: Fact[] } | { refuse: string; facts: Fact[]; offerPerson?: boolean };

interface Callable<Input, Output> {
  name: string;
  description: string;
  input: z.ZodType<Input>;
  output: z.ZodType<Output>;
  /** Ten seconds by default. */
  timeoutMs?: number;
  run(args: Input, context: ToolContext): Promise<Output>;
  /** Makes the tool authoritative: replies may state these facts, and no others. */
  facts?(output: Output): Fact[];
  /** Document text in the output, which replies may quote. */
  passages?(output: Output): Passage[];
}

/** A tool that needs no confirmation: it only reads, or only calls for a person. It must be safe to repeat. */
export interface ReadTool<Input = unknown, Output = unknown> extends Callable<Input, Output> {
  effect: "read" | "handoff";
}

export interface WriteTool<Input = unknown, Output = unknown> extends Callable<Input, Output> {
  /** An undeclared effect means write. */
  effect?: "write";
  /** Whether `run` takes effect once for each `idempotencyKey`. If not, it is attempted at most once. */
  idempotent?: boolean;
  /** Runs before the question and again before the write, which is refused if the question has changed. */
  guard(args: Input, ports: Ports): Promise<Ruling>;
  receipt(output: Output): string;
  /** The turn's `intent_payload`. */
  payload?(output: Output): Payload | null;
}

export type Payload = Record<string, string | number | boolean | null>;

export type Tool = ReadTool | WriteTool;

/** Declares a tool, inferring the types of its functions from its schemas. */
export function defineTool<Input, Output>(tool: ReadTool<Input, Output>): ReadTool<Input, Output>;
export function defineTool<Input, Output>(tool: WriteTool<Input, Output>): WriteTool<Input, Output>;
export function defineTool(tool: Tool): Tool {
  return tool;
}

export function isWrite(tool: Tool): tool is WriteTool {
  return tool.effect !== "read" && tool.effect !== "handoff";
}
