import { asSchema, type JsonSchema } from "../../models/jobs/json.ts";

/** What a schema allows at a path. Empty if it allows nothing there. */
export function schemasAt(schema: JsonSchema, path: string[]): JsonSchema[] {
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return choices.flatMap((choice) => schemasAt(choice, path));
  const [key, ...rest] = path;
  const { type, properties, items, additionalProperties } = schema;
  if (key === undefined || type === undefined) return [schema];
  if (type === "array") return /^\d+$/.test(key) ? schemasAt(asSchema(items), rest) : [];
  const part = properties && Object.hasOwn(properties, key) ? properties[key] : additionalProperties;
  return part ? schemasAt(asSchema(part), rest) : [];
}
