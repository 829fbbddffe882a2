import { UnsupportedSchema } from "./keywords.ts";
import { numberRule } from "./number.ts";
import { type ArrayShape, hasScalar, type ObjectShape, type Schema, type Shape } from "./shapes.ts";
import { hasAnyString } from "./text.ts";

const MAX_DISTINCT_VALUES = 500;

/** Why a shape has no value: a rule of its own, or a schema inside it. */
type Obstacle = string | Schema | undefined;

/**
 * Removes from the schemas every shape, optional property and item that could be begun and never finished. Throws
 * if nothing is left of the root.
 */
export function keepWritable(root: Schema, schemas: Schema[]): void {
  const writable = new Set<Schema>();
  for (let before = -1; writable.size > before; ) {
    before = writable.size;
    for (const schema of schemas.toReversed()) {
      if (writable.has(schema)) continue;
      if (schema.shapes.some((shape) => !obstacleTo(shape, schema, writable))) writable.add(schema);
    }
  }
  if (!writable.has(root)) throw explain(root, writable, new Set());

  const kept = schemas.map((schema) => schema.shapes.filter((shape) => !obstacleTo(shape, schema, writable)));
  for (const [index, schema] of schemas.entries()) {
    schema.shapes = kept[index] ?? [];
    for (const shape of schema.shapes) {
      if (shape.kind === "array") shape.max = longestArray(shape, schema, writable);
      if (shape.kind !== "object") continue;
      shape.properties = possibleProperties(shape, writable);
      shape.open &&= writable.has(shape.keys) && writable.has(shape.others);
    }
  }
}

function obstacleTo(shape: Shape, owner: Schema, writable: Set<Schema>): Obstacle {
  switch (shape.kind) {
    case "values":
      return shape.values.length > 0 ? undefined : 'no value of "enum" or "const" satisfies it';
    case "string":
      return hasAnyString(shape) ? undefined : 'no string satisfies "minLength", "maxLength", "pattern" and "format"';
    case "number":
      return numberRule(shape) ? undefined : 'no safe number satisfies "minimum", "maximum" and "multipleOf"';
    case "array": {
      if (shape.min <= longestArray(shape, owner, writable)) return undefined;
      const impossible = [...shape.leading, shape.items].find((item) => !writable.has(item) && item.shapes.length > 0);
      return impossible ?? 'no array satisfies "minItems", "maxItems", "items" and "uniqueItems"';
    }
    case "object":
      return objectObstacle(shape, owner, writable);
  }
}

/** Every value of a schema that has finitely many. */
export function valuesOf({ shapes }: Schema): unknown[] | undefined {
  const lists = shapes.map((shape) => (shape.kind === "values" ? shape.values : undefined));
  if (lists.includes(undefined)) return undefined;
  return [...new Map(lists.flat().map((value) => [JSON.stringify(value), value])).values()];
}

/** Whether a value that repeats an earlier one can always be made longer. */
function isEndless(shape: Shape): boolean {
  if (shape.kind === "string") return shape.maxLength === Infinity && !shape.automaton;
  if (shape.kind !== "number" || !shape.integer || shape.multiples.length > 0) return false;
  const [floor, ceiling] = [
    Math.max(shape.minimum, shape.exclusiveMinimum),
    Math.min(shape.maximum, shape.exclusiveMaximum),
  ];
  return ceiling >= Number.MAX_SAFE_INTEGER && (floor >= 0 || floor <= Number.MIN_SAFE_INTEGER);
}

function longestArray({ leading, items, max, unique }: ArrayShape, owner: Schema, writable: Set<Schema>): number {
  const impossible = [...leading, items].findIndex((item) => !writable.has(item));
  const longest = Math.min(max, impossible < 0 ? Infinity : impossible);
  if (!unique || longest <= 1) return longest;
  const values = leading.length === 0 ? valuesOf(items) : undefined;
  if (values && values.length <= MAX_DISTINCT_VALUES) return Math.min(longest, values.length);
  if (leading.length === 0 && items.shapes.every(isEndless)) return longest;
  const supported = `an "enum" of up to ${MAX_DISTINCT_VALUES}, free strings, and integers with no maximum`;
  throw new UnsupportedSchema(owner.path, `"uniqueItems" is supported only for ${supported}`);
}

function possibleProperties({ properties, keys }: ObjectShape, writable: Set<Schema>) {
  const isKey = (name: string) => keys.shapes.some((shape) => hasScalar(shape, name));
  return properties.filter(({ name, schema }) => writable.has(schema) && isKey(name));
}

function objectObstacle(shape: ObjectShape, owner: Schema, writable: Set<Schema>): Obstacle {
  const possible = possibleProperties(shape, writable);
  const required = shape.properties.filter((property) => property.required);
  const missing = required.find((property) => !possible.includes(property));
  if (missing) {
    const isItself = missing.schema.shapes.length > 0 && !writable.has(missing.schema);
    return isItself ? missing.schema : `"required" names "${missing.name}", which can have no value`;
  }
  const isOpen = shape.open && writable.has(shape.keys) && writable.has(shape.others);
  // A name that is written twice counts once.
  if (isOpen && shape.min > 1)
    throw new UnsupportedSchema(owner.path, '"minProperties" above 1 needs named properties');
  const [fewest, most] = [Math.max(shape.min, required.length), Math.min(shape.max, isOpen ? 1 : possible.length)];
  return fewest <= most ? undefined : 'no object satisfies "minProperties", "maxProperties" and "required"';
}

function explain(schema: Schema, writable: Set<Schema>, seen: Set<Schema>): UnsupportedSchema {
  if (seen.has(schema))
    return new UnsupportedSchema(schema.path, 'its "$ref" requires a value inside itself without end');
  const [shape] = schema.shapes;
  const obstacle = (shape && obstacleTo(shape, schema, writable)) ?? 'no "type" of value satisfies it';
  if (typeof obstacle === "string") return new UnsupportedSchema(schema.path, obstacle);
  return explain(obstacle, writable, seen.add(schema));
}
