/** One request to a chat model. Fixed text goes in `system`, so that the node's prefix cache holds. */
export interface Prompt {
  system: string;
  /** A worked exchange, without which a small model tends to echo its instructions. It is fixed text too. */
  example?: { user: string; assistant: string };
  user: string;
  maxTokens: number;
  /** 0 by default. */
  temperature?: number;
  /** Not every endpoint enforces it, so the job's reader validates the answer. */
  schema?: { name: string; schema: Record<string, unknown> };
}

export interface Completion {
  /** Without reasoning and, under a schema, without anything round the JSON. */
  text: string;
  /** It ran out of tokens, or was filtered, before it finished. */
  cut: boolean;
  model: string;
  fingerprint: string | null;
  /** Of the choices in a schema answer, where the endpoint reports it. */
  probability: number | null;
  promptTokens: number;
  completionTokens: number;
}

/** A rule of thumb, on the cautious side for prose. */
const CHARACTERS_A_TOKEN = 3.5;

export const estimateTokens = (characters: number) => Math.ceil(characters / CHARACTERS_A_TOKEN);

/** A prompt's size in tokens, as estimated without a tokenizer. */
export const sizeOf = ({ system, example, user }: Prompt) =>
  estimateTokens(system.length + (example?.user.length ?? 0) + (example?.assistant.length ?? 0) + user.length);
