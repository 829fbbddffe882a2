import { isDeepStrictEqual } from "node:util";
import { Recent } from "../recent.ts";
import { Automaton } from "./automaton.ts";
import { formatPattern, UNRESTRICTED_FORMATS } from "./formats.ts";
import { type JsonType, type Keywords, type Part, partAt, TYPES, UnsupportedSchema } from "./keywords.ts";
import { hasNumber, type NumberShape } from "./number.ts";
import { UnsupportedPattern } from "./regex.ts";
import { hasAnyString, hasString, type StringShape } from "./text.ts";

/** A value of one of these shapes. Schemas may refer to each other in a circle. */
export type Schema = { path: string; shapes: Shape[] };

export type Property = { name: string; schema: Schema; required: boolean };

export type ArrayShape = {
  kind: "array";
  leading: Schema[];
  items: Schema;
  min: number;
  max: number;
  unique: boolean;
};

export type ObjectShape = {
  kind: "object";
  properties: Property[];
  /** The names and values of other members. */
  keys: Schema;
  others: Schema;
  /** Whether other members are written. They are not where the schema names some, or is silent beside `properties`. */
  open: boolean;
  min: number;
  max: number;
};

export type Shape = { kind: "values"; values: unknown[] } | StringShape | NumberShape | ArrayShape | ObjectShape;

/** Gives the schema that is all of these parts at once. */
type SchemaOf = (parts: Part[]) => Schema;

const MAX_PROPERTIES = 500;

/** Without `type`, the keywords show which type was meant. */
const HINTS: [JsonType, (keyof Keywords)[]][] = [
  ["object", ["properties", "required", "additionalProperties", "propertyNames", "minProperties", "maxProperties"]],
  ["array", ["items", "prefixItems", "minItems", "maxItems", "uniqueItems"]],
  ["string", ["minLength", "maxLength", "pattern", "format"]],
  ["number", ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"]],
];

const given = <Key extends keyof Keywords>(all: Keywords[], key: Key) =>
  all.flatMap((keywords) => (keywords[key] === undefined ? [] : [keywords[key]]));
const highest = (values: unknown[], floor: number) => Math.max(floor, ...values.filter((v) => typeof v === "number"));
const lowest = (values: unknown[]) => Math.min(...values.filter((value) => typeof value === "number"));

/** The shapes of the values that satisfy all of these keywords. */
export function shapesOf(all: Keywords[], schemaOf: SchemaOf): Shape[] {
  const allows = ({ type, nullable }: Keywords, name: JsonType) =>
    !type || type.includes(name) || (name === "integer" && type.includes("number")) || (name === "null" && nullable);
  const allowed = TYPES.filter((type) => all.every((keywords) => allows(keywords, type)));
  const types = allowed.includes("number") ? allowed.filter((type) => type !== "integer") : allowed;
  const hinted = HINTS.filter(([, keys]) => keys.some((key) => given(all, key).length > 0)).map(([type]) => type);
  const shapeOf = (type: JsonType, rules = all): Shape => {
    if (type === "object") return objectShape(all, schemaOf);
    if (type === "array") return arrayShape(all, schemaOf);
    if (type === "string") return stringShape(rules);
    if (type === "number" || type === "integer") return numberShape(rules, type === "integer");
    return { kind: "values", values: type === "null" ? [null] : [true, false] };
  };

  const [listed, ...alsoListed] = [...given(all, "enum"), ...given(all, "const").map((value) => [value])];
  if (!listed)
    return (given(all, "type").length === 0 && hinted.length > 0 ? hinted : types).map((type) => shapeOf(type));

  // The patterns for formats are narrower than their standards, so a value that the author listed is trusted.
  const formatless = all.map(({ format, contentEncoding, ...rules }) => rules);
  const scalars = types
    .filter((type) => type !== "object" && type !== "array")
    .map((type) => shapeOf(type, formatless));
  const fits = (value: unknown) => {
    if (typeof value !== "object" || value === null) return scalars.some((shape) => hasScalar(shape, value));
    const type = Array.isArray(value) ? "array" : "object";
    if (!hinted.includes(type)) return types.includes(type);
    throw new UnsupportedSchema(all[0]?.path ?? "#", `"enum" or "const" holds an ${type} and has rules beside it`);
  };
  const isInAll = (value: unknown) => alsoListed.every((list) => list.some((item) => isDeepStrictEqual(item, value)));
  return [{ kind: "values", values: listed.filter((value) => isInAll(value) && fits(value)) }];
}

export function hasScalar(shape: Shape, value: unknown): boolean {
  if (shape.kind === "string") return typeof value === "string" && hasString(shape, value);
  if (shape.kind === "number") return typeof value === "number" && hasNumber(shape, value);
  return shape.kind === "values" && shape.values.includes(value);
}

/** The few patterns that most schemas use, such as a date's, are costly to compile. */
const automata = new Recent<Automaton>(64);

function stringShape(all: Keywords[]): StringShape {
  const patterns = given(all, "pattern");
  const formats = all.flatMap(({ contentEncoding, format = contentEncoding, path }) => {
    const pattern = format === undefined ? undefined : formatPattern(format);
    // Zod names formats of its own, and gives the pattern that defines each.
    if (format === undefined || pattern || UNRESTRICTED_FORMATS.has(format) || patterns.length > 0)
      return pattern ?? [];
    throw new UnsupportedSchema(
      path,
      `the "${format === contentEncoding ? "contentEncoding" : "format"}" ${JSON.stringify(format)} is not supported; give a "pattern" too`,
    );
  });
  const lengths = { minLength: highest(given(all, "minLength"), 0), maxLength: lowest(given(all, "maxLength")) };
  if (patterns.length + formats.length === 0) return { kind: "string", ...lengths };
  try {
    const every = [...patterns, ...formats];
    const automaton = automata.get(JSON.stringify(every), () => new Automaton(every));
    const shape = { kind: "string", ...lengths, automaton } as const;
    // Builds the table for "minLength" here, where a refusal can name its place.
    hasAnyString(shape);
    return shape;
  } catch (error) {
    if (!(error instanceof UnsupportedPattern || error instanceof RangeError)) throw error;
    const place = all.find(({ pattern }) => pattern !== undefined) ?? all.find(({ format }) => format !== undefined);
    const problem = error.name === "RangeError" ? "is too complex" : error.message;
    throw new UnsupportedSchema(place?.path ?? "#", `the "${patterns.length > 0 ? "pattern" : "format"}" ${problem}`);
  }
}

function numberShape(all: Keywords[], integer: boolean): NumberShape {
  const ranges = all.flatMap(({ format, path }) => {
    const [, unsigned, bits] = /^(u?)int(8|16|32|64|128|)$/.exec(format ?? "") ?? [];
    const count = 2 ** Number(bits || 64);
    if (unsigned !== undefined)
      return unsigned ? { low: 0, high: count - 1 } : { low: -count / 2, high: count / 2 - 1 };
    if (format === undefined || ["float", "double"].includes(format) || formatPattern(format)) return [];
    throw new UnsupportedSchema(path, `the "format" ${JSON.stringify(format)} is not supported for a number`);
  });
  const above = all.map(({ exclusiveMinimum: bound, minimum }) => (bound === true ? minimum : bound));
  const below = all.map(({ exclusiveMaximum: bound, maximum }) => (bound === true ? maximum : bound));
  return {
    kind: "number",
    integer: integer || ranges.length > 0,
    minimum: highest([...given(all, "minimum"), ...ranges.map(({ low }) => low)], -Infinity),
    maximum: lowest([...given(all, "maximum"), ...ranges.map(({ high }) => high)]),
    exclusiveMinimum: highest(above, -Infinity),
    exclusiveMaximum: lowest(below),
    multiples: given(all, "multipleOf"),
  };
}

function arrayShape(all: Keywords[], schemaOf: SchemaOf): ArrayShape {
  const tuples = all.map(({ path, items, prefixItems = [], additionalItems }) => {
    // Before draft 2020-12, a tuple is an array under "items".
    const [key, leading, restKey, rest] = Array.isArray(items)
      ? ["items", items, "additionalItems", additionalItems]
      : ["prefixItems", prefixItems, "items", items];
    const others = rest === undefined ? [] : [partAt(path, rest, restKey)];
    const at = (index: number) => (index < leading.length ? [partAt(path, leading[index], key, index)] : others);
    return { length: leading.length, at };
  });
  const itemAt = (index: number) => schemaOf(tuples.flatMap(({ at }) => at(index)));
  const length = Math.max(0, ...tuples.map((tuple) => tuple.length));
  return {
    kind: "array",
    leading: Array.from({ length }, (_, index) => itemAt(index)),
    items: itemAt(length),
    min: highest(given(all, "minItems"), 0),
    max: lowest(given(all, "maxItems")),
    unique: given(all, "uniqueItems").includes(true),
  };
}

function objectShape(all: Keywords[], schemaOf: SchemaOf): ObjectShape {
  const under = (key: "additionalProperties" | "propertyNames") => (keywords: Keywords) =>
    keywords[key] === undefined ? [] : [partAt(keywords.path, keywords[key], key)];
  const others = under("additionalProperties");
  const memberParts = (name: string) =>
    all.flatMap((keywords) => {
      const { path, properties = {} } = keywords;
      return Object.hasOwn(properties, name) ? [partAt(path, properties[name], "properties", name)] : others(keywords);
    });
  const required = new Set(given(all, "required").flat());
  const names = [...new Set([...given(all, "properties").flatMap(Object.keys), ...required])];
  if (names.length > MAX_PROPERTIES) {
    throw new UnsupportedSchema(all[0]?.path ?? "#", `it has over ${MAX_PROPERTIES} "properties"`);
  }
  const min = highest(given(all, "minProperties"), 0);
  const isMap = given(all, "properties").length === 0 || all.flatMap(others).length > 0 || min > 0;
  return {
    kind: "object",
    properties: names.map((name) => ({ name, schema: schemaOf(memberParts(name)), required: required.has(name) })),
    keys: schemaOf([{ path: "a key", value: { type: "string" } }, ...all.flatMap(under("propertyNames"))]),
    others: schemaOf(all.flatMap(others)),
    open: names.length === 0 && isMap,
    min,
    max: lowest(given(all, "maxProperties")),
  };
}
