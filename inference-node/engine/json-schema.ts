import { z } from "zod";
import { ApiError } from "../api-error.ts";

const TYPES = ["object", "array", "string", "number", "integer", "boolean", "null"] as const;
export type JsonType = (typeof TYPES)[number];

/** The part of JSON Schema that decoding enforces. */
export type JsonSchema = {
  types: readonly JsonType[];
  /** From `anyOf`, which then stands alone. */
  alternatives?: JsonSchema[];
  /** From `enum` or `const`. */
  choices?: unknown[];
  minLength: number;
  maxLength?: number;
  items?: JsonSchema;
  minItems: number;
  maxItems?: number;
  properties: { name: string; schema: JsonSchema; required: boolean }[];
  /** From `additionalProperties`; undefined allows any value. */
  others?: JsonSchema | false;
};

const MAX_DEPTH = 32;
const MAX_PROPERTIES = 200;
const MAX_SCHEMA_CHARS = 100_000;
/** llama.cpp treats a larger repetition count as no limit at all. */
const MAX_REPEAT = 2000;
/** The grammar's integers stay inside this, so the bounds that Zod puts on every integer hold by themselves. */
const INTEGER_RANGE = 1e15;
const ANNOTATIONS = new Set(
  "$schema $id $comment title description default examples deprecated readOnly writeOnly".split(" "),
);

const Count = z.int().min(0).max(MAX_REPEAT);
const Choice = z.union([z.string(), z.number(), z.boolean(), z.null()]);
const Keywords = z.strictObject({
  type: z.union([z.enum(TYPES).transform((type) => [type]), z.array(z.enum(TYPES)).min(1)]).optional(),
  enum: z.array(Choice).optional(),
  const: Choice.optional(),
  minLength: Count.default(0),
  maxLength: Count.optional(),
  minimum: z.number().optional(),
  maximum: z.number().optional(),
  items: z.unknown().optional(),
  minItems: Count.default(0),
  maxItems: Count.optional(),
  properties: z.record(z.string(), z.unknown()).default({}),
  required: z.array(z.string()).default([]),
  additionalProperties: z.unknown().optional(),
  anyOf: z.array(z.unknown()).min(1).max(MAX_PROPERTIES).optional(),
});
type Keywords = z.infer<typeof Keywords>;

function refusal(path: string[], problem: string): ApiError {
  const message = `In the JSON schema at "#${path.map((part) => `/${part}`).join("")}": ${problem}.`;
  return new ApiError(400, "unsupported_schema", message, "response_format");
}

/** Reads a client's schema. Any keyword that would not be enforced is refused by name. */
export function parseSchema(input: unknown): JsonSchema {
  const schema = parseNode(input, []);
  if (JSON.stringify(schema).length > MAX_SCHEMA_CHARS) throw refusal([], "it is too large");
  return schema;
}

function parseNode(input: unknown, path: string[]): JsonSchema {
  if (path.length > 2 * MAX_DEPTH) throw refusal(path, "it is nested too deeply");
  const keywords = readKeywords(input === true ? {} : input, path);
  const { type: types = TYPES, minLength, maxLength, minItems, maxItems, required } = keywords;
  if (minLength > (maxLength ?? minLength)) throw refusal(path, '"minLength" is above "maxLength"');
  if (minItems > (maxItems ?? minItems)) throw refusal(path, '"minItems" is above "maxItems"');

  const choices = readChoices(keywords, path);
  const wholeNumbers = !types.includes("number");
  if (keywords.minimum !== undefined && !(wholeNumbers && !choices && keywords.minimum <= -INTEGER_RANGE)) {
    throw refusal(path, 'the keyword "minimum" is not supported');
  }
  if (keywords.maximum !== undefined && !(wholeNumbers && !choices && keywords.maximum >= INTEGER_RANGE)) {
    throw refusal(path, 'the keyword "maximum" is not supported');
  }

  const names = Object.keys(keywords.properties);
  if (names.length > MAX_PROPERTIES) throw refusal(path, `it has over ${MAX_PROPERTIES} "properties"`);
  const undeclared = required.find((name) => !names.includes(name));
  if (undeclared !== undefined) throw refusal(path, `"required" names "${undeclared}", which "properties" lacks`);
  const properties = names.map((name) => ({
    name,
    schema: parseNode(keywords.properties[name], [...path, "properties", name]),
    required: required.includes(name),
  }));

  const child = (keyword: "items" | "additionalProperties") =>
    keywords[keyword] === undefined ? undefined : parseNode(keywords[keyword], [...path, keyword]);
  const others = keywords.additionalProperties === false ? false : child("additionalProperties");
  const alternatives = keywords.anyOf?.map((choice, index) => parseNode(choice, [...path, "anyOf", String(index)]));
  return {
    ...(alternatives && { alternatives }),
    types,
    choices,
    minLength,
    maxLength,
    items: child("items"),
    minItems,
    maxItems,
    properties,
    others,
  };
}

function readKeywords(input: unknown, path: string[]): Keywords {
  if (typeof input !== "object" || input === null || Array.isArray(input)) throw refusal(path, "expected an object");
  const given = Object.entries(input).filter(([key]) => !ANNOTATIONS.has(key));
  if ("anyOf" in input && given.length > 1) throw refusal(path, '"anyOf" is supported only with no keyword beside it');
  const parsed = Keywords.safeParse(Object.fromEntries(given));
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map((issue) =>
    issue.code === "unrecognized_keys"
      ? issue.keys.map((key) => `the keyword "${key}" is not supported`).join("; ")
      : `"${issue.path.join("/")}" has an unsupported value (${issue.message})`,
  );
  throw refusal(path, problems.join("; "));
}

/** The values of `enum` and `const` that the node's other keywords allow. */
function readChoices(keywords: Keywords, path: string[]): unknown[] | undefined {
  const { type = TYPES, const: only, minLength, maxLength = Infinity } = keywords;
  const listed = keywords.enum ?? (only === undefined ? undefined : [only]);
  const allowed = (value: z.infer<typeof Choice>) => {
    if (only !== undefined && value !== only) return false;
    if (typeof value === "number") return type.includes("number") || (type.includes("integer") && value % 1 === 0);
    if (typeof value !== "string") return type.includes(value === null ? "null" : "boolean");
    return type.includes("string") && [...value].length >= minLength && [...value].length <= maxLength;
  };
  const choices = listed?.filter(allowed);
  if (choices?.length === 0) throw refusal(path, 'no value of "enum" or "const" satisfies it');
  return choices;
}
