import { z } from "zod";

/** A schema that cannot be enforced. `path` is a JSON pointer into it. */
export class UnsupportedSchema extends Error {
  constructor(path: string, problem: string) {
    super(`In the JSON schema at "${path}": ${problem}.`);
  }
}

export const TYPES = ["object", "array", "string", "number", "integer", "boolean", "null"] as const;
export type JsonType = (typeof TYPES)[number];

/** The standard's keywords that assert something and are not enforced. One that no standard has asserts nothing. */
const REFUSED = [
  "if",
  "then",
  "else",
  "contains",
  "minContains",
  "maxContains",
  "dependencies",
  "dependentRequired",
  "dependentSchemas",
  "patternProperties",
  "unevaluatedItems",
  "unevaluatedProperties",
  "contentSchema",
  "$dynamicRef",
  "$recursiveRef",
  "formatMinimum",
  "formatMaximum",
  "formatExclusiveMinimum",
  "formatExclusiveMaximum",
];

const MAX_PATTERN_LENGTH = 2000;

const Count = z.int().min(0).optional();
const Bound = z.number().optional();
const Schemas = z.array(z.unknown()).min(1).optional();
const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const Keywords = z.object({
  $ref: z.string().optional(),
  allOf: Schemas,
  anyOf: Schemas,
  oneOf: Schemas,
  discriminator: z.object({ propertyName: z.string() }).optional().catch(undefined),
  type: z.union([z.enum(TYPES).transform((type) => [type]), z.array(z.enum(TYPES)).min(1)]).optional(),
  nullable: z.boolean().optional(),
  enum: z.array(z.unknown()).optional(),
  const: z.unknown().optional(),
  minLength: Count,
  maxLength: Count,
  pattern: z.string().max(MAX_PATTERN_LENGTH).optional(),
  format: z.string().optional(),
  contentEncoding: z.string().optional(),
  minimum: Bound,
  maximum: Bound,
  // Draft 4 makes these two flags on the bounds above.
  exclusiveMinimum: z.union([z.number(), z.boolean()]).optional(),
  exclusiveMaximum: z.union([z.number(), z.boolean()]).optional(),
  multipleOf: z.number().positive().optional(),
  items: z.unknown().optional(),
  prefixItems: z.array(z.unknown()).optional(),
  additionalItems: z.unknown().optional(),
  minItems: Count,
  maxItems: Count,
  uniqueItems: z.boolean().optional(),
  // Not z.record, which drops a property named __proto__.
  properties: z.custom<Record<string, unknown>>(isObject, "expected an object").optional(),
  required: z.array(z.string()).optional(),
  additionalProperties: z.unknown().optional(),
  propertyNames: z.unknown().optional(),
  minProperties: Count,
  maxProperties: Count,
});

/** The keywords of one schema object, and where it stands. */
export type Keywords = z.infer<typeof Keywords> & { path: string };

/** A schema object or boolean that has not been read yet. */
export type Part = { path: string; value: unknown };

export function partAt(path: string, value: unknown, ...steps: (string | number)[]): Part {
  const escaped = steps.map((step) => `/${String(step).replaceAll("~", "~0").replaceAll("/", "~1")}`);
  return { path: path + escaped.join(""), value };
}

/** Gives undefined for a schema that nothing satisfies. */
export function readKeywords({ path, value }: Part): Keywords | undefined {
  if (typeof value === "boolean") return value ? { path } : undefined;
  if (!isObject(value)) throw new UnsupportedSchema(path, "expected an object or a boolean");
  if (value.not === true || (isObject(value.not) && Object.keys(value.not).length === 0)) return undefined;
  // Pydantic writes a map whose keys have a pattern like this. Only such keys are then written.
  const { patternProperties, ...others } = value;
  const [map, ...more] = isObject(patternProperties) ? Object.entries(patternProperties) : [];
  if (map && more.length === 0 && !("properties" in value)) {
    const propertyNames = { allOf: [{ pattern: map[0] }, value.propertyNames ?? true] };
    return readKeywords({ path, value: { ...others, propertyNames, additionalProperties: map[1] } });
  }
  const rebases = path !== "#" && "$id" in value && JSON.stringify(value).includes('"$ref"');
  const refused = ["not", ...REFUSED, ...(rebases ? ["$id"] : [])].filter((keyword) => keyword in value);
  if (refused.length > 0) {
    throw new UnsupportedSchema(path, refused.map((keyword) => `the keyword "${keyword}" is not supported`).join("; "));
  }
  const parsed = Keywords.safeParse(value);
  if (parsed.success) return { ...parsed.data, path };
  const [{ path: [keyword] = [], message } = { message: "" }] = parsed.error.issues;
  const why = keyword === "type" ? `${JSON.stringify(value.type)} is not among ${TYPES.join(", ")}` : message;
  throw new UnsupportedSchema(path, `"${String(keyword)}" has an unsupported value (${why})`);
}

/** The part of a document that a `$ref` points at. */
export function resolveReference(root: unknown, { $ref = "", path }: Keywords): Part {
  const refuse = (why: string) => new UnsupportedSchema(path, `"$ref" is ${JSON.stringify($ref)}, which ${why}`);
  if ($ref !== "#" && !$ref.startsWith("#/")) throw refuse('is not a pointer into this schema, such as "#/$defs/Name"');

  const steps = safelyDecoded($ref).split("/").slice(1);
  const names = steps.map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
  const child = (node: unknown, name: string) => Object.getOwnPropertyDescriptor(Object(node), name)?.value;
  const value = names.reduce(child, root);
  if (value === undefined) throw refuse("points at nothing");
  return partAt("#", value, ...names);
}

function safelyDecoded(fragment: string): string {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}
