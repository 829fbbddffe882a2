import { matches } from "../constraint/match.ts";
import { either, oneOf, type Rule, sequence } from "../constraint/rule.ts";
import type { ObjectShape, Schema, Shape } from "../constraint/shapes.ts";
import { bareText } from "../constraint/text.ts";
import { members, type Notation, SPACED_JSON, spell, ValueRules } from "../constraint/value-rule.ts";

/** A tool that may be called, with the shapes that its arguments may take. */
export type Callable = { name: string; shapes: ObjectShape[] };

/** `arguments` is JSON text. */
export type ToolCall = { name: string; arguments: string };

/** How a family of models writes a tool call. */
export type CallSyntax = {
  /** What every call begins with. */
  opener: string;
  /** The tags that it uses. A call with none cannot be told from prose, so it must open the answer. */
  tags: string[];
  /** What parts two calls, where the model can make several at once. */
  separator?: string;
  /** A call with one string argument, as the chat template writes it. */
  sample(name: string, key: string, value: string): string;
  rule(tool: Callable): Rule;
  /** Reads a text that matches `rule`. */
  parse(text: string, tool: Callable): string;
};

function jsonSyntax(before: string, field: string, after: string): Omit<CallSyntax, "tags"> {
  const head = (name: string) => `${before}{"name": ${JSON.stringify(name)}, "${field}": `;
  return {
    opener: before.trim() || '{"name": "',
    sample: (name, key, value) => `${head(name)}${spell({ [key]: value }, SPACED_JSON)}}${after}`,
    rule: ({ name, shapes }) => sequence(head(name), objectRule(shapes, SPACED_JSON), `}${after}`),
    parse: (text, { name }) => text.slice(head(name).length, -after.length - 1),
  };
}

function objectRule(shapes: ObjectShape[], notation: Notation): Rule {
  const values = new ValueRules(notation);
  return either(...shapes.map((shape) => values.ofShape(shape)));
}

const CALL_TAGS = ["<tool_call>", "</tool_call>"];

/** Qwen2.5, Qwen3, Hermes and their kin. */
const HERMES: CallSyntax = {
  ...jsonSyntax("<tool_call>\n", "arguments", "\n</tool_call>"),
  tags: CALL_TAGS,
  separator: "\n",
};

const LLAMA_3: CallSyntax = { ...jsonSyntax("", "parameters", ""), tags: [] };

/** For a model whose template has no tools, or none that is known here. The prompt then explains it. */
export const PLAIN_JSON: CallSyntax = { ...jsonSyntax("", "arguments", ""), tags: [], separator: "\n" };

const PARAMETER_END = "\n</parameter>";
const isText = (shape: Shape) => shape.kind === "string";

/** A parameter's value is bare if it is a string, and JSON otherwise. The template writes scalars as Python does. */
function parameterRules({ shapes }: Schema): { text: Rule; json: Rule } {
  const listed = shapes.flatMap((shape) => (shape.kind === "values" ? shape.values : []));
  const scalars = listed.filter((value) => typeof value !== "string").map((value) => spell(value, SPACED_JSON));
  const pythonic = [...PYTHON_WORDS].filter(([, json]) => scalars.includes(json)).map(([word]) => word);
  const others = shapes.filter((shape) => !isText(shape) && shape.kind !== "values");
  const values = new ValueRules(SPACED_JSON);
  const words = listed.filter((value) => typeof value === "string").filter((word) => !word.includes(PARAMETER_END));
  return {
    text: either(oneOf(words), ...shapes.filter(isText).map((shape) => bareText(shape, PARAMETER_END))),
    json: either(oneOf([...scalars, ...pythonic]), ...others.map((shape) => values.ofShape(shape))),
  };
}

const PYTHON_WORDS = new Map(Object.entries({ True: "true", False: "false", None: "null" }));

/** Qwen3.5 and Qwen3-Coder. */
const QWEN_XML: CallSyntax = {
  opener: "<tool_call>",
  tags: CALL_TAGS,
  separator: "\n",
  sample: (name, key, value) =>
    `<tool_call>\n<function=${name}>\n<parameter=${key}>\n${value}${PARAMETER_END}\n</function>`,
  rule({ name, shapes }) {
    const notation = { comma: "", key: String, anyKey: (shape: Shape & { kind: "string" }) => bareText(shape, ">") };
    const parameter = (key: Rule | string, schema: Schema) =>
      sequence("<parameter=", key, ">\n", either(...Object.values(parameterRules(schema))), `${PARAMETER_END}\n`);
    const body = either(...shapes.map((shape) => members(shape, notation, parameter)));
    return sequence(`<tool_call>\n<function=${name}>\n`, body, "</function>\n</tool_call>");
  },
  parse(text, { shapes }) {
    const written = [...text.matchAll(/<parameter=(.*?)>\n(.*?)\n<\/parameter>/gs)];
    const readings = shapes.map(({ properties, others }) => {
      const read = ([, key = "", value = ""]: string[]) => {
        const { json } = parameterRules(properties.find(({ name }) => name === key)?.schema ?? others);
        const spelled = matches(json, value) ? (PYTHON_WORDS.get(value) ?? value) : JSON.stringify(value);
        return `${JSON.stringify(key)}: ${spelled}`;
      };
      return `{${written.map(read).join(", ")}}`;
    });
    return (
      readings.find((json) => readings.length === 1 || matches(objectRule(shapes, SPACED_JSON), json)) ??
      readings[0] ??
      "{}"
    );
  },
};

const GEMMA_QUOTE = '<|"|>';
const GEMMA_NOTATION: Notation = {
  comma: ",",
  colon: ":",
  sorted: true,
  string: (text) => GEMMA_QUOTE + text + GEMMA_QUOTE,
  // A key is bare, unless it could then be misread.
  key: (name) => (/^[\p{L}\p{N}_$.-]+$/u.test(name) ? name : GEMMA_QUOTE + name + GEMMA_QUOTE),
  anyString: (shape) => sequence(GEMMA_QUOTE, bareText(shape, GEMMA_QUOTE), GEMMA_QUOTE),
  anyKey: (shape) => GEMMA_NOTATION.anyString(shape),
};

const GEMMA_4: CallSyntax = {
  opener: "<|tool_call>",
  tags: ["<|tool_call>", "<tool_call|>", GEMMA_QUOTE],
  separator: "",
  sample: (name, key, value) => `<|tool_call>call:${name}${spell({ [key]: value }, GEMMA_NOTATION)}<tool_call|>`,
  rule: ({ name, shapes }) => sequence(`<|tool_call>call:${name}`, objectRule(shapes, GEMMA_NOTATION), "<tool_call|>"),
  parse: (text, { name }) =>
    text
      .slice(`<|tool_call>call:${name}`.length, -"<tool_call|>".length)
      .replace(/<\|"\|>(.*?)<\|"\|>|([\p{L}\p{N}_$.-]+)(?=:)/gsu, (_, string, key) => JSON.stringify(string ?? key)),
};

export const NATIVE_SYNTAXES = [HERMES, QWEN_XML, LLAMA_3, GEMMA_4];
