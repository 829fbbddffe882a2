import { isDeepStrictEqual } from "node:util";
import type { NumberShape } from "./number.ts";
import { hasScalar, type ObjectShape, type Schema, type Shape } from "./shapes.ts";

/** A tag is seldom deeper, and schemas may be circular. */
const MAX_DEPTH = 3;

/** Whether it is certain that no value satisfies both. */
export function areDisjoint(a: Schema, b: Schema, depth = 0): boolean {
  return a.shapes.every((left) => b.shapes.every((right) => shapesDiffer(left, right, depth)));
}

function shapesDiffer(a: Shape, b: Shape, depth: number): boolean {
  if (a.kind === "values") return !a.values.some((value) => mayHave(b, value));
  if (b.kind === "values") return shapesDiffer(b, a, depth);
  if (a.kind === "object" && b.kind === "object")
    return depth < MAX_DEPTH && (rules(a, b, depth) || rules(b, a, depth));
  if (a.kind === "number" && b.kind === "number") return isBelow(a, b) || isBelow(b, a);
  if (a.kind === "string" && b.kind === "string") return a.maxLength < b.minLength || b.maxLength < a.minLength;
  if (a.kind === "array" && b.kind === "array") return a.max < b.min || b.max < a.min;
  return true;
}

function mayHave(shape: Shape, value: unknown): boolean {
  if (shape.kind === "values") return shape.values.some((listed) => isDeepStrictEqual(listed, value));
  if (shape.kind === "array" || shape.kind === "object") return typeof value === "object" && value !== null;
  return hasScalar(shape, value);
}

/** Whether `a` requires a property with a value that `b` rules out. */
function rules(a: ObjectShape, b: ObjectShape, depth: number): boolean {
  const inB = (name: string) => b.properties.find((property) => property.name === name)?.schema ?? b.others;
  return a.properties.some(({ name, schema, required }) => required && areDisjoint(schema, inB(name), depth + 1));
}

function isBelow(a: NumberShape, b: NumberShape): boolean {
  const floor = Math.max(b.minimum, b.exclusiveMinimum);
  return a.maximum < b.minimum || a.maximum <= b.exclusiveMinimum || a.exclusiveMaximum <= floor;
}
