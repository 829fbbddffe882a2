import OpenAI from "openai";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { type PorchProcess, runPorch, spawnPorch } from "./testing/porch.ts";

const CHAT = "HuggingFaceTB/SmolLM2-135M-Instruct";
const EMBEDDING = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2";
const KEY = "a-token-for-tests";

let node: PorchProcess;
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

/** A request that the model cannot finish for thousands of tokens. */
const endless = request("Count the stars.", {
  max_tokens: null,
  ...format({ type: "array", items: { type: "integer" }, minItems: 2000 }),
});
const chatRequests = async () => (await (await fetch(`${url}/health`)).json()).requests.chat;
const untilChatRequests = (count: number) =>
  vi.waitFor(async () => expect(await chatRequests()).toBe(count), { timeout: 15_000 });
const post = (body: string) =>
  fetch(`${url}/v1/chat/completions`, { method: "POST", headers: { authorization: `Bearer ${KEY}` }, body });

beforeAll(async () => {
  const pulled = await runPorch(["models", "pull", `hf:${CHAT}`]);
  expect(pulled.code, pulled.stderr).toBe(0);
  chatPath = pulled.stdout.trim();
  // One thread keeps its speed on a machine that is busy with other tests.
  const flags = ["--port", "0", "--threads", "1", "--model", chatPath, "--embedding-model", `hf:${EMBEDDING}`];
  node = spawnPorch(["node", ...flags], { env: { NODE_API_KEY: KEY } });
  await node.waitFor(/ready at \S+\/v1/);
  url = /ready at (\S+)\/v1/.exec(node.output())?.[1] ?? "";
  client = new OpenAI({ baseURL: `${url}/v1`, apiKey: KEY, maxRetries: 0 });
});

afterAll(async () => {
  node?.child.kill();
  await node?.result;
});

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

describe("a refusal", () => {
  test.each([
    ["tools", { tools: [{ type: "function", function: { name: "f" } }] }],
    ["logit_bias", { logit_bias: { 1: 5 } }],
    ["n:", { n: 2 }],
    ["temperature", { temperature: 9 }],
    ["messages", { messages: [] }],
    ["messages.0.content", { messages: [{ role: "user", content: [{ type: "image_url" }] }] }],
    ["oneOf", format({ oneOf: [{ type: "string" }] })],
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

describe("a long generation", () => {
  test.each([true, false])("holds up no embedding, and ends with its client (stream: %s)", async (stream) => {
    const leave = new AbortController();
    const running = client.chat.completions.create({ ...endless, stream }, { signal: leave.signal }).catch(() => {});
    await untilChatRequests(1);
    expect((await client.embeddings.create({ model: "embedding", input: "Hello" })).data).toHaveLength(1);
    expect(await chatRequests()).toBe(1);
    leave.abort();
    await running;
    await untilChatRequests(0);
  });

  test("lets 32 requests wait, and tells the next when to retry", async () => {
    const clients = Array.from({ length: 33 }, () => new AbortController());
    const queued = clients.map(({ signal }) => client.chat.completions.create(endless, { signal }).catch(() => {}));
    await untilChatRequests(33);
    const refused = await post(JSON.stringify(request("Hi", { stream: true })));
    expect([refused.status, refused.headers.get("retry-after")]).toEqual([429, "1"]);
    for (const leave of clients) leave.abort();
    await Promise.all(queued);
    await untilChatRequests(0);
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

  test("exits cleanly on SIGTERM in mid-generation, having logged no prompt", async () => {
    const stream = await client.chat.completions.create({ ...endless, stream: true });
    await untilChatRequests(1);
    node.child.kill("SIGTERM");
    const { code, stdout, stderr } = await node.result;
    stream.controller.abort();
    expect(code).toBe(0);
    expect(stdout + stderr).not.toMatch(/France|stars|story|Error/);
  });
});
