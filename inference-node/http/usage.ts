import type { Completion } from "../engine/protocol.ts";

/** OpenAI's `usage`. The choices of one request have one prompt. */
export function usageOf(choices: Completion[]) {
  const { promptTokens = 0, cachedTokens = 0 } = choices[0] ?? {};
  const sum = (key: "completionTokens" | "reasoningTokens") =>
    choices.reduce((total, choice) => total + choice[key], 0);
  return {
    prompt_tokens: promptTokens,
    completion_tokens: sum("completionTokens"),
    total_tokens: promptTokens + sum("completionTokens"),
    prompt_tokens_details: { cached_tokens: cachedTokens },
    completion_tokens_details: { reasoning_tokens: sum("reasoningTokens") },
  };
}

/** llama-server's `timings`, with the wait for a sequence and the tokens that a schema fixed. */
export function timingsOf(done: Completion) {
  const phase = (name: string, tokens: number, ms: number) => ({
    [`${name}_n`]: tokens,
    [`${name}_ms`]: ms,
    [`${name}_per_token_ms`]: tokens > 0 ? ms / tokens : 0,
    [`${name}_per_second`]: ms > 0 ? (1000 * tokens) / ms : 0,
  });
  return {
    cache_n: done.cachedTokens,
    ...phase("prompt", done.promptTokens - done.cachedTokens, done.promptMs),
    ...phase("predicted", done.completionTokens, done.completionMs),
    draft_n: done.draftedTokens,
    draft_n_accepted: done.acceptedTokens,
    fixed_n: done.fixedTokens,
    queue_ms: done.queueMs,
  };
}
