import { Template } from "@huggingface/jinja";
import { ApiError, messageOf } from "../api-error.ts";
import { type CallSyntax, NATIVE_SYNTAXES, PLAIN_JSON } from "../tools/syntax.ts";
import { type Message, oneCallAtATime, takingTurns, withToolsAsText } from "./conversation.ts";
import type { Tool } from "./describe-tool.ts";

export type Thoughts = { open: string; close: string; gap: string };

const THOUGHTS: Thoughts[] = [
  { open: "<think>\n", close: "</think>", gap: "\n\n" },
  { open: "<|channel>thought\n", close: "<channel|>", gap: "" },
];

/** A prompt's text, how the answer's calls are written, and the tags of its thoughts if it begins with some. */
export type Rendered = { text: string; syntax: CallSyntax; thoughts?: Thoughts };

/** Applied to all that a client wrote, as the template is about to see it. */
export type Marking = { value<T>(value: T): T; content(message: Message): string };

const UNMARKED: Marking = { value: (value) => value, content: ({ content }) => content };
const HELLO: Message = { role: "user", content: "Hello" };

/** A model's chat template. What it supports is found by trying it. */
export class ChatTemplate {
  readonly #template: Template;
  readonly #tokens: { bos_token: string; eos_token: string };
  readonly #takesSystem: boolean;
  readonly #syntax: CallSyntax | undefined;
  readonly #thoughts: Thoughts | undefined;

  constructor(source: string, bos: string, eos: string) {
    this.#template = new Template(source);
    this.#tokens = { bos_token: bos, eos_token: eos };
    const tried = (messages: Message[], tools: Tool[] = [], thinks = false) => {
      try {
        return this.#fill(messages, tools, thinks, UNMARKED);
      } catch {
        return "";
      }
    };
    this.#takesSystem = tried([{ role: "system", content: "probe_rule" }, HELLO]).includes("probe_rule");

    const parameters = { type: "object", properties: { key: { type: "string", description: "A key." } } };
    const calls = [{ id: "call00001", name: "probe", arguments: '{"key": "value"}' }];
    const result: Message = { role: "tool", content: "Done", callId: "call00001", name: "probe" };
    const tools = [{ name: "probe", description: "probe_purpose", parameters }];
    const called = tried([HELLO, { role: "assistant", content: "", calls }, result], tools);
    const isWritten = (syntax: CallSyntax) => called.includes(syntax.sample("probe", "key", "value"));
    this.#syntax = called.includes("probe_purpose") ? NATIVE_SYNTAXES.find(isWritten) : undefined;

    const [plain, thinking] = [tried([HELLO]), tried([HELLO], [], true)];
    const thinksWith = ({ open, close }: Thoughts) =>
      (plain !== thinking && source.includes(close)) || opens(plain, open);
    this.#thoughts = THOUGHTS.find(thinksWith);
  }

  /** What the model writes round its calls and thoughts. */
  get tags(): string[] {
    return [...(this.#syntax?.tags ?? []), ...(this.#thoughts ? [this.#thoughts.close] : [])];
  }

  /** Tries the conversation as it is, and then in ever plainer forms. */
  render(messages: Message[], tools: Tool[], wantsThoughts: boolean, marking: Marking): Rendered {
    const thoughts = wantsThoughts ? this.#thoughts : undefined;
    let refusal: unknown;
    for (const syntax of this.#syntax ? [this.#syntax, PLAIN_JSON] : [PLAIN_JSON]) {
      const isNative = syntax !== PLAIN_JSON;
      const native = syntax.separator === undefined ? oneCallAtATime(messages) : messages;
      const written = isNative ? native : withToolsAsText(messages, tools);
      for (const form of [...(this.#takesSystem ? [written] : []), takingTurns(written, this.#takesSystem)]) {
        try {
          const text = this.#fill(form, isNative ? tools : [], thoughts !== undefined, marking);
          return { text: text + this.#settleThoughts(text, wantsThoughts), syntax, thoughts };
        } catch (error) {
          refusal ??= error;
        }
      }
    }
    const reason = messageOf(refusal);
    throw new ApiError(400, "invalid_value", `The model's chat template refuses these messages: ${reason}`, "messages");
  }

  /** Opens the thoughts that are wanted, and closes any that the template opened unasked. */
  #settleThoughts(text: string, wanted: boolean): string {
    if (!this.#thoughts || opens(text, this.#thoughts.open) === wanted) return "";
    const { open, close, gap } = this.#thoughts;
    return wanted ? open : `\n${close}${gap}`;
  }

  #fill(messages: Message[], tools: Tool[], thinks: boolean, marking: Marking): string {
    const described = tools.map(({ name, description = "", parameters = { type: "object", properties: {} } }) => ({
      type: "function",
      function: { name, description, parameters },
    }));
    return this.#template.render({
      ...this.#tokens,
      messages: messages.map((message) => ({ ...marking.value(fieldsOf(message)), content: marking.content(message) })),
      ...(tools.length > 0 && { tools: marking.value(described) }),
      add_generation_prompt: true,
      enable_thinking: thinks,
    });
  }
}

const opens = (text: string, open: string) => text.trimEnd().endsWith(open.trimEnd());

/** Templates test whether a key is present, so none is set to nothing. */
function fieldsOf({ role, name, reasoning, calls, callId }: Message) {
  const call = ({ id, name, arguments: text }: NonNullable<typeof calls>[number]) => ({
    id,
    type: "function",
    function: { name, arguments: JSON.parse(text) },
  });
  return {
    role,
    ...(name && { name }),
    ...(reasoning && { reasoning_content: reasoning }),
    ...(calls && { tool_calls: calls.map(call) }),
    ...(callId && { tool_call_id: callId }),
  };
}
