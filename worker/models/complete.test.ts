import { once } from "node:events";
import { createServer } from "node:http";
import * as fc from "fast-check";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { complete } from "./complete.ts";
import { ping } from "./wire/client.ts";
import { CONNECT_MS, FIRST_TOKEN_MS, IDLE_MS } from "./wire/exchange.ts";
import { Transcript } from "./wire/transcript.ts";
import { readRetryAfter } from "./wire/trouble.ts";

const DRAFT = { system: "Be brief.", user: "Hello", maxTokens: 50 };
const ROUTE = { ...DRAFT, schema: { name: "route", schema: { properties: { intent: { enum: ["a", "b"] } } } } };

const event = (data) => `data: ${JSON.stringify(data)}\r\n\r\n`;
const delta = (content, more = {}) => event({ choices: [{ delta: { content, ...more } }] });
const finish = (reason = "stop") => event({ choices: [{ delta: {}, finish_reason: reason }] });
const whole = (content, finish_reason = "stop") =>
  Response.json({ choices: [{ message: { content }, finish_reason }] });
const refusal = (status, error, headers = {}) => Response.json({ error }, { status, headers });
/** A stream that sends this and then neither ends nor sends more. */
const hanging = (text) => new Response(new ReadableStream({ start: (stream) => stream.enqueue(Buffer.from(text)) }));

function ask({
  prompt = DRAFT,
  kind = "local",
  quirks = [],
  url = "https://model.test/v1",
  ms = 200_000,
  settled = [],
} = {}) {
  const endpoint = { name: "test", url, model: "m", kind, apiKey: "key", headers: {} };
  const meter = { reserve: async () => async (used) => void settled.push(used) };
  return complete({ endpoint, meter, quirks, prompt, deadline: Date.now() + ms });
}

/** Gives the chat requests' bodies. */
function serve(answer, listModels = () => Response.json({ data: [] })) {
  const bodies = [];
  vi.spyOn(globalThis, "fetch").mockImplementation(async (url, init) => {
    if (String(url).endsWith("/models")) return listModels();
    bodies.push(JSON.parse(init.body));
    return answer(bodies.at(-1));
  });
  return bodies;
}

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

describe("reading an answer", () => {
  test("a stream reads the same wherever the network splits it", async () => {
    await fc.assert(
      fc.property(fc.array(fc.string({ unit: "grapheme" })), fc.integer({ min: 1, max: 40 }), (pieces, size) => {
        const wire = `: queued\n\n${pieces.map((piece) => delta(piece)).join("")}${finish()}data: [DONE]`;
        const transcript = new Transcript();
        for (let at = 0; at < wire.length; at += size) transcript.push(wire.slice(at, at + size));
        transcript.end();
        expect(transcript.content).toBe(pieces.join(""));
      }),
      { seed: 7 },
    );
  });

  test("a stream that is cut anywhere before its finish is never an answer", () => {
    const wire = delta("It is ") + delta("not covered.") + finish();
    for (let at = 1; at < wire.trimEnd().length; at++) {
      const transcript = new Transcript();
      transcript.push(wire.slice(0, at));
      expect(() => transcript.end()).toThrow("middle of an answer");
    }
  });

  test("it asks for a stream, drops the reasoning, and counts the usage that follows", async () => {
    const usage = event({ choices: [], usage: { prompt_tokens: 30, completion_tokens: 9 } });
    const bodies = serve(() =>
      hanging(`${delta(null, { reasoning_content: "Hm." })}${delta("Hi.")}${finish()}${usage}data: [DONE]\n`),
    );
    const settled = [];
    expect((await ask({ settled })).completion).toMatchObject({ text: "Hi.", cut: false, promptTokens: 30 });
    expect([bodies[0].stream, settled]).toEqual([true, [39]]);
  });

  test("a plain body will do, and its missing usage is estimated", async () => {
    serve(() => whole("<think>Hm.</think>Hi."));
    const { completion } = await ask();
    expect(completion.text).toBe("Hi.");
    expect(completion.promptTokens * completion.completionTokens).toBeGreaterThan(0);
  });

  test("a model that spends its tokens on thinking is given room for that", async () => {
    serve(({ max_tokens }) => (max_tokens > 500 ? whole("<think>Hm.</think>Hi.") : whole("<think>Hm", "length")));
    expect(await ask()).toMatchObject({ completion: { text: "Hi.", cut: false }, quirks: ["thinks"] });
  });

  test("a remote endpoint sees placeholders, and its answer gets the values back", async () => {
    const bodies = serve(({ messages }) => whole(messages.at(-1).content));
    const prompt = {
      ...DRAFT,
      system: "Write to bo@example.org.",
      user: "I am at ana@example.com or +52 55 1234 5678.",
    };
    expect((await ask({ prompt, kind: "remote" })).completion.text).toBe(prompt.user);
    expect(JSON.stringify(bodies)).not.toMatch(/@|1234/);
    await ask({ prompt });
    expect(bodies[1].messages.at(-1).content).toBe(prompt.user);
  });
});

describe("an endpoint that refuses a feature", () => {
  const hasSchema = (body) => body.response_format?.type === "json_schema";
  test.each([
    [["json_schema"], hasSchema, "This response_format type is unavailable now"],
    [["json_schema", "json_object"], (body) => body.response_format, "Unknown field: response_format"],
    [["schema route"], hasSchema, "Invalid schema for response_format 'route': 'required' is missing"],
    [["logprobs"], (body) => body.logprobs, "`logprobs` is not supported. Input: temperature, max_tokens, json_schema"],
    [["max_tokens"], (body) => body.max_tokens, "'max_tokens' is not supported. Use 'max_completion_tokens'."],
    [["temperature"], (body) => "temperature" in body, "'temperature' does not support 0 with this model."],
    [["stream_options"], (body) => body.stream_options, "Extra inputs are not permitted: stream_options"],
    [["stream"], (body) => body.stream, "Your organization must be verified to stream this model."],
    [["logprobs", "stream_options", "schema route"], hasSchema, "Bad request"],
    [["logprobs", "stream_options", "schema route", "json_object"], (body) => body.response_format, "Bad request"],
  ])("is asked again without %j, and later at once", async (expected, refuses, message) => {
    const bodies = serve((body) => (refuses(body) ? refusal(400, { message }) : whole('```json\n{"intent":"a"}\n```')));
    const { completion, quirks } = await ask({ prompt: ROUTE });
    expect([completion.text, quirks]).toEqual(['{"intent":"a"}', expected]);
    const last = bodies.at(-1);
    expect(hasSchema(last) || last.messages[0].content.includes('"enum":["a","b"]')).toBe(true);
    bodies.length = 0;
    await ask({ prompt: ROUTE, quirks });
    expect(bodies).toEqual([last]);
  });

  test("a refusal that reads like a bad key or a retirement is still only a refusal", async () => {
    serve((body) => {
      if (body.logprobs) return refusal(403, { message: "You are not allowed to request logprobs from this model" });
      return "temperature" in body ? refusal(400, { message: "This model no longer takes temperature" }) : whole("{}");
    });
    expect((await ask({ prompt: ROUTE })).quirks).toEqual(["logprobs", "temperature"]);
  });

  test("one that refuses everything is given up on, and one that refuses the prompt at once", async () => {
    const everything = "json_schema json_object logprobs max_tokens temperature stream_options stream";
    let message = everything;
    const bodies = serve(() => refusal(400, { message }));
    await expect(ask({ prompt: ROUTE })).rejects.toMatchObject({ cause: "refused" });
    [bodies.length, message] = [0, "The maximum context length is 8 tokens. Lower max_tokens."];
    await expect(ask({ prompt: ROUTE })).rejects.toMatchObject({ cause: "refused" });
    expect(bodies).toHaveLength(1);
  });
});

describe("trouble has a cause", () => {
  const login = { Location: "https://team.cloudflareaccess.com/cdn-cgi/access/login/node" };
  test.each([
    ["tunnel_down", () => new Response("<html>Error 1033</html>", { status: 530 })],
    ["access_login", () => new Response(null, { status: 302, headers: login })],
    ["garbled", () => new Response("<html>Welcome</html>")],
    ["garbled", () => Response.json({ hello: "world" })],
    ["bad_key", () => refusal(401, { message: "Bad key" })],
    ["quota", () => refusal(429, { code: "insufficient_quota", message: "Check your plan" })],
    ["quota", () => new Response(event({ error: { code: 402, message: "Top up" } }))],
    ["busy", () => refusal(429, { message: "Rate limit reached. Upgrade at https://example.com/billing" })],
    ["refused", () => refusal(400, { message: "Cannot process: 'my daily credit card billing quota'" })],
    ["busy", () => refusal(429, { message: "Slow down" })],
    ["retired", () => refusal(404, { message: "The model `m` does not exist" })],
    ["retired", () => refusal(400, { code: "model_decommissioned", message: "Gone" })],
    ["server_error", () => new Response(delta("It is") + event({ error: { message: "Out of memory" } }))],
    ["broken_off", () => new Response(delta("It is"))],
    ["unreachable", () => Promise.reject(new TypeError("fetch failed"))],
  ])("%s", async (cause, answer) => {
    serve(answer);
    await expect(ask()).rejects.toMatchObject({ cause });
  });

  test.each([404, 405, 501])("a server that answers %i for its list of models has none", async (status) => {
    serve(whole, () => new Response("<html>No</html>", { status }));
    expect(await ping({ url: "https://model.test/v1" })).toEqual({ trouble: null, models: [] });
  });

  test("Retry-After is read in seconds or as a date, and is bounded", () => {
    const now = Date.parse("2026-03-01T10:00:00Z");
    const headers = [
      "7",
      "Sun, 01 Mar 2026 10:01:00 GMT",
      "Sun, 01 Mar 2026 09:00:00 GMT",
      "9999999999",
      "-5",
      "soon",
      null,
    ];
    expect(headers.map((header) => readRetryAfter(header, now) - now)).toEqual([
      7000,
      60_000,
      0,
      86_400_000,
      NaN,
      NaN,
      NaN,
    ]);
  });
});

describe("time", () => {
  const never = () => new Promise(() => {});
  test.each([
    ["no_connection", CONNECT_MS + 3000, never, never],
    ["silent", FIRST_TOKEN_MS, never, undefined],
    ["silent", FIRST_TOKEN_MS, () => hanging(`: queued\n\n${delta("")}`), undefined],
    ["stalled", IDLE_MS, () => hanging(delta("It is")), undefined],
  ])("an endpoint is %s after %d ms, and no sooner", async (cause, ms, answer, listModels) => {
    vi.useFakeTimers();
    serve(answer, listModels);
    let ended;
    ask().catch((error) => (ended = error.cause));
    await vi.advanceTimersByTimeAsync(ms - 1);
    expect(ended).toBeUndefined();
    await vi.advanceTimersByTimeAsync(1);
    expect(ended).toBe(cause);
  });

  test("at the deadline the server sees its connection close", async () => {
    const server = createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    onTestFinished(() => void server.close());
    const timeouts = vi.spyOn(globalThis, "setTimeout");
    const late = ask({ url: `http://127.0.0.1:${server.address().port}/v1`, ms: 80_000 }).catch(({ cause }) => cause);
    const [, response] = await once(server, "request");
    const closed = once(response, "close");
    const [reachDeadline] = timeouts.mock.calls.find(([, ms]) => ms > 70_000 && ms <= 80_000);
    reachDeadline();
    await closed;
    expect(await late).toBe("late");
  });
});
