import { z } from "zod";
import type { Completion } from "../chat.ts";

export type Said = Pick<Completion, "text" | "cut">;
export type JsonSchema = z.core.JSONSchema.JSONSchema;

const MAX_SCHEMA_DEPTH = 8;

/** A model's answer as a value, or null if it is cut, is not JSON or does not fit. */
export function readJson<T>(schema: z.ZodType<T>, { text, cut }: Said): T | null {
  try {
    return cut ? null : schema.parse(JSON.parse(text));
  } catch {
    return null;
  }
}

export const jsonSchemaOf = (schema: z.ZodType, io: "input" | "output"): JsonSchema =>
  z.toJSONSchema(schema, { io, unrepresentable: "any" });

export const objectOf = (properties: Record<string, JsonSchema>): JsonSchema => ({
  type: "object",
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});

export const asSchema = (schema: unknown): JsonSchema => (typeof schema === "object" && schema ? { ...schema } : {});

/**
 * The schema in the subset that strict endpoints and llama.cpp all take: every property is required, an optional one
 * may be null, and bounds and formats are left to validation. `widen` may change each property and item.
 */
export function portable(schema: JsonSchema, widen = (part: JsonSchema) => part, depth = 0): JsonSchema {
  if (depth > MAX_SCHEMA_DEPTH) return { type: "string" };
  const inner = (part: unknown) => widen(portable(asSchema(part), widen, depth + 1));
  const { type, properties, required = [], items, anyOf = schema.oneOf } = schema;
  const choices = schema.const === undefined ? schema.enum : [schema.const];
  if (anyOf) return { anyOf: anyOf.map((choice) => portable(choice, widen, depth + 1)) };
  if (choices) return { ...(type && { type }), enum: choices };
  if (type === "array") return { type, items: inner(items) };
  if (!properties) return { type: type ?? "string" };
  const entries = Object.entries(properties).map(([name, part]): [string, JsonSchema] => [
    name,
    required.includes(name) ? inner(part) : { anyOf: [inner(part), { type: "null" }] },
  ]);
  return objectOf(Object.fromEntries(entries));
}

/** Undoes `portable` for a value: drops the nulls that stand for optional properties. */
export function withoutBlanks(value: unknown, schema: JsonSchema): unknown {
  const shape = (schema.anyOf ?? schema.oneOf)?.find(({ properties, items }) => properties || items) ?? schema;
  if (Array.isArray(value)) return value.map((item) => withoutBlanks(item, asSchema(shape.items)));
  if (typeof value !== "object" || value === null) return value;
  const kept = Object.entries(value).filter(([name, part]) => part !== null || shape.required?.includes(name));
  return Object.fromEntries(
    kept.map(([name, part]) => [name, withoutBlanks(part, asSchema(shape.properties?.[name]))]),
  );
}

/** A schema as a short type, for a prompt: `{query: string, count?: integer}`. */
export function sketch(schema: JsonSchema, depth = 0): string {
  if (depth > MAX_SCHEMA_DEPTH) return "any";
  const inner = (part: unknown) => sketch(asSchema(part), depth + 1);
  const { type = "any", properties, required = [], items, anyOf = schema.oneOf, format, description } = schema;
  const choices = schema.const === undefined ? schema.enum : [schema.const];
  const fields = Object.entries(properties ?? {}).map(
    ([name, part]) => `${name}${required.includes(name) ? "" : "?"}: ${inner(part)}`,
  );
  const shown =
    anyOf?.map(inner).join(" | ") ??
    choices?.map((choice) => JSON.stringify(choice)).join(" | ") ??
    (type === "array" ? `[${inner(items)}]` : properties ? `{${fields.join(", ")}}` : (format ?? String(type)));
  return description ? `${shown} (${description})` : shown;
}
