import * as fc from "fast-check";
import { expect, test } from "vitest";
import { jsonIn } from "./json.ts";
import { probabilityOf } from "./probability.ts";
import { withoutReasoning } from "./reasoning.ts";

const SHAPES: ((thought: string, answer: string) => string)[] = [
  (t, a) => `<think>\n${t}\n</think>\n\n${a}`,
  (t, a) => `${t}</think>${a}`,
  (t, a) => `${a}\n<think>${t}`,
  (t, a) => `<THINKING>${t}<reflection>${t}</reflection>${t}</THINKING><answer>${a}</answer>`,
  (t, a) => `<think>${t}</think>${t}</think>${a}`,
  (t, a) => `[THINK]${t}[/THINK]${a}`,
  (t, a) => `<|channel|>analysis<|message|>${t}<|end|><|start|>assistant<|channel|>final<|message|>${a}<|return|>`,
  (t, a) => `analysis${t}assistantfinal${a}`,
  (t, a) => `<|channel>thought\n${t}<channel|>${a}`,
];

test("reasoning is dropped however it is marked, and the answer is kept whole", async () => {
  const prose = fc.stringMatching(/^[A-Za-zñ0-9{][A-Za-zñ0-9 ,.$#{}"]{0,40}[.?}]$/);
  await fc.assert(
    fc.property(fc.constantFrom(...SHAPES), prose, prose, (shape, thought, answer) => {
      expect(withoutReasoning(shape(thought, answer))).toBe(answer);
      expect(withoutReasoning(answer)).toBe(answer);
    }),
    { seed: 4, numRuns: 300 },
  );
});

test.each(["<think>It has shipped, so", "<|channel|>analysis<|message|>It has shipped<|end|>"])(
  "%j is all reasoning",
  (text) => expect(withoutReasoning(text)).toBe(""),
);

test.each([
  '```json\n{"a": 1}\n```',
  'Here you are: {"a": 1}. Anything else?',
  '<think>Perhaps {"a": 2}?</think>```\n{"a": 1}\n```',
  'For {a}:\n```json\n{"a": 1}\n```',
])("the JSON is found in %j", (text) => expect(jsonIn(text)).toBe('{"a": 1}'));

test("a customer's tag inside a JSON string hides nothing, and JSON in unfinished reasoning is no answer", () => {
  const quoting = JSON.stringify({ note: "</think>{}", approved: false });
  expect(jsonIn(quoting)).toBe(quoting);
  expect(jsonIn('<think>Maybe {"approved": true}')).toBe("");
});

const tokens = (...pairs: [string, number][]) => pairs.map(([token, p]) => ({ token, logprob: Math.log(p) }));
const SCHEMA = { properties: { intent: { enum: ["order", "order_status"] }, why: { type: "string" } } };

test("the probability is that of the choice, and not of the keys, the reasoning or the free text", () => {
  const said = tokens(
    ['<think>"order"', 0.1],
    ['</think>{ "', 0.5],
    ['intent": "', 0.5],
    ["order", 0.9],
    ['",', 0.8],
    [' "why": "', 0.5],
    ["asked", 0.1],
    ['"}', 0.5],
  );
  const json = jsonIn(said.map(({ token }) => token).join(""));
  expect(probabilityOf(json, SCHEMA, said)).toBeCloseTo(0.72);
});

test("tokens that do not spell the answer all count, and none give no probability", () => {
  expect(probabilityOf('{"intent":"order"}', SCHEMA, tokens(["", 0.5], ["", 0.5]))).toBeCloseTo(0.25);
  expect(probabilityOf('{"intent":"order"}', SCHEMA, [])).toBeNull();
});
