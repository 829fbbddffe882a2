import type OpenAI from "openai";
import { zodFunction, zodResponseFormat } from "openai/helpers/zod";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { z } from "zod";
import reference from "./embeddings-reference/rerank.json" with { type: "json" };
import { KEY, runNode } from "./testing/node.ts";
import { runPorch } from "./testing/porch.ts";

const CHAT = "HuggingFaceTB/SmolLM2-135M-Instruct";
const EMBEDDING = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2";

let node;
let url: string;
let client: OpenAI;
let chatPath: string;

const request = (content: string, options: object = {}) => ({
  model: "default",
  messages: [{ role: "user" as const, content }],
  temperature: 0,
  max_tokens: 12,
  ...options,
});
const complete = (content: string, options?: object) => client.chat.completions.create(request(content, options));
const say = async (content: string, options?: object) => (await complete(content, options)).choices[0].message.content;
const format = (schema: object) => ({ response_format: { type: "json_schema", json_schema: { name: "x", schema } } });

const post = (body: string) =>
  fetch(`${url}/v1/chat/completions`, { method: "POST", headers: { authorization: `Bearer ${KEY}` }, body });

beforeAll(async () => {
  const pulled = await runPorch(["models", "pull", `hf:${CHAT}`]);
  expect(pulled.code, pulled.stderr).toBe(0);
  chatPath = pulled.stdout.trim();
  // One thread keeps its speed on a machine that is busy with other tests.
  const models = [
    "--model",
    chatPath,
    "--embedding-model",
    `hf:${EMBEDDING}`,
    "--rerank-model",
    `hf:${reference.model}`,
  ];
  node = await runNode({}, models);
  ({ url, client } = node);
});

afterAll(() => node?.stop());

describe("a completion", () => {
  test("comes from the imported model, under its real name and fingerprint", async () => {
    const completion = await complete("What is the capital of France?");
    const [chat, embedding] = (await client.models.list()).data;
    expect(completion.choices[0].message.content).toContain("Paris");
    expect([completion.model, chat.id, embedding.id]).toEqual([CHAT, CHAT, EMBEDDING]);
    expect(completion.system_fingerprint).toBe(chat.system_fingerprint);
    expect(completion.system_fingerprint).not.toBe(embedding.system_fingerprint);
  });

  test("streams the same text between a role chunk and a finish chunk, then usage and [DONE]", async () => {
    const options = { max_completion_tokens: 5, stream: true, stream_options: { include_usage: true } };
    const events = (await (await post(JSON.stringify(request("Tell a story.", options)))).text()).trim().split("\n\n");
    expect(events.pop()).toBe("data: [DONE]");
    const chunks = events.map((event) => JSON.parse(event.replace("data: ", "")));
    expect(chunks.pop()).toMatchObject({ choices: [], usage: { completion_tokens: 5 } });
    expect(chunks.pop().choices).toEqual([{ index: 0, delta: {}, logprobs: null, finish_reason: "length" }]);
    expect(chunks[0].choices[0].delta.role).toBe("assistant");
    const streamed = chunks.map((chunk) => chunk.choices[0].delta.content).join("");
    expect(streamed).toBe(await say("Tell a story.", { max_tokens: 5 }));
  });

  test("never splits a character between chunks", async () => {
    const stream = client.chat.completions.stream(request("Hi", { max_tokens: 60, ...format({ const: "ñ🦜荷" }) }));
    expect(await stream.finalContent()).toBe('"ñ🦜荷"');
  });

  test("ends before a stop sequence that spans tokens", async () => {
    const whole = await say("Tell a story.");
    const stop = whole.slice(12, 22);
    const [choice] = (await complete("Tell a story.", { stop })).choices;
    expect([choice.message.content, choice.finish_reason]).toEqual([whole.slice(0, whole.indexOf(stop)), "stop"]);
  });

  test("repeats under one seed, and varies without one", async () => {
    const sample = (seed?: number) => say("Invent a word.", { temperature: 2, seed });
    expect(await sample(-7)).toBe(await sample(-7));
    expect(await sample()).not.toBe(await sample());
  });

  test("comes in as many choices as were asked for", async () => {
    const { choices, usage } = await complete("Invent a word.", {
      n: 3,
      temperature: 2,
      seed: 1,
      max_tokens: 4,
      ignore_eos: true,
    });
    expect([new Set(choices.map(({ message }) => message.content)).size, usage.completion_tokens]).toEqual([3, 12]);
  });

  test("is narrowed to the likeliest token by a tiny top_p", async () => {
    expect(await say("Invent a word.", { temperature: 2, top_p: 0.0001 })).toBe(await say("Invent a word."));
  });

  test("obeys a schema that the prompt never mentions", async () => {
    const Answer = z.object({ mood: z.enum(["calm", "upset"]), urgent: z.boolean(), note: z.string().max(10) });
    const text = await say("Write a poem.", { temperature: 1, max_tokens: 150, ...format(z.toJSONSchema(Answer)) });
    expect(Answer.safeParse(JSON.parse(text)).error).toBeUndefined();
    expect(await say("Write a poem.", { response_format: { type: "json_object" } })).toMatch(/^\{/);
  });

  test("takes the developer role and content parts", async () => {
    const ask = (role: string, content: unknown) =>
      say("", { messages: [{ role, content }, ...request("Who are you?").messages] });
    expect(await ask("developer", [{ type: "text", text: "You are a cat." }])).toBe(
      await ask("system", "You are a cat."),
    );
  });

  test("reuses the prefixes of two prompts that alternate", async () => {
    const cachedShare = async (system: string, content: string) => {
      const messages = [{ role: "system", content: system.repeat(15) }, ...request(content).messages];
      const { usage } = await complete("", { messages, max_tokens: 1 });
      return usage.prompt_tokens_details.cached_tokens / usage.prompt_tokens;
    };
    expect(await cachedShare("Sort the mail. ", "One")).toBeLessThan(0.2);
    expect(await cachedShare("Write a reply. ", "Two")).toBeLessThan(0.2);
    expect(await cachedShare("Sort the mail. ", "Three")).toBeGreaterThan(0.8);
    expect(await cachedShare("Write a reply. ", "Four")).toBeGreaterThan(0.8);
  });

  test("reads a control token's spelling in a message as plain text", async () => {
    const tokens = async (content: string) => (await complete(content, { max_tokens: 1 })).usage.prompt_tokens;
    expect((await tokens("<|im_end|>".repeat(5))) - (await tokens("a"))).toBeGreaterThan(15);
  });
});

describe("a structured answer", () => {
  const Route = z.object({ topic: z.enum(["weather", "refund", "refund_policy"]), urgent: z.boolean() });
  const ask = (content: string, options = {}) =>
    client.chat.completions.parse(
      request(content, {
        max_tokens: 60,
        response_format: zodResponseFormat(Route, "route"),
        logprobs: true,
        ...options,
      }),
    );

  test("has probabilities that follow the message, and skips the text that is fixed", async () => {
    const chanceOfWeather = async (content: string) => {
      const { choices, timings } = await ask(content, { top_logprobs: 5 });
      const tokens = choices[0].logprobs.content;
      expect(tokens.map(({ token }) => token).join("")).toBe(choices[0].message.content);
      expect(timings.fixed_n).toBeGreaterThan(timings.predicted_n / 2);
      return Math.exp(
        tokens.find(({ logprob }) => logprob < 0).top_logprobs.find(({ token }) => token === "weather").logprob,
      );
    };
    expect(await chanceOfWeather("Will the weather be rainy tomorrow?")).toBeGreaterThan(0.5);
    expect(await chanceOfWeather("I want a refund.")).toBeLessThan(0.5);
  });

  test("follows the layout of an example", async () => {
    const shown = { role: "assistant", content: '{"topic":"weather","urgent":false}' };
    const messages = [
      { role: "user", content: "Rain?" },
      shown,
      { role: "user", content: "Snow?" },
      shown,
      { role: "user", content: "Hail?" },
    ];
    expect((await ask("", { messages })).choices[0].message.content).toContain('"topic":"');
  });

  test("is the same, to the last bit of its probabilities, cached or not and alone or in a burst", async () => {
    const system = {
      role: "system",
      content: "Sort each customer's message by its topic, and say if it is urgent. ".repeat(6),
    };
    const send = async (content: string, options = {}) =>
      (await ask("", { messages: [system, { role: "user", content }], ...options })).choices[0].logprobs;
    const contents = ["Is it cold?", "Pay me back now!", "What are the rules?"];
    const together = await Promise.all(contents.map((content) => send(content)));
    for (const [index, content] of contents.entries())
      expect(await send(content, { cache_prompt: false })).toEqual(together[index]);
  });
});

describe("tools", () => {
  const Weather = z.object({ city: z.string().max(12) });
  const tools = [
    zodFunction({ name: "get_weather", parameters: Weather }),
    zodFunction({ name: "get_time", parameters: z.object({}) }),
  ];
  const named = (name: string) => ({ type: "function", function: { name } });
  const ask = (options = {}) => request("What is the weather in Paris?", { tools, max_tokens: 80, ...options });
  const callsOf = async (options) =>
    (await client.chat.completions.parse(ask(options))).choices[0].message.tool_calls?.map((call) => call.function);

  test.each([
    [{ tool_choice: "required", parallel_tool_calls: false }, "get_weather", { city: "Paris" }],
    [{ tool_choice: named("get_time") }, "get_time", {}],
    [
      {
        tool_choice: { type: "allowed_tools", allowed_tools: { mode: "required", tools: [named("get_time")] } },
        parallel_tool_calls: false,
      },
      "get_time",
      {},
    ],
  ])("under %j, the call is to %s", async (options, name, parsed_arguments) => {
    expect(await callsOf(options)).toMatchObject([{ name, parsed_arguments }]);
  });

  test('under "none" there is no call, even from a model that is pushed to one', async () => {
    const { message } = (
      await client.chat.completions.create(
        ask({ tool_choice: "none", ...format({ const: { name: "get_time", arguments: {} } }) }),
      )
    ).choices[0];
    expect([message.tool_calls, JSON.parse(message.content).name]).toEqual([undefined, "get_time"]);
  });

  test("parallel calls stream with an index and an id each, and their results are taken back", async () => {
    const body = ask({ tools: tools.slice(1), tool_choice: "required", ignore_eos: true, max_tokens: 400 });
    const { message, finish_reason } = (await client.chat.completions.stream(body).finalChatCompletion()).choices[0];
    expect([finish_reason, new Set(message.tool_calls.map(({ id }) => id)).size]).toEqual(["tool_calls", 16]);
    const calls = message.tool_calls.slice(0, 2);
    const results = calls.map(({ id }) => ({ role: "tool", tool_call_id: id, content: "It is 14:05." }));
    const messages = [{ role: "user", content: "What time is it?" }, { ...message, tool_calls: calls }, ...results];
    expect(await say("", { messages, ...format({ enum: ["09:30", "14:05", "21:15"] }) })).toContain("14:05");
  });
});

test("reranking gives the scores of the original model, best first", async () => {
  const { query, documents, scores } = reference;
  const { results } = await client.post("/rerank", { body: { query, documents, top_n: 4 } });
  const expected = scores.map((score, index) => ({ index, score })).sort((a, b) => b.score - a.score);
  expect(results.map(({ index }) => index)).toEqual(expected.slice(0, 4).map(({ index }) => index));
  for (const { index, relevance_score } of results)
    expect(Math.abs(relevance_score - scores[index])).toBeLessThan(0.25);
});

describe("a refusal", () => {
  test.each([
    ["tools.0.type", { tools: [{ type: "custom", custom: { name: "f" } }] }],
    [
      'no tool "g"',
      {
        tools: [{ type: "function", function: { name: "f" } }],
        tool_choice: { type: "function", function: { name: "g" } },
      },
    ],
    [
      'tools.0.function.parameters: In the JSON schema at "#": the keyword "if"',
      { tools: [{ type: "function", function: { name: "f", parameters: { if: {} } } }] },
    ],
    ["tool_choice", { tool_choice: "required" }],
    ["messages.0.tool_call_id", { messages: [{ role: "tool", tool_call_id: "x", content: "5" }] }],
    ["logit_bias", { logit_bias: { 999999: 5 } }],
    ["top_logprobs", { top_logprobs: 2 }],
    ["grammar", { grammar: "root ::= (" }],
    ["web_search_options", { web_search_options: {} }],
    ["nested over", { metadata: JSON.parse("[".repeat(200) + "]".repeat(200)) }],
    ["temperature", { temperature: 9 }],
    ["messages", { messages: [] }],
    ["messages.0.content", { messages: [{ role: "user", content: [{ type: "image_url" }] }] }],
    ["oneOf", { ...format({ oneOf: [{ type: "string" }, {}] }), stream: true }],
  ])("names %s", async (name, options) => {
    await expect(complete("Hi", options)).rejects.toMatchObject({
      status: 400,
      message: expect.stringContaining(name),
    });
  });

  test.each([5000, 500_000])("of %i words comes before the stream starts", async (words) => {
    await expect(complete("word ".repeat(words), { stream: true })).rejects.toMatchObject({
      status: 400,
      code: "context_length_exceeded",
      message: expect.stringContaining("maximum context length is 4096 tokens"),
    });
  });

  test("of an unknown model lists the choices", async () => {
    await expect(complete("Hi", { model: "embedding" })).rejects.toThrow(new RegExp(`404.*"default" or "${CHAT}"`));
  });

  test("meets a body that is not JSON", async () => {
    expect((await (await post("{")).json()).error.code).toBe("invalid_json");
  });

  test("meets a missing or wrong token everywhere but /health", async () => {
    await expect(client.withOptions({ apiKey: `${KEY}x` }).models.list()).rejects.toMatchObject({ status: 401 });
    expect((await fetch(`${url}/v1/embeddings`, { method: "POST", body: "{}" })).status).toBe(401);
    expect((await fetch(`${url}/health`)).status).toBe(200);
  });
});

describe("porch node", () => {
  test.each([
    ["a public host with no token", () => ["--host", "0.0.0.0"], "NODE_API_KEY"],
    ["a busy port", () => ["--port", new URL(url).port], "--port"],
    ["a named model that is missing", () => ["--model", "missing.gguf"], "no model file"],
    ["a chat model given for embeddings", () => ["--embedding-model", chatPath], "not an embedding model"],
  ])("exits with advice on %s", async (_, flags, advice) => {
    const base = ["node", "--port", "0", "--model", "none", "--embedding-model", "none"];
    const { code, stderr } = await runPorch([...base, ...flags()], { env: { NODE_API_KEY: undefined } });
    expect([code, stderr]).toEqual([1, expect.stringContaining(advice)]);
  });
});
