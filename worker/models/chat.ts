import { z } from "zod";
import { withDeadline } from "../resilience/deadline.ts";
import { type ChatEndpoint, clientFor } from "./endpoints.ts";

/** One request to a chat model. Fixed text goes in `system`, so that the node's prefix cache holds. */
export interface Prompt {
  system: string;
  /** A worked exchange, without which a small model tends to echo its instructions. It is fixed text too. */
  example?: { user: string; assistant: string };
  user: string;
  maxTokens: number;
  /** 0 by default. */
  temperature?: number;
  schema?: { name: string; schema: Record<string, unknown> };
}

export interface Completion {
  text: string;
  /** It ran out of tokens before it finished. */
  cut: boolean;
  model: string;
  fingerprint: string | null;
  /** The probability of the whole answer, where the endpoint reports it. */
  probability: number | null;
  promptTokens: number;
  completionTokens: number;
}

const Choice = z.object({
  message: z.object({ content: z.string().nullish() }),
  finish_reason: z.string().nullish(),
  logprobs: z.object({ content: z.array(z.object({ logprob: z.number() })).nullish() }).nullish(),
});

const Answer = z.object({
  choices: z.tuple([Choice], Choice),
  model: z.string().nullish(),
  system_fingerprint: z.string().nullish(),
  usage: z.object({ prompt_tokens: z.number(), completion_tokens: z.number() }).partial().nullish(),
});

/** Asks once, at temperature 0. */
export async function complete(endpoint: ChatEndpoint, prompt: Prompt, deadline: number): Promise<Completion> {
  const response = await withDeadline(deadline - Date.now(), (signal) =>
    clientFor(endpoint).chat.completions.create(
      {
        model: endpoint.model,
        temperature: prompt.temperature ?? 0,
        max_tokens: prompt.maxTokens,
        messages: [
          { role: "system", content: prompt.system },
          ...(prompt.example
            ? ([
                { role: "user", content: prompt.example.user },
                { role: "assistant", content: prompt.example.assistant },
              ] as const)
            : []),
          { role: "user", content: prompt.user },
        ],
        ...(prompt.schema && {
          logprobs: true,
          response_format: { type: "json_schema", json_schema: { ...prompt.schema, strict: true } },
        }),
      },
      { signal },
    ),
  );
  const { choices, model, system_fingerprint, usage } = Answer.parse(response);
  const [{ message, finish_reason, logprobs }] = choices;
  const tokens = logprobs?.content;
  return {
    text: message.content?.trim() ?? "",
    cut: finish_reason === "length",
    model: model ?? endpoint.model,
    fingerprint: system_fingerprint ?? null,
    probability: tokens?.length ? Math.exp(tokens.reduce((sum, token) => sum + token.logprob, 0)) : null,
    promptTokens: usage?.prompt_tokens ?? 0,
    completionTokens: usage?.completion_tokens ?? 0,
  };
}
