import OpenAI from "openai";
import type { Prompt } from "../chat.ts";
import { toTrouble, wordsOf } from "./trouble.ts";

const FEATURES = [
  "json_schema",
  "json_object",
  "logprobs",
  "max_tokens",
  "temperature",
  "stream_options",
  "stream",
] as const;
type Feature = (typeof FEATURES)[number];

/** A part of OpenAI's protocol that an endpoint refuses, one schema that it refuses, or that its model thinks first. */
export type Quirk = Feature | `schema ${string}` | "thinks";

export type ChatBody = OpenAI.ChatCompletionCreateParams;

/** Thoughts count against the limit on an answer's tokens. */
const THINKING_TOKENS = 1500;

export const tokenLimitOf = ({ maxTokens }: Prompt, quirks: Quirk[]) =>
  maxTokens + (quirks.includes("thinks") && maxTokens > 1 ? THINKING_TOKENS : 0);

/** The request for a prompt, without what the endpoint is known to refuse. */
export function requestFor(model: string, prompt: Prompt, quirks: Quirk[]): ChatBody {
  const takes = (quirk: Quirk) => !quirks.includes(quirk);
  const { example, schema } = prompt;
  const isEnforced = schema && takes("json_schema") && takes(`schema ${schema.name}`);
  const system =
    schema && !isEnforced
      ? `${prompt.system}\n\nAnswer with one JSON object that meets this JSON Schema:\n${JSON.stringify(schema.schema)}`
      : prompt.system;
  const limit = tokenLimitOf(prompt, quirks);
  return {
    model,
    messages: [
      { role: "system", content: system },
      ...(example
        ? ([
            { role: "user", content: example.user },
            { role: "assistant", content: example.assistant },
          ] as const)
        : []),
      { role: "user", content: prompt.user },
    ],
    ...(takes("max_tokens") ? { max_tokens: limit } : { max_completion_tokens: limit }),
    ...(takes("temperature") && { temperature: prompt.temperature ?? 0 }),
    ...(takes("stream") && {
      stream: true,
      ...(takes("stream_options") && { stream_options: { include_usage: true } }),
    }),
    ...(schema && takes("logprobs") && { logprobs: true }),
    ...(schema && takes("json_object") && { response_format: { type: "json_object" } }),
    ...(isEnforced && { response_format: { type: "json_schema", json_schema: { ...schema, strict: true } } }),
  };
}

/** How servers name each feature when they refuse it. */
const NAMES: Record<Feature, RegExp> = {
  json_schema: /schema|response.?format|structured.output|grammar/i,
  json_object: /json.(?:object|mode)|response.?format/i,
  logprobs: /log.?prob/i,
  max_tokens: /max_tokens/i,
  temperature: /temperature/i,
  stream_options: /stream_options|include_usage/i,
  stream: /\bstream(?:ing)?\b/i,
};
const ONE_SCHEMA = /invalid.schema|unsupported_schema|too complex|additionalProperties|anyOf|oneOf/i;
/** Nothing that is left out of a request mends these. */
const PROMPTS_OWN = /context|too (?:long|large|many tokens)|content.(?:filter|policy)|moderation/i;

/** What to leave out of a request that met this error before it is sent again. Empty if that would not help. */
export function quirksShownBy(error: unknown, sent: ChatBody): Quirk[] {
  if (!(error instanceof OpenAI.APIError)) return [];
  const { cause } = toTrouble(error);
  const words = wordsOf(error);
  if ((cause !== "refused" && cause !== "server_error") || error.status === 413 || PROMPTS_OWN.test(words)) return [];

  const format = sent.response_format;
  const thisSchema: Quirk[] = format?.type === "json_schema" ? [`schema ${format.json_schema.name}`] : [];
  const used = FEATURES.filter((feature) => feature in sent || feature === format?.type);
  // An error may go on to repeat the whole request, so the first feature that it names is the one.
  const [named] = used
    .filter((feature) => NAMES[feature].test(words) && (cause === "refused" || feature !== "stream"))
    .sort((a, b) => words.search(NAMES[a]) - words.search(NAMES[b]));
  if (named) return named === "json_schema" && ONE_SCHEMA.test(words) ? thisSchema : [named];
  if (cause !== "refused") return [];
  // It gave no reason: first the features that are least missed.
  const extras = used.filter((feature) => feature === "logprobs" || feature === "stream_options");
  if (extras.length > 0) return extras;
  return format?.type === "json_object" ? ["json_object"] : thisSchema;
}
