import { partAt } from "../agent/rewoo/references.ts";
import { asSchema, type JsonSchema } from "../models/jobs/json.ts";

const MAX_DEPTH = 5;
/** References can make a short schema describe a vast one. */
const MAX_PARTS = 200;
const MAX_CHOICES = 30;
const MAX_CHOICE_CHARACTERS = 80;
const TYPES = ["object", "array", "string", "number", "integer", "boolean", "null"] as const;
const PLAIN_KEY = /^[\p{L}\p{N}_$.@-]{1,64}$/u;

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

const isChoice = (value: unknown): value is string | number | boolean =>
  ["string", "number", "boolean"].includes(typeof value) && String(value).length <= MAX_CHOICE_CHARACTERS;

/**
 * What a planner may see of a server's schema: types, names and choices, with references resolved and each
 * description passed through `describe`. It is never what arguments are checked against.
 */
export function outlineOf(root: unknown, describe: (text: string) => string): JsonSchema {
  let room = MAX_PARTS;

  function shapeOf(schema: JsonSchema, depth: number): JsonSchema {
    const inner = (part: unknown) => outline(part, depth + 1);
    if (typeof schema.$ref === "string") return inner(partAt(root, schema.$ref.split("/").slice(1)));
    const types = listOf(schema.type).map((type) => ({ ...schema, type, description: undefined }));
    const either = [...types, ...listOf(schema.anyOf), ...listOf(schema.oneOf)].slice(0, MAX_CHOICES);
    if (either.length > 0 && (types.length > 0 || !schema.properties)) return { anyOf: either.map(inner) };
    const [only, ...more] = listOf(schema.allOf);
    if (only && more.length === 0 && !schema.type) return inner(only);

    const type = TYPES.find((type) => type === schema.type) ?? (schema.properties ? "object" : undefined);
    const choices = schema.const === undefined ? listOf(schema.enum) : [schema.const];
    if (choices.length > 0 && choices.length <= MAX_CHOICES && choices.every(isChoice))
      return { ...(type && { type }), enum: choices };
    if (type === "array") return { type, items: inner(schema.items) };
    if (type !== "object") return type ? { type } : {};
    if (!schema.properties) return { type, additionalProperties: {} };
    const parts = Object.entries(asSchema(schema.properties)).filter(([key]) => PLAIN_KEY.test(key));
    const kept = parts.slice(0, Math.max(0, room));
    return {
      type,
      properties: Object.fromEntries(kept.map(([key, part]) => [key, inner(part)])),
      required: kept.map(([key]) => key).filter((key) => listOf(schema.required).includes(key)),
    };
  }

  function outline(part: unknown, depth: number): JsonSchema {
    if (depth > MAX_DEPTH || room-- <= 0) return {};
    const schema = asSchema(part);
    const description = depth > 0 && typeof schema.description === "string" && describe(schema.description);
    return { ...shapeOf(schema, depth), ...(description && { description }) };
  }

  return outline(root, 0);
}
