import OpenAI from "openai";
import { z } from "zod";
import { ModelTrouble } from "./trouble.ts";

const MAX_BODY_CHARACTERS = 4_000_000;

const Part = z.object({ type: z.string(), text: z.string().optional() });

const Said = z.object({
  content: z.union([z.string(), z.array(Part)]).nullish(),
  reasoning_content: z.string().nullish().catch(null),
  reasoning: z.string().nullish().catch(null),
});

const Token = z.object({ token: z.string().catch(""), logprob: z.number() });
export type Token = z.infer<typeof Token>;

const Count = z.number().min(0).nullish().catch(null);

const Usage = z.object({
  prompt_tokens: Count,
  completion_tokens: Count,
  prompt_tokens_details: z.object({ cached_tokens: Count }).nullish().catch(null),
  completion_tokens_details: z.object({ reasoning_tokens: Count }).nullish().catch(null),
});

/** A whole answer, or one chunk of a stream. */
const Piece = z.object({
  choices: z
    .array(
      z.object({
        message: Said.nullish(),
        delta: Said.nullish(),
        finish_reason: z.string().nullish(),
        logprobs: z
          .object({ content: z.array(Token).nullish() })
          .nullish()
          .catch(null),
      }),
    )
    .nullish(),
  model: z.string().nullish(),
  system_fingerprint: z.string().nullish(),
  usage: Usage.nullish().catch(null),
  error: z
    .union([z.string().transform((message) => ({ message })), z.looseObject({ code: z.unknown().optional() })])
    .nullish(),
});

/** What an endpoint has sent so far, as server-sent events or as one JSON body, whichever its headers claim. */
export class Transcript {
  content = "";
  /** Of reasoning that came apart from the content. */
  thoughtCharacters = 0;
  finishReason: string | null = null;
  model: string | null = null;
  fingerprint: string | null = null;
  usage: z.infer<typeof Usage> | null = null;
  readonly tokens: Token[] = [];
  /** The server has said that nothing follows. */
  isDone = false;
  /** Null until the first byte that is not a space. */
  isStream: boolean | null = null;
  #unread = "";
  #size = 0;

  get characters(): number {
    return this.content.length + this.thoughtCharacters;
  }

  push(text: string): void {
    this.#size += text.length;
    this.#unread += text;
    if (this.isStream === null && this.#unread.trim()) {
      const first = this.#unread.trimStart()[0];
      if (first === "<") throw new ModelTrouble("garbled");
      this.isStream = first !== "{";
    }
    if (this.#size > MAX_BODY_CHARACTERS) throw new ModelTrouble("garbled");
    if (!this.isStream || !/[\r\n]/.test(text)) return;
    const lines = this.#unread.split(/[\r\n]/);
    this.#unread = lines.pop() ?? "";
    for (const line of lines) this.#readLine(line);
  }

  /** Throws unless the answer is whole. A stream that merely stops may have lost a "not". */
  end(): void {
    try {
      if (this.isStream) this.#readLine(this.#unread);
      else this.isDone = this.#add(JSON.parse(this.#unread));
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      if (!this.finishReason) throw new ModelTrouble("broken_off");
    }
    if (!this.isDone && !this.finishReason) throw new ModelTrouble(this.isStream ? "broken_off" : "garbled");
  }

  #readLine(line: string): void {
    const data = line.startsWith("data:") ? line.slice("data:".length).trim() : "";
    if (data === "[DONE]") this.isDone = true;
    else if (data && !this.isDone) this.#add(JSON.parse(data));
  }

  /** Whether the piece held a choice. */
  #add(json: unknown): boolean {
    const { choices, model, system_fingerprint, usage, error } = Piece.parse(json);
    if (error) {
      // The status was sent before the server knew, so some put the real one in the code.
      const status = z.object({ code: z.int().min(400).max(599) }).safeParse(error).data?.code ?? 500;
      throw OpenAI.APIError.generate(status, { error }, undefined, new Headers());
    }
    this.model = model || this.model;
    this.fingerprint = system_fingerprint || this.fingerprint;
    this.usage = usage ?? this.usage;
    const choice = choices?.[0];
    if (!choice) return false;
    const { content, reasoning_content, reasoning } = choice.delta ?? choice.message ?? {};
    for (const part of typeof content === "string" ? [{ type: "text", text: content }] : (content ?? [])) {
      if (part.type === "text") this.content += part.text ?? "";
      else this.thoughtCharacters += 1;
    }
    this.thoughtCharacters += (reasoning_content ?? reasoning ?? "").length;
    for (const token of choice.logprobs?.content ?? []) this.tokens.push(token);
    this.finishReason = choice.finish_reason || this.finishReason;
    return true;
  }
}
