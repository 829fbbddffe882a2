import { z } from "zod";
import type { ChatRequest } from "../engine/chat-model.ts";
import { jsonGrammar } from "../engine/json-grammar.ts";

/** A field of OpenAI's that the node accepts only at the values where it changes nothing. */
function only(...values: (string | number | boolean)[]) {
  return z.literal(values, `This node supports only ${values.map((v) => JSON.stringify(v)).join(" or ")}`).nullish();
}

const NoTools = z.array(z.unknown()).max(0, "This node does not support tool calls").nullish();

const TextParts = z.array(z.object({ type: z.literal("text"), text: z.string() }));

const Message = z.strictObject({
  role: z
    .enum(["system", "developer", "user", "assistant"])
    .transform((role) => (role === "developer" ? "system" : role)),
  tool_calls: NoTools,
  content: z.union(
    [z.string(), TextParts.transform((parts) => parts.map(({ text }) => text).join("\n"))],
    "Expected a string or an array of text parts",
  ),
  // Clients send an earlier answer back with these as they received them.
  refusal: z.null().optional(),
  annotations: z.array(z.unknown()).nullish(),
  function_call: z.null().optional(),
  audio: z.null().optional(),
  parsed: z.unknown().optional(),
});

const ResponseFormat = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal(["text", "json_object"]) }),
  z.strictObject({
    type: z.literal("json_schema"),
    json_schema: z.object({ schema: z.record(z.string(), z.unknown()) }),
  }),
]);

const Stop = z.string().min(1).max(256);

/** The body of `POST /v1/chat/completions`. */
export const ChatBody = z.strictObject({
  tools: NoTools,
  tool_choice: only("none", "auto"),
  model: z.string().default("default"),
  messages: z.array(Message).min(1).max(1000),
  stream: z.boolean().nullish(),
  stream_options: z.object({ include_usage: z.boolean().nullish() }).nullish(),
  max_tokens: z.int().min(1).nullish(),
  max_completion_tokens: z.int().min(1).nullish(),
  temperature: z.number().min(0).max(2).nullish(),
  top_p: z.number().min(0).max(1).nullish(),
  seed: z.number().refine(Number.isInteger, "Expected an integer").nullish(),
  stop: z.union([Stop, z.array(Stop).max(16)], "Expected up to 16 strings of 1 to 256 characters").nullish(),
  response_format: ResponseFormat.nullish(),
  n: only(1),
  frequency_penalty: only(0),
  presence_penalty: only(0),
  reasoning_effort: only("none"),
  store: only(false),
  // Answered with `logprobs: null`.
  logprobs: z.boolean().nullish(),
  top_logprobs: z.int().min(0).max(20).nullish(),
  // These have no bearing on an answer.
  parallel_tool_calls: z.boolean().nullish(),
  user: z.string().nullish(),
  safety_identifier: z.string().nullish(),
  prompt_cache_key: z.string().nullish(),
  metadata: z.unknown().optional(),
});
export type ChatBody = z.infer<typeof ChatBody>;

/** What the body asks of the model, with OpenAI's defaults. */
export function toChatRequest(body: ChatBody): ChatRequest {
  return {
    messages: body.messages,
    temperature: body.temperature ?? 1,
    topP: body.top_p ?? 1,
    stop: [body.stop ?? []].flat(),
    seed: body.seed ?? undefined,
    maxTokens: body.max_completion_tokens ?? body.max_tokens ?? undefined,
    grammar: grammarFor(body.response_format),
  };
}

function grammarFor(format: ChatBody["response_format"]): string | undefined {
  if (format?.type === "json_schema") return jsonGrammar(format.json_schema.schema);
  return format?.type === "json_object" ? jsonGrammar({ type: "object" }) : undefined;
}
