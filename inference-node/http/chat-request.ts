import { ApiError } from "../api-error.ts";
import type { ChatRequest } from "../engine/protocol.ts";
import type { Message } from "../prompt/conversation.ts";
import type { Tool } from "../prompt/describe-tool.ts";
import { parseJson } from "./body.ts";
import type { ChatBody } from "./chat-body.ts";

function refuse(param: string, problem: string): never {
  throw new ApiError(400, "invalid_value", `${param}: ${problem}.`, param);
}

/** What the body asks of the model, with OpenAI's defaults. Throws a 400 where its fields disagree. */
export function toChatRequest(body: ChatBody): ChatRequest {
  const tools = toolsOf(body);
  const calls = callsOf(body, tools);
  if (body.grammar && calls) refuse("grammar", 'It cannot be used with tools, unless tool_choice is "none"');
  if (body.top_logprobs && !body.logprobs) refuse("top_logprobs", "It needs logprobs to be true");
  return {
    messages: messagesOf(body),
    tools: calls ? tools : [],
    calls,
    format: formatOf(body),
    sampling: {
      temperature: body.temperature ?? 1,
      topP: body.top_p ?? 1,
      topK: Math.max(0, body.top_k ?? 0),
      minP: body.min_p ?? 0,
      frequencyPenalty: body.frequency_penalty ?? 0,
      presencePenalty: body.presence_penalty ?? 0,
      repeatPenalty: body.repeat_penalty ?? 1,
      logitBias: Object.entries(body.logit_bias ?? {}).map(([token, bias]) => [Number(token), bias]),
      seed: body.seed ?? undefined,
      topLogprobs: body.logprobs ? (body.top_logprobs ?? 0) : undefined,
    },
    stop: [body.stop ?? []].flat(),
    maxTokens: body.max_completion_tokens ?? body.max_tokens ?? undefined,
    thinks:
      body.chat_template_kwargs?.enable_thinking ?? !["none", "minimal"].includes(body.reasoning_effort ?? "none"),
    ignoresEnd: body.ignore_eos ?? false,
    usesCache: body.cache_prompt ?? true,
  };
}

function messagesOf({ messages }: ChatBody): Message[] {
  const calledNames = new Map<string, string>();
  return messages.map(({ role, content, name, refusal, tool_calls, tool_call_id, reasoning_content }, index) => {
    const at = `messages.${index}`;
    if (role !== "assistant" && typeof content !== "string") refuse(`${at}.content`, "Expected a string or text parts");
    if (role !== "assistant" && tool_calls?.length) refuse(`${at}.tool_calls`, "Only an assistant message has them");
    const message = { content: content ?? refusal ?? "", name: name ?? undefined };
    if (role === "tool") {
      const callId = tool_call_id ?? "";
      const called = calledNames.get(callId) ?? refuse(`${at}.tool_call_id`, "It matches no earlier tool call");
      return { ...message, role, callId, name: called };
    }
    if (role !== "assistant") return { ...message, role: role === "developer" ? "system" : role };

    const calls = tool_calls?.map(({ id, function: call }) => {
      calledNames.set(id, call.name);
      return { id, name: call.name, arguments: argumentsOf(call.arguments) };
    });
    return { ...message, role, reasoning: reasoning_content ?? undefined, calls: calls?.length ? calls : undefined };
  });
}

/** Templates need an object. Another model's broken call is often sent back with a request to mend it. */
function argumentsOf(given: string | object): string {
  const text = typeof given === "string" ? given.trim() || "{}" : JSON.stringify(given);
  try {
    if (text.startsWith("{") && parseJson(text)) return text;
  } catch {
    // It is shown as it was written.
  }
  return JSON.stringify({ arguments: text });
}

function toolsOf(body: ChatBody): Tool[] {
  return (body.tools ?? []).map(({ function: { name, description, parameters } }, index, all) => {
    const isRepeated = all.findIndex((other) => other.function.name === name) < index;
    if (isRepeated) refuse(`tools.${index}.function.name`, `Two tools are called "${name}"`);
    return { name, description: description ?? undefined, parameters: parameters ?? undefined };
  });
}

function callsOf(body: ChatBody, tools: Tool[]): ChatRequest["calls"] {
  const choice = body.tool_choice ?? "auto";
  const offered = tools.map(({ name }) => name);
  const parallel = body.parallel_tool_calls ?? true;
  if (choice === "none" || (choice === "auto" && tools.length === 0)) return undefined;
  if (tools.length === 0) refuse("tool_choice", "It asks for a call, but there are no tools");
  if (typeof choice === "string") return { names: offered, required: choice === "required", parallel };

  const named = choice.type === "function" ? [choice] : choice.allowed_tools.tools;
  const names = named.map((tool) => tool.function.name);
  const unknown = names.find((name) => !offered.includes(name));
  if (unknown) refuse("tool_choice", `There is no tool "${unknown}". The tools are ${offered.join(", ")}`);
  if (choice.type === "function") return { names, required: true, parallel: false };
  return { names, required: choice.allowed_tools.mode === "required", parallel };
}

function formatOf({ response_format: format, grammar }: ChatBody): ChatRequest["format"] {
  if (!format || format.type === "text") return grammar ? { grammar } : undefined;
  if (grammar) refuse("grammar", "It cannot be used with a response_format");
  return { schema: format.type === "json_schema" ? format.json_schema.schema : (format.schema ?? { type: "object" }) };
}
