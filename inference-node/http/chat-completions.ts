import { randomUUID } from "node:crypto";
import type { Context } from "hono";
import { streamSSE } from "hono/streaming";
import type { Completion } from "../engine/chat-model.ts";
import type { Engine } from "../engine/engine.ts";
import { readBody } from "./body.ts";
import { ChatBody, toChatRequest } from "./chat-body.ts";
import { toApiError } from "./failure.ts";
import { pick } from "./served.ts";

/** `POST /v1/chat/completions`. */
export async function chatCompletions(c: Context, engine: Engine): Promise<Response> {
  const body = await readBody(c.req.raw, ChatBody);
  const { name, fingerprint, model } = pick("chat", engine.chat, body.model);
  const generate = await model.accept(toChatRequest(body));
  const { signal } = c.req.raw;
  const envelope = {
    id: `chatcmpl-${randomUUID()}`,
    created: Math.floor(Date.now() / 1000),
    model: name,
    system_fingerprint: fingerprint,
  };

  if (!body.stream) {
    const completion = await generate(signal);
    const message = { role: "assistant", content: completion.text, refusal: null };
    const choices = [{ index: 0, message, logprobs: null, finish_reason: completion.finishReason }];
    return c.json({ ...envelope, object: "chat.completion", choices, usage: usageOf(completion) });
  }

  return streamSSE(c, async (stream) => {
    const includeUsage = body.stream_options?.include_usage;
    // Writes are queued, not awaited, so that a client that reads slowly cannot hold the model.
    let written = Promise.resolve();
    const send = (data: string) => {
      written = written.then(() => stream.writeSSE({ data }));
    };
    const sendChunk = (choices: object[], usage: object | null = null) =>
      send(JSON.stringify({ ...envelope, object: "chat.completion.chunk", choices, ...(includeUsage && { usage }) }));
    const sendDelta = (delta: object, finishReason: string | null = null) =>
      sendChunk([{ index: 0, delta, logprobs: null, finish_reason: finishReason }]);

    try {
      sendDelta({ role: "assistant", content: "" });
      const completion = await generate(signal, (content) => sendDelta({ content }));
      sendDelta({}, completion.finishReason);
      if (includeUsage) sendChunk([], usageOf(completion));
      send("[DONE]");
    } catch (error) {
      send(JSON.stringify(toApiError(error, c.req.raw)));
    }
    await written;
  });
}

function usageOf({ promptTokens, completionTokens, cachedTokens }: Completion) {
  return {
    prompt_tokens: promptTokens,
    completion_tokens: completionTokens,
    total_tokens: promptTokens + completionTokens,
    prompt_tokens_details: { cached_tokens: cachedTokens },
  };
}
