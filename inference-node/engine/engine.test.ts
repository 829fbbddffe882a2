import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as fc from "fast-check";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { engineWith } from "../testing/engine.ts";
import { realTemplate } from "../testing/llama-source.ts";
import { seeded } from "../testing/random.ts";
import { writeRandomModel } from "../testing/random-model.ts";

// llama.cpp itself runs these, on models with random weights. Each byte of text is about one token.

const dir = mkdtempSync(join(tmpdir(), "porch-engine-"));
afterAll(() => rmSync(dir, { recursive: true }));

let made = 0;
const fresh = () => join(dir, String(made++));
async function start(model = {}, settings = {}) {
  const engine = await engineWith(writeRandomModel(fresh(), model), settings);
  onTestFinished(() => engine.close());
  return engine;
}

const prose = (seed, length) => {
  const random = seeded(seed);
  return Array.from({ length }, () => "defghijklm "[Math.floor(11 * random())]).join("");
};
const ask = (system, user, more = {}) => ({
  messages: [
    { role: "system", content: system },
    { role: "user", content: user },
  ],
  max_tokens: 8,
  ignore_eos: true,
  logprobs: true,
  ...more,
});
const format = (schema) => ({ response_format: { type: "json_schema", json_schema: { schema } }, max_tokens: 200 });
const ROUTE = format(
  z.toJSONSchema(
    z.object({ intent: z.enum(["refund", "return", "status"]), urgent: z.boolean(), tier: z.enum(["a", "b"]) }),
  ),
);
const scores = ({ logprobs }) => logprobs.map(({ logprob }) => logprob);

test("whatever is cached, batched, guessed, put aside or cancelled round it, an answer is the same to the last bit", async () => {
  const engine = await start({}, { parallel: 3, prefixes: { dir: join(fresh(), "m"), ramBytes: 1e6 } });
  const request = fc.record({
    system: fc.tuple(fc.nat(2), fc.constantFrom(20, 70, 100, 300)),
    user: fc.tuple(fc.nat(2), fc.constantFrom(5, 40, 90, 150)),
    more: fc.constantFrom({}, ROUTE, { max_tokens: 260 }, { temperature: 1, seed: 4, max_tokens: 30 }),
    cancelAt: fc.option(fc.integer({ min: 1, max: 9 }), { freq: 2 }),
    follows: fc.boolean(),
  });
  const alone = new Map();
  const total = { cachedTokens: 0, acceptedTokens: 0 };
  const same = fc.asyncProperty(fc.array(request, { minLength: 1, maxLength: 6 }), async (requests) => {
    const bodies = requests.map(({ system, user, more }) => ask(prose(...system), prose(...user), more));
    const running = [];
    for (const [index, { cancelAt, follows }] of requests.entries()) {
      const { promise: begun, resolve } = Promise.withResolvers();
      const onDelta = ({ logprobs }, cancel) => (cancelAt && logprobs.length >= cancelAt ? cancel() : resolve());
      running.push(engine.chat(bodies[index], onDelta).finally(resolve));
      if (follows) await begun;
    }
    for (const [index, answer] of (await Promise.all(running)).entries()) {
      const key = JSON.stringify(bodies[index]);
      if (!alone.has(key)) alone.set(key, await engine.chat({ ...bodies[index], cache_prompt: false }));
      const length = answer.finishReason === "cancelled" ? answer.logprobs.length : undefined;
      expect(answer.logprobs).toEqual(alone.get(key).logprobs.slice(0, length));
      for (const name of Object.keys(total)) total[name] += answer[name] ?? 0;
    }
  });
  await fc.assert(same, { seed: 2, numRuns: 45 });
  expect(Math.min(...Object.values(total))).toBeGreaterThan(0);
  expect(engine.warnings).toEqual([]);
});

describe.each(["llama", "gemma2", "lfm2"])("the prefix cache of a %s model", (architecture) => {
  const expectUncachedAnswer = async (engine, body, answer) => {
    const uncached = await engine.chat({ ...body, cache_prompt: false });
    expect([uncached.cachedTokens, uncached.content]).toEqual([0, answer.content]);
    expect(scores(answer)).toEqual(scores(uncached).map((score) => expect.closeTo(score, 1)));
  };

  test("keeps twelve prompts warm that take turns", async () => {
    const engine = await start({ architecture });
    const systems = Array.from({ length: 12 }, (_, seed) => prose(seed, 200));
    for (const system of systems) expect((await engine.chat(ask(system, "one"))).cachedTokens).toBeLessThan(20);
    for (const system of systems) {
      const answer = await engine.chat(ask(system, "two"));
      expect(answer.cachedTokens).toBeGreaterThan(200);
      await expectUncachedAnswer(engine, ask(system, "two"), answer);
    }
  });

  test("computes a new prefix once for a burst, even one inside a user message", async () => {
    const engine = await start({ architecture });
    const bodies = ["1", "2", "3", "4", "5"].map((end) => ask("", prose(1, 600) + end));
    const answers = await Promise.all(bodies.map((body) => engine.chat(body)));
    expect(answers.map(({ cachedTokens }) => cachedTokens > 500)).toEqual([false, true, true, true, true]);
    for (const [index, answer] of answers.entries()) await expectUncachedAnswer(engine, bodies[index], answer);
  });

  test("carries a conversation from turn to turn, with others between", async () => {
    const engine = await start({ architecture });
    const first = ask(prose(1, 100), prose(2, 300));
    await engine.chat(first);
    await engine.chat(ask(prose(3, 100), "elsewhere"));
    const next = {
      ...first,
      messages: [...first.messages, { role: "assistant", content: "yes" }, { role: "user", content: "and?" }],
    };
    const answer = await engine.chat(next);
    expect(answer.cachedTokens).toBeGreaterThan(400);
    await expectUncachedAnswer(engine, next, answer);
  });

  test("survives a restart", async () => {
    const settings = { prefixes: { dir: join(fresh(), "m") } };
    const before = await start({ architecture }, settings);
    for (const user of ["one", "two"]) await before.chat(ask(prose(1, 300), user));
    await before.close();
    const after = await start({ architecture }, settings);
    const answer = await after.chat(ask(prose(1, 300), "six"));
    expect(answer.cachedTokens).toBeGreaterThan(300);
    await expectUncachedAnswer(after, ask(prose(1, 300), "six"), answer);
  });
});

describe("the disk", () => {
  /** The text of each file's tokens, after these requests. */
  async function savedAfter(bodies, prefixes = {}) {
    const folder = join(fresh(), "m");
    const engine = await start({}, { prefixes: { dir: folder, ...prefixes } });
    for (const body of bodies) await engine.chat(body);
    await engine.close();
    const paths = statSync(folder, { throwIfNoEntry: false })
      ? readdirSync(folder).map((name) => join(folder, name))
      : [];
    const textOf = (bytes) =>
      Buffer.from(Array.from({ length: bytes.readUInt32LE(4) }, (_, index) => bytes[16 + 4 * index])).toString();
    return { folder, paths, texts: paths.map((path) => textOf(readFileSync(path))) };
  }
  const [RULES, SECRET] = [prose(1, 200), `SECRET ${prose(2, 200)}`];

  test("gets nothing of a single request", async () => {
    expect((await savedAfter([ask(RULES, SECRET)])).texts).toEqual([]);
  });

  test("gets the instructions, and nothing of a conversation's turns, retries or one edit", async () => {
    const first = ask(RULES, SECRET);
    const turn = (...contents) => ({
      ...first,
      messages: [
        ...first.messages,
        ...contents.flatMap((content) => [
          { role: "assistant", content: "ok" },
          { role: "user", content },
        ]),
      ],
    });
    const { texts, paths } = await savedAfter([
      first,
      first,
      first,
      turn("x"),
      turn("x"),
      turn("x", "y"),
      turn("x", "z"),
      turn("x", "z"),
    ]);
    expect(texts).toEqual([expect.stringMatching(new RegExp(`${RULES}$`))]);
    expect(statSync(paths[0]).mode & 0o077).toBe(0);
  });

  test("gets worked examples once three requests go on from them", async () => {
    const bodies = ["1", "2", "3"].map((end) => ask(RULES, `${prose(3, 200)}${end} SECRET`));
    const { texts } = await savedAfter(bodies);
    expect(texts.filter((text) => text.endsWith(prose(3, 200)))).toHaveLength(1);
    expect(texts.join()).not.toContain("SECRET");
  });

  test("stays within its budget", async () => {
    const { paths } = await savedAfter(
      [1, 2, 3, 4, 5].flatMap((seed) => [ask(prose(seed, 200), "1"), ask(prose(seed, 200), "2")]),
      { diskBytes: 300_000 },
    );
    expect(paths).toHaveLength(2);
  });

  test.each([
    ["cut short", (path) => truncateSync(path, 5000)],
    ["emptied", (path) => truncateSync(path, 0)],
    [
      "changed in one bit",
      (path) =>
        writeFileSync(
          path,
          readFileSync(path).map((byte, index) => (index === 9000 ? byte ^ 1 : byte)),
        ),
    ],
  ])("is passed over where a file is %s", async (_, damage) => {
    const { folder, paths } = await savedAfter([ask(RULES, "one"), ask(RULES, "two")]);
    damage(paths[0]);
    const engine = await start({}, { prefixes: { dir: folder } });
    expect(await engine.chat(ask(RULES, "six"))).toMatchObject({ cachedTokens: 0, completionTokens: 8 });
  });

  test("is done without, with one warning, where it cannot be written", async () => {
    const file = fresh();
    writeFileSync(file, "");
    const engine = await start({}, { prefixes: { dir: join(file, "m") } });
    for (const seed of [1, 1, 2, 2]) await engine.chat(ask(prose(seed, 200), String(made++)));
    expect((await engine.chat(ask(prose(1, 200), "again"))).cachedTokens).toBeGreaterThan(200);
    await engine.close();
    expect(engine.warnings).toEqual([expect.stringContaining("will not survive a restart")]);
  });
});

describe("scheduling", () => {
  const long = (seed) => ask("", prose(seed, 20), { max_tokens: 600 });
  const inOrderOfEnd = async (engine, bodies, whenBegun) => {
    const ended = [];
    const send = (name, body, onDelta?) => engine.chat(body, onDelta).then(() => ended.push(name));
    const { promise: begun, resolve } = Promise.withResolvers();
    const first = Object.entries(bodies).map(([name, body]) => send(name, body, resolve));
    await begun;
    await Promise.all([...first, ...Object.entries(whenBegun).map(([name, body]) => send(name, body))]);
    return ended;
  };

  test("a routing call passes long answers that hold every sequence, and those that wait", async () => {
    const engine = await start({}, { parallel: 2 });
    const ended = await inOrderOfEnd(engine, { a: long(1), b: long(2), c: long(3) }, { route: ask("", "hi", ROUTE) });
    expect(ended).toEqual(["route", "a", "b", "c"]);
  });

  test("a routing call passes a long prompt that also wants a short answer", async () => {
    const engine = await start();
    const ended = [];
    const bodies = { critic: ask(prose(1, 1800), "hi", ROUTE), route: ask(prose(2, 150), "hi", ROUTE) };
    await Promise.all(Object.entries(bodies).map(([name, body]) => engine.chat(body).then(() => ended.push(name))));
    expect(ended).toEqual(["route", "critic"]);
  });

  test("short calls do not starve a long one", async () => {
    const engine = await start({}, { parallel: 1 });
    const shorts = Object.fromEntries(Array.from({ length: 120 }, (_, index) => [index, ask("", `${index}`)]));
    const ended = await inOrderOfEnd(engine, { long: { ...long(1), max_tokens: 260 } }, shorts);
    expect(ended.indexOf("long")).toBeLessThan(100);
  });

  test("a cancelled answer gives up its sequence at once", async () => {
    const engine = await start({}, { parallel: 1 });
    const [cancelled, next] = await Promise.all([engine.chat(long(1), (_, cancel) => cancel()), engine.chat(long(2))]);
    expect([cancelled.logprobs.length, next.completionTokens]).toEqual([1, 600]);
  });

  test.each(["llama", "gemma2", "lfm2"])(
    "every sequence of a %s model can fill its context at the same time",
    async (architecture) => {
      const engine = await start({ architecture }, { parallel: 3, contextSize: 256 });
      const answers = await Promise.all([1, 2, 3, 4].map((seed) => engine.chat(long(seed))));
      expect(answers.map((one) => [one.finishReason, one.promptTokens + one.completionTokens])).toEqual(
        Array(4).fill(["length", 256]),
      );
    },
  );
});

describe("guided decoding", () => {
  test("gives each option one probability, which sum to 1, and fixed text a probability of 1", async () => {
    const engine = await start();
    const { logprobs, content, fixedTokens } = await engine.chat(
      ask("", "hi", { ...format({ enum: ["abc", "x", "y"] }), top_logprobs: 20 }),
    );
    const [choice, ...others] = logprobs.filter(({ logprob }) => logprob < 0);
    expect(logprobs.map(({ token }) => token).join("")).toBe(content);
    expect([others, fixedTokens]).toEqual([[], 2]);
    expect(choice.top_logprobs.map(({ token }) => token).sort()).toEqual(["abc", "x", "y"]);
    expect(choice.top_logprobs.reduce((sum, { logprob }) => sum + Math.exp(logprob), 0)).toBeCloseTo(1, 5);
    expect(choice.top_logprobs[0].token).toBe(choice.token);
  });

  test("writes valid UTF-8 and valid JSON from tokens of single bytes, at any temperature", async () => {
    const engine = await start();
    const Note = z.object({
      text: z.string().min(1).max(6),
      mark: z.enum(["ñ", "ñu", "荷", "🦜"]),
      n: z.number().min(-1).max(1).optional(),
    });
    for (let seed = 0; seed < 40; seed++) {
      const { content, finishReason } = await engine.chat(
        ask("", "hi", { ...format(z.toJSONSchema(Note)), temperature: 2, seed }),
      );
      expect([finishReason, Note.safeParse(JSON.parse(content)).error], content).toEqual(["stop", undefined]);
    }
  });

  test("follows a raw grammar, and refuses a broken one", async () => {
    const engine = await start();
    for (const temperature of [0, 1]) {
      const grammar = 'root ::= ("sí" | "no") " " [0-9]{3}';
      const answer = await engine.chat(ask("", "hi", { grammar, temperature, seed: 1, max_tokens: 50 }));
      expect(answer).toMatchObject({ content: expect.stringMatching(/^(sí|no) \d{3}$/), finishReason: "stop" });
    }
    for (const grammar of ['root ::= "open', 'start ::= "a"', "root ::= missing", 'root ::= root "a"']) {
      await expect(engine.chat(ask("", "hi", { grammar }))).rejects.toMatchObject({ status: 400, param: "grammar" });
    }
  });

  test.each([
    ["a schema", format({ enum: ["yes", "no"] }), /^"(yes|no)"$/],
    ["a grammar", { grammar: 'root ::= "yes" | "no"' }, /^(yes|no)$/],
  ])("lets a thinking model think before %s applies", async (_, guided, pattern) => {
    const engine = await start({ architecture: "lfm2", template: realTemplate("Qwen3.5-4B") });
    const closing = 268;
    const body = ask("", "hi", {
      ...guided,
      max_tokens: 400,
      reasoning_effort: "high",
      temperature: 2,
      seed: 1,
      logit_bias: { [closing]: 5 },
    });
    const answer = await engine.chat(body);
    expect(answer).toMatchObject({ content: expect.stringMatching(pattern), finishReason: "stop" });
    expect(answer.reasoning).toMatch(/^(?!.*<\/think>).+$/s);
  });

  test("lets no stop sequence cut JSON short", async () => {
    const { content } = await (await start()).chat(ask("", "hi", { ...ROUTE, stop: [",", "\n"] }));
    expect(Object.keys(JSON.parse(content))).toEqual(["intent", "urgent", "tier"]);
  });

  test("drops a call that the token limit cuts short", async () => {
    const engine = await start();
    const parameters = { type: "object", properties: { text: { type: "string", minLength: 90 } }, required: ["text"] };
    const tools = [{ type: "function", function: { name: "note", parameters } }];
    const answer = await engine.chat(ask("", "hi", { tools, tool_choice: "required", max_tokens: 60 }));
    expect(answer).toMatchObject({ calls: [], content: "", finishReason: "length", completionTokens: 60 });
  });
});
