import type { ToolCall } from "../tools/syntax.ts";
import { describeTool, type Tool } from "./describe-tool.ts";

export type Message = {
  role: "system" | "user" | "assistant" | "tool";
  content: string;
  name?: string;
  reasoning?: string;
  calls?: (ToolCall & { id: string })[];
  /** Of the call that a tool message answers. */
  callId?: string;
};

const PLAIN_INSTRUCTIONS =
  'To call a tool, reply with only {"name": "<tool>", "arguments": {...}}, one call a line. Otherwise reply in plain text. Tools:';

/** Writes tools, calls and results as ordinary text, for a template that knows none of them. */
export function withToolsAsText(messages: Message[], tools: Tool[]): Message[] {
  const plain = messages.map(({ role, content, calls = [], name }): Message => {
    if (role === "tool") return { role: "user", content: `Result of ${name}: ${content}` };
    const lines = calls.map((call) => `{"name": ${JSON.stringify(call.name)}, "arguments": ${call.arguments}}`);
    return { role, content: [content, ...lines].filter(Boolean).join("\n") };
  });
  if (tools.length === 0) return plain;
  const guide = [PLAIN_INSTRUCTIONS, ...tools.map(describeTool)].join("\n");
  const [first, ...rest] = plain;
  // Tools come first, since they change less often than instructions do.
  if (first?.role === "system") return [{ role: "system", content: `${guide}\n\n${first.content}` }, ...rest];
  return [{ role: "system", content: guide }, ...plain];
}

/** Makes user and assistant take turns, with at most one system message, at the start, if `keepsSystem`. */
export function takingTurns(messages: Message[], keepsSystem: boolean): Message[] {
  const turns: Message[] = [];
  for (const message of messages) {
    const last = turns.at(-1);
    const staysSystem = keepsSystem && (last?.role ?? "system") === "system";
    const role = message.role === "system" && !staysSystem ? "user" : message.role;
    if (role === "assistant" && (last?.role ?? "system") === "system") turns.push({ role: "user", content: "" });
    if (last?.role !== role || role === "tool" || last.calls) turns.push({ ...message, role });
    else turns[turns.length - 1] = { ...message, role, content: `${last.content}\n\n${message.content}` };
  }
  return turns;
}

/** Gives each call a message of its own, followed by its result. */
export function oneCallAtATime(messages: Message[]): Message[] {
  const moved = new Set<Message>();
  return messages.flatMap((message, index) => {
    if (moved.has(message)) return [];
    if (!message.calls || message.calls.length < 2) return message;
    return message.calls.flatMap((call) => {
      const result = messages.find((other, at) => at > index && other.callId === call.id && !moved.has(other));
      if (result) moved.add(result);
      return [{ ...message, calls: [call] }, ...(result ? [result] : [])];
    });
  });
}
