import type { Refusal } from "../api-error.ts";
import type { Sampling } from "../decoding/sampler.ts";
import type { ModelJob } from "../models/defaults.ts";
import type { LibraryPaths } from "../native/library.ts";
import type { Message } from "../prompt/conversation.ts";
import type { Tool } from "../prompt/describe-tool.ts";
import type { ToolCall } from "../tools/syntax.ts";

// What the server and its engine process say to each other.

export type EngineSettings = { libraries: LibraryPaths; threads: number };

export type ModelSettings = {
  job: ModelJob;
  path: string;
  gpuLayers: number;
  /** Tokens in one sequence. */
  contextSize: number;
  parallel: number;
  /** Whether to guess that an answer quotes its prompt. */
  promptLookup: boolean;
  prefixes: { ramBytes: number; diskBytes: number; dir?: string };
};

export type ChatRequest = {
  messages: Message[];
  tools: Tool[];
  /** Which of the tools may be called. Absent when none may. */
  calls?: { names: string[]; required: boolean; parallel: boolean };
  format?: { schema: unknown } | { grammar: string };
  sampling: Sampling;
  stop: string[];
  maxTokens?: number;
  thinks: boolean;
  ignoresEnd: boolean;
  usesCache: boolean;
};

export type Spelled = { token: string; logprob: number; bytes: number[] };
export type TokenLogprob = Spelled & { top_logprobs: Spelled[] };

/** What one step added to an answer. */
export type Delta = { reasoning: string; content: string; calls: ToolCall[]; logprobs: TokenLogprob[] };

export type Completion = {
  finishReason: "stop" | "length" | "tool_calls";
  promptTokens: number;
  cachedTokens: number;
  completionTokens: number;
  reasoningTokens: number;
  /** Written without asking the model, because a schema fixed them. */
  fixedTokens: number;
  draftedTokens: number;
  acceptedTokens: number;
  queueMs: number;
  promptMs: number;
  completionMs: number;
};

/** Each kind of work, with what it takes and what it gives. */
export type Tasks = {
  load: { input: ModelSettings; result: null };
  unload: { input: null; result: null };
  chat: { input: ChatRequest & { streams: boolean; choice?: number }; result: Completion };
  embed: { input: { texts: string[]; dimensions?: number }; result: { vectors: Float32Array[]; tokens: number } };
  rerank: { input: { query: string; documents: string[] }; result: { scores: number[]; tokens: number } };
};

export type Task = { [Kind in keyof Tasks]: { kind: Kind; model: string; input: Tasks[Kind]["input"] } }[keyof Tasks];

export type Command = { id: number; task: Task } | { id: number; cancel: true };

/** `accepted` follows every check that can refuse a chat request. */
export type Progress = { accepted: true } | { delta: Delta };

export type Report =
  | { id: number; progress: Progress }
  | { id: number; result: Tasks[keyof Tasks]["result"] }
  | { id: number; refusal: Refusal }
  | { warning: string };

/** Where a model sends the outcome of one task. */
export type Outlet<Result> = {
  progress(progress: Progress): void;
  finish(result: Result): void;
  fail(error: unknown): void;
};

/** A loaded model, which works a step at a time so that several can share the processor. */
export interface Stepper {
  readonly busy: boolean;
  step(): void;
  dispose(): Promise<void>;
}
