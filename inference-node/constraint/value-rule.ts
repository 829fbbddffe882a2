import { distinctList } from "./distinct.ts";
import { numberRule } from "./number.ts";
import { either, later, list, NOTHING, oneOf, type Rule, sequence } from "./rule.ts";
import type { ArrayShape, ObjectShape, Property, Schema, Shape } from "./shapes.ts";
import { quotedText, type StringShape } from "./text.ts";
import { valuesOf } from "./writable.ts";

/** How values are spelled. It has no optional whitespace, so all between two choices is fixed. */
export type Notation = {
  comma: string;
  colon: string;
  string(text: string): string;
  key(name: string): string;
  anyString(shape: StringShape): Rule;
  anyKey(shape: StringShape): Rule;
  /** Properties come in alphabetical order, not the schema's. */
  sorted?: boolean;
};

const quoted = { string: JSON.stringify, key: JSON.stringify, anyString: quotedText, anyKey: quotedText };
export const SPACED_JSON: Notation = { ...quoted, comma: ", ", colon: ": " };
export const COMPACT_JSON: Notation = { ...quoted, comma: ",", colon: ":" };

export function spell(value: unknown, notation: Notation): string {
  const { comma, colon } = notation;
  if (typeof value === "string") return notation.string(value);
  if (Array.isArray(value)) return `[${value.map((item) => spell(item, notation)).join(comma)}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const members = Object.entries(value).map(([name, item]) => notation.key(name) + colon + spell(item, notation));
  return `{${members.join(comma)}}`;
}

/** Turns schemas into rules, in one notation. */
export class ValueRules {
  readonly #notation: Notation;
  readonly #rules = new Map<Schema, Rule>();

  constructor(notation: Notation) {
    this.#notation = notation;
  }

  of(schema: Schema): Rule {
    const rule = this.#rules.get(schema) ?? later(() => either(...schema.shapes.map((shape) => this.ofShape(shape))));
    this.#rules.set(schema, rule);
    return rule;
  }

  ofShape(shape: Shape): Rule {
    const notation = this.#notation;
    switch (shape.kind) {
      case "values":
        return oneOf(shape.values.map((value) => spell(value, notation)));
      case "string":
        return notation.anyString(shape);
      case "number":
        return numberRule(shape) ?? either();
      case "array":
        return sequence("[", this.#items(shape), "]");
      case "object":
        return this.object(shape, { open: "{", comma: notation.comma, close: "}" });
    }
  }

  /** An object with punctuation of its own, which the values inside it do not share. */
  object(shape: ObjectShape, { open, comma, close }: Record<"open" | "comma" | "close", string>): Rule {
    const member = (key: Rule | string, value: Schema) => sequence(key, this.#notation.colon, this.of(value));
    return sequence(open, members(shape, { ...this.#notation, comma }, member), close);
  }

  #items({ leading, items, min, max, unique }: ArrayShape): Rule {
    const { comma } = this.#notation;
    if (!unique || max <= 1) return list((index) => this.of(leading[index] ?? items), comma, min, max);
    const values = valuesOf(items);
    if (!values) return distinctList(this.of(items), comma, min, max);
    const from = (unused: string[], count: number): Rule => {
      if (count === max) return NOTHING;
      const after = (text: string): Rule => ({
        kind: "later",
        rule: () => from(unused.toSpliced(unused.indexOf(text), 1), count + 1),
      });
      const more = sequence(count > 0 ? comma : "", either(...unused.map((text) => sequence(text, after(text)))));
      return count < min ? more : either(more, NOTHING);
    };
    const texts = values.map((value) => spell(value, this.#notation));
    return from(texts, 0);
  }
}

/** An object's members, without what encloses them. */
export function members(
  { properties: declared, open, keys, others, min, max }: ObjectShape,
  notation: Pick<Notation, "comma" | "key" | "anyKey" | "sorted">,
  member: (key: Rule | string, value: Schema) => Rule,
): Rule {
  if (open) {
    const keyRule = (shape: Shape) =>
      shape.kind === "values"
        ? oneOf(shape.values.map((name) => notation.key(String(name))))
        : shape.kind === "string"
          ? notation.anyKey(shape)
          : either();
    const any = member(either(...keys.shapes.map(keyRule)), others);
    return list(() => any, notation.comma, min, max);
  }

  const properties = notation.sorted ? declared.toSorted((a, b) => a.name.localeCompare(b.name, "en")) : declared;
  const known = new Map<string, Rule>();
  const isCounted = min > 0 || max < properties.length;
  const fits = (rest: Property[], count: number) =>
    count + rest.length >= min && count + rest.filter(({ required }) => required).length <= max;
  const from = (index: number, count: number): Rule => {
    const id = `${index}:${isCounted ? count : Math.min(count, 1)}`;
    const rule = known.get(id) ?? later(() => choices(index, count));
    known.set(id, rule);
    return rule;
  };
  // Any property up to the next required one may come next. They share their comma, which is then one choice.
  const choices = (index: number, count: number): Rule => {
    const required = properties.findIndex((property, at) => at >= index && property.required);
    const candidates = properties.slice(index, required < 0 ? undefined : required + 1);
    const next = candidates.flatMap(({ name, schema }, skipped) => {
      const after = index + skipped + 1;
      if (isCounted && !fits(properties.slice(after), count + 1)) return [];
      return sequence(member(notation.key(name), schema), from(after, count + 1));
    });
    const more = next.length > 0 ? [sequence(count > 0 ? notation.comma : "", either(...next))] : [];
    return either(...(required < 0 && count >= min ? [NOTHING] : []), ...more);
  };
  return from(0, 0);
}
