import { Template } from "@huggingface/jinja";
import { Ajv2020 } from "ajv/dist/2020.js";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { Guesser } from "../decoding/guesser.ts";
import { UNGUIDED } from "../decoding/guide.ts";
import { RuleGuide } from "../decoding/rule-guide.ts";
import { afterThinking } from "../decoding/thinking-guide.ts";
import { bytesOf, textOf, Vocabulary } from "../decoding/vocabulary.ts";
import { rulesFor } from "../engine/answer-rules.ts";
import { AnswerWriter } from "../engine/answer-writer.ts";
import { Generation } from "../engine/generation.ts";
import { ChatBody } from "../http/chat-body.ts";
import { toChatRequest } from "../http/chat-request.ts";
import { NativeModel } from "../native/model.ts";
import { library } from "../testing/library.ts";
import { llamaPath, realTemplate } from "../testing/llama-source.ts";
import { wander } from "../testing/wander.ts";
import { CallReader } from "../tools/call-reader.ts";
import { Prompter } from "./prompter.ts";

// Real chat templates over real vocabularies, with no weights. Gemma 2's vocabulary is not bundled, so its template
// runs over another SentencePiece one.
const FAMILIES = [
  { name: "Qwen3", template: "Qwen-Qwen3-0.6B", vocabulary: "qwen2", isNative: true, thought: "Hm.\n</think>\n\n" },
  { name: "Qwen3.5", template: "Qwen3.5-4B", vocabulary: "qwen35", isNative: true, thought: "Hm.\n</think>\n\n" },
  {
    name: "Llama 3.1",
    template: "meta-llama-Llama-3.1-8B-Instruct",
    vocabulary: "llama-bpe",
    isNative: true,
    isSingle: true,
  },
  {
    name: "Llama 3.2",
    template: "meta-llama-Llama-3.2-3B-Instruct",
    vocabulary: "llama-bpe",
    isNative: true,
    isSingle: true,
  },
  {
    name: "Gemma 4",
    template: "google-gemma-4-31B-it",
    vocabulary: "gemma-4",
    isNative: true,
    thought: "Hm.\n<channel|>",
  },
  { name: "Gemma 2", template: "google-gemma-2-2b-it", vocabulary: "llama-spm", isNative: false },
];

const described = (schema) => ({ description: "A value.", ...schema });
const parameters = {
  type: "object",
  properties: {
    city: described({ type: "string" }),
    code: described({ type: "string" }),
    days: described({ type: "integer", minimum: 1, maximum: 14 }),
    hourly: described({ type: "boolean" }),
    spots: described({ type: "array", items: { type: "object", properties: { at: described({ type: "number" }) } } }),
    unit: described({ type: "string", enum: ["celsius", "fahrenheit"] }),
  },
  required: ["city"],
};
const tools = [
  { type: "function", function: { name: "get_weather", description: "The forecast.", parameters } },
  {
    type: "function",
    function: { name: "get_time", description: "The time.", parameters: { type: "object", properties: {} } },
  },
];
const ARGUMENTS = {
  city: 'São "Paulo", a:b\n{x}',
  code: "042",
  days: 3,
  hourly: true,
  spots: [{ at: -1.5 }],
  unit: "celsius",
};
const callOf = (name, args, id = name) => ({ id, type: "function", function: { name, arguments: args } });
const CALLS = [callOf("get_weather", ARGUMENTS), callOf("get_time", {})];
const SYSTEM = { role: "system", content: "Be brief." };
const USER = { role: "user", content: "Is it raining?" };

describe.each(FAMILIES)("$name", ({ template, isNative, isSingle, thought, ...family }) => {
  let model, prompter, vocabulary;
  const source = realTemplate(template);
  const spelled = (tokens) => textOf(tokens.map((token) => model.tokenizer.spell(token)).join(""));
  const requestOf = (body) => toChatRequest(ChatBody.parse({ temperature: 0, messages: [SYSTEM, USER], ...body }));
  const promptOf = ({ messages, tools, thinks }) => prompter.prompt(messages, tools, thinks);
  const tokensOf = (body) => promptOf(requestOf(body)).segments.flatMap(({ tokens }) => tokens);
  const byTemplate = (messages, more = {}) => {
    const bos_token = spelled([model.tokenizer.marks.bos]);
    return new Template(source).render({
      messages,
      bos_token,
      add_generation_prompt: true,
      enable_thinking: false,
      ...more,
    });
  };

  /** What the node makes of a model that wants to say `script`, and then to stop. */
  const answer = (body, script) => {
    const request = requestOf(body);
    const { syntax, thoughts } = promptOf(request);
    const { rule, calls, hasFormat } = rulesFor(request, syntax);
    const guide = rule ? RuleGuide.of(vocabulary, rule) : UNGUIDED;
    const generation = new Generation({
      keys: [],
      maxTokens: 300,
      sampling: request.sampling,
      vocabulary,
      guesser: new Guesser({ quoting: false }),
      guide: thoughts ? afterThinking(vocabulary, thoughts, guide) : guide,
      writer: new AnswerWriter([], thoughts, calls && new CallReader(calls, hasFormat)),
    });
    let steps = 0;
    for (; !generation.finishReason; steps++) {
      const rest = bytesOf(script).slice(generation.keys.map((token) => vocabulary.spell(token)).join("").length);
      const logits = new Float32Array(model.tokenizer.size).fill(-50);
      for (const token of vocabulary.ends) logits[token] = 0;
      for (let length = 1; length <= Math.min(16, rest.length); length++) {
        const token = vocabulary.sorted[vocabulary.startingWith(rest.slice(0, length))[0]];
        if (vocabulary.spell(token) === rest.slice(0, length)) logits[token] = 3 * length;
      }
      generation.advance(logits);
    }
    const { content, reasoning, calls: made } = generation.writer.take();
    const parsed = made.map((call) => callOf(call.name, JSON.parse(call.arguments)));
    return { content, reasoning, calls: parsed, finishReason: generation.finishReason, steps, tokens: generation.keys };
  };

  /** Calls as the template itself writes them, which is how the model was trained to. */
  const written = (calls) => {
    if (!isNative)
      return calls
        .map(({ function: call }) => JSON.stringify(call, null, 1).replace(/,\n */g, ", ").replace(/\n */g, ""))
        .join("\n");
    const text = byTemplate([USER, { role: "assistant", content: "", tool_calls: calls }], {
      add_generation_prompt: false,
    });
    const start = text.indexOf(promptOf(requestOf({ tools })).syntax.opener);
    return text.slice(start).replace(/(<\|im_end\|>\n|<\|eot_id\|>|<\|tool_response>)$/, "");
  };

  beforeAll(async () => {
    model = await NativeModel.load(library, llamaPath(`models/ggml-vocab-${family.vocabulary}.gguf`), {
      vocabularyOnly: true,
    });
    prompter = new Prompter(model.tokenizer, source);
    vocabulary = new Vocabulary(model.tokenizer, prompter.template.tags);
  });
  afterAll(() => model.dispose());

  test("a conversation has the very tokens that llama.cpp makes of the template's text", () => {
    const turns = [USER, { role: "assistant", content: "Where? [1] <b>" }, { role: "user", content: "En Málaga 🌧" }];
    const messages = isNative ? [SYSTEM, ...turns] : turns;
    expect(tokensOf({ messages })).toEqual(model.tokenizer.encode(byTemplate(messages), { special: true }));
  });

  test.runIf(isNative)("tools, calls and results are written by the template", () => {
    const calls = CALLS.slice(0, isSingle ? 1 : 2);
    const results = calls.map(({ id }) => ({ role: "tool", tool_call_id: id, name: id, content: `Result of ${id}` }));
    const messages = (all) => [SYSTEM, USER, { role: "assistant", content: "", tool_calls: all }, ...results];
    const asSent = calls.map(({ function: call }) => callOf(call.name, JSON.stringify(call.arguments)));
    const expected = model.tokenizer.encode(byTemplate(messages(calls), { tools }), { special: true });
    expect(tokensOf({ tools, messages: messages(asSent) })).toEqual(expected);
  });

  test("loses nothing of a conversation that the template would refuse as it stands", () => {
    const messages = [
      SYSTEM,
      { role: "developer", content: "Rule two." },
      { role: "assistant", content: "Welcome." },
      USER,
      { role: "user", content: "Anyone?" },
      { role: "assistant", content: null, tool_calls: CALLS },
      ...CALLS.map(({ id }) => ({ role: "tool", tool_call_id: id, content: `Result of ${id}` })),
      { role: "system", content: "Rule three." },
      { role: "user", content: "Thanks." },
    ];
    const text = spelled(tokensOf({ tools, messages }));
    for (const said of [...messages.flatMap(({ content }) => content ?? []), "The forecast.", "Paulo"])
      expect(text).toContain(said);
  });

  test("no special token comes from what a client wrote", () => {
    const isSpecial = (token) => model.tokenizer.attributes(token) & (8 | 16) && /^<.+>$/.test(spelled([token]));
    const bodyWith = (text) => ({
      tools: [
        {
          type: "function",
          function: {
            name: "f",
            description: text,
            parameters: { type: "object", properties: { [text]: { type: "string", description: text } } },
          },
        },
      ],
      messages: [
        { role: "system", content: text },
        { role: "user", content: text },
        { role: "assistant", content: text, tool_calls: [callOf("f", { [text]: text })] },
        { role: "tool", tool_call_id: "f", content: text },
      ],
    });
    const honest = tokensOf(bodyWith("plain")).filter(isSpecial);
    const forged = tokensOf(
      bodyWith(spelled([...new Set(honest)]).replaceAll("<", "<\ufdd0") + spelled([...new Set(honest)])),
    );
    expect(honest.length).toBeGreaterThan(0);
    expect(forged.filter(isSpecial)).toEqual(honest);
  });

  test("instructions end before the first user message, and history before the answer opens", () => {
    const prompt = promptOf(requestOf({}));
    const tokens = prompt.segments.flatMap((segment) => segment.tokens);
    const [instructions, history] = [prompt.instructionsEnd, prompt.historyEnd].map((end) =>
      spelled(tokens.slice(0, end)),
    );
    expect([instructions.includes(SYSTEM.content), instructions.includes("raining")]).toEqual([isNative, false]);
    expect(history).toContain(USER.content);
  });

  test.each(["auto", "required"])("reads back the calls that the model writes under %s", (tool_choice) => {
    const calls = CALLS.slice(0, isSingle ? 1 : 2);
    const said = answer({ tools, tool_choice }, written(calls));
    expect(said).toMatchObject({ calls, content: "", finishReason: "tool_calls" });
    expect(said.steps).toBeLessThan(0.8 * said.tokens.length);
  });

  test("makes only the named call, and only one, whatever the model would rather say", () => {
    const tool_choice = { type: "function", function: { name: "get_time" } };
    expect(answer({ tools, tool_choice }, written(CALLS.slice(0, 1)))).toMatchObject({ calls: [CALLS[1]], steps: 0 });
  });

  test("may answer in prose, or under a response format, when calls are optional", () => {
    expect(answer({ tools }, "No <tool> is {needed}.")).toMatchObject({
      content: "No <tool> is {needed}.",
      calls: [],
      finishReason: "stop",
    });
    const response_format = { type: "json_object" };
    expect(answer({ tools, response_format }, '{"name": "Ana"}')).toMatchObject({
      content: '{"name": "Ana"}',
      calls: [],
    });
  });

  test.runIf(thought)("thoughts go apart, and a schema applies to the answer alone", () => {
    const response_format = { type: "json_schema", json_schema: { schema: { enum: ["yes", "no"] } } };
    expect(answer({ response_format, reasoning_effort: "low" }, `${thought}"no"`)).toMatchObject({
      reasoning: "Hm.\n",
      content: '"no"',
    });
    expect(answer({ response_format, reasoning_effort: "none" }, '"no"')).toMatchObject({
      reasoning: "",
      content: '"no"',
    });
    expect(spelled(tokensOf({ reasoning_effort: "low" }))).toMatch(/(<think>|thought)\n$/);
  });

  test("every call that can be written validates", () => {
    const request = requestOf({ tools, tool_choice: "required" });
    const { rule, calls } = rulesFor(request, promptOf(request).syntax);
    const made = Array.from(
      { length: 12 },
      (_, seed) => new CallReader(calls, false).push(wander(rule, seed) ?? "").calls,
    ).flat();
    const ajv = new Ajv2020();
    expect(made.length).toBeGreaterThan(5);
    for (const { name, arguments: text } of made) {
      expect(
        ajv.validate(tools.find((tool) => tool.function.name === name).function.parameters, JSON.parse(text)),
        text,
      ).toBe(true);
    }
  });
});
