import * as fc from "fast-check";
import { getLlama } from "node-llama-cpp";
import { afterAll, expect, test } from "vitest";
import { z } from "zod";
import { jsonGrammar } from "./json-grammar.ts";

const llama = await getLlama({ build: "never", gpu: false });
afterAll(() => llama.dispose());

/** Whether llama.cpp's own grammar engine accepts a text under the schema. */
async function matcher(schema: object): Promise<(text: string) => boolean> {
  const grammar = await llama.createGrammar({ grammar: jsonGrammar(schema) });
  return (text) => grammar._testText(text);
}

test.each([
  [{ type: "integer" }, ["0", "-12"], ["1e-2", "1.5", "01", "9007199254740993"]],
  [{ type: ["number", "null"] }, ["null", "-0.5e3"], ['"1"', "1e999"]],
  [{ type: "string", minLength: 1, maxLength: 2 }, ['"ñ"', '"\\n😀"'], ['""', '"abc"', '"\n"', '"\\ud800"']],
  [{ type: "string", maxLength: 2000 }, [`"${"a".repeat(2000)}"`], [`"${"a".repeat(2001)}"`]],
  [{ type: "string", enum: ["a", 1] }, ['"a"'], ["1"]],
  [{ const: null }, ["null"], ["0"]],
  [{ anyOf: [{ type: "integer" }, { enum: ["a"] }] }, ["1", '"a"'], ['"b"', "null"]],
  [
    { type: "array", items: { type: "boolean" }, minItems: 1, maxItems: 2 },
    ["[true, false]"],
    ["[]", "[true,true,true]"],
  ],
  [{ type: "array", maxItems: 1 }, ["[]", '[{"a":[1]}]'], ["[1,2]"]],
  [{ type: "object" }, ["{}", '{"a": {"b":null}}'], ["[]", "{}\n", '{"a":  1}']],
  [{ type: "object", additionalProperties: { type: "integer" } }, ['{"a":1,"b":2}'], ['{"a":"b"}']],
  [{}, ["null", "[1]", '"a"'], [""]],
])("the grammar of %j takes valid JSON and nothing else", async (schema, valid, invalid) => {
  expect([...valid, ...invalid].filter(await matcher(schema))).toEqual(valid);
});

test("an optional property may be left out and a required one may not", async () => {
  const flags = fc.array(fc.record({ required: fc.boolean(), present: fc.boolean() }), { minLength: 1, maxLength: 5 });
  await fc.assert(
    fc.asyncProperty(flags, async (rows) => {
      const fields = rows.map((row, index) => ({ ...row, name: `p${index}` }));
      const properties = Object.fromEntries(fields.map(({ name }) => [name, { type: "integer" }]));
      const required = fields.filter((field) => field.required).map(({ name }) => name);
      const value = Object.fromEntries(fields.filter((field) => field.present).map(({ name }) => [name, 1]));
      const matches = await matcher({ type: "object", properties, required });
      expect(matches(JSON.stringify(value))).toBe(required.every((name) => name in value));
    }),
    { seed: 1 },
  );
});

test("names and choices stay text, whatever grammar syntax they hold", async () => {
  const text = fc.string({ unit: fc.constantFrom(...'"\\\n\0|#[]*ñ😀x ') });
  await fc.assert(
    fc.asyncProperty(text, text, async (name, choice) => {
      const matches = await matcher({ type: "object", properties: { [name]: { enum: [choice] } }, required: [name] });
      expect(matches(JSON.stringify({ [name]: choice }))).toBe(true);
      expect(matches(JSON.stringify({ [name]: `${choice}x` }))).toBe(false);
    }),
    { seed: 1 },
  );
});

test("a plain Zod object's schema is accepted as Zod writes it", async () => {
  const schema = z.toJSONSchema(z.object({ kind: z.enum(["a", "b"]).describe("Which"), count: z.int() }));
  expect((await matcher(schema))('{"kind":"b","count":3}')).toBe(true);
});

test.each([
  ["anyOf", { type: "object", anyOf: [{ type: "string" }] }],
  ["oneOf", { oneOf: [{ type: "string" }] }],
  ["$ref", { $ref: "#" }],
  ["pattern", { type: "string", pattern: "a" }],
  ["format", { type: "string", format: "email" }],
  ["minimum", { type: "integer", minimum: 0 }],
  ["maximum", { type: "number", maximum: 1 }],
  ["maxLength", { type: "string", maxLength: 2001 }],
  ["minItems", { type: "array", minItems: 2, maxItems: 1 }],
  ["enum", { enum: [] }],
  ["required", { type: "object", required: ["a"] }],
])("%s is refused by name and place, not ignored", (keyword, inner) => {
  const compile = () => jsonGrammar({ type: "object", properties: { field: inner } });
  expect(compile).toThrow(`"${keyword}"`);
  expect(compile).toThrow("#/properties/field");
});

test("a very deep schema is refused before it overflows the stack", () => {
  const deep = Array.from({ length: 20_000 }).reduce((items) => ({ type: "array", items }), {});
  expect(() => jsonGrammar(deep)).toThrow("nested too deeply");
});
