import { randomUUID } from "node:crypto";
import { Template } from "@huggingface/jinja";
import type { LlamaModel, Token } from "node-llama-cpp";
import { ApiError } from "../api-error.ts";

export type Message = { role: "system" | "user" | "assistant"; content: string };

/**
 * Returns a function from messages to prompt tokens, by the model's own chat template. The template sees only a
 * placeholder for each message, so control tokens can come from the template and from nothing that a client wrote.
 */
export function promptEncoder(model: LlamaModel, source: string): (messages: Message[]) => Token[] {
  const template = new Template(source);
  const controls = controlTokens(model);
  const marker = randomUUID();
  const literals = [...controls.keys()].sort((a, b) => b.length - a.length).map(escapeRegExp);
  const boundary = new RegExp(`(${[`${marker}:\\d+:`, ...literals].join("|")})`);
  const { bos, bosString, eosString, shouldPrependBosToken } = model.tokens;

  const render = (messages: Message[]) => {
    try {
      return template.render({
        messages: messages.map(({ role }, index) => ({ role, content: `${marker}:${index}:` })),
        add_generation_prompt: true,
        enable_thinking: false,
        bos_token: bosString ?? "",
        eos_token: eosString ?? "",
      });
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error);
      throw new ApiError(
        400,
        "invalid_value",
        `The model's chat template refuses these messages: ${reason}`,
        "messages",
      );
    }
  };

  return (messages) => {
    const runs: Token[][] = [];
    // Text between two control tokens is tokenized as a whole, as it was in training.
    let text = "";
    let trim = false;
    const tokenizeText = () => model.tokenize(trim ? text.trimStart() : text, false);
    for (const part of render(messages).split(boundary)) {
      const control = controls.get(part);
      if (control === undefined) {
        text += part.startsWith(marker) ? (messages[Number(part.split(":")[1])]?.content ?? "") : part;
      } else {
        runs.push(tokenizeText(), [control]);
        trim = model.getTokenAttributes(control).rstrip;
        text = "";
      }
    }
    const tokens = [...runs, tokenizeText()].flat();
    return shouldPrependBosToken && bos !== null && tokens[0] !== bos ? [bos, ...tokens] : tokens;
  };
}

function controlTokens(model: LlamaModel): Map<string, Token> {
  const controls = new Map<string, Token>();
  for (const token of model.iterateAllTokens()) {
    if (model.getTokenAttributes(token).control) controls.set(model.detokenize([token], true), token);
  }
  controls.delete("");
  return controls;
}

function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
