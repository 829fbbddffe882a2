import type { Automaton } from "./automaton.ts";
import { areDisjoint } from "./disjoint.ts";
import { type Keywords, type Part, partAt, readKeywords, resolveReference, UnsupportedSchema } from "./keywords.ts";
import { MAX_WORK } from "./regex.ts";
import { type Schema, type Shape, shapesOf } from "./shapes.ts";
import { keepWritable } from "./writable.ts";

const MAX_SUBSCHEMAS = 5000;
const MAX_ALTERNATIVES = 500;
const MAX_NESTED_COMBINATORS = 64;
const MAX_EXPANSIONS = 50_000;

/** Reads a JSON Schema. Throws `UnsupportedSchema`, naming the keyword, unless all that it asserts can be enforced. */
export function readSchema(document: unknown): Schema {
  const reader = new Reader(document);
  const root = reader.schemaOf([{ path: "#", value: document }]);
  keepWritable(root, reader.finish());
  return root;
}

class Reader {
  readonly #document: unknown;
  readonly #schemas = new Map<string, { schema: Schema; parts: Part[] }>();
  readonly #exclusive = new Map<string, Schema[]>();
  readonly #automata = new Set<Automaton>();
  #expansions = 0;

  constructor(document: unknown) {
    this.#document = document;
  }

  /** The schema gets its shapes in `finish`, so that it may contain itself. */
  readonly schemaOf = (parts: Part[]): Schema => {
    const unique = [...new Map(parts.map((part) => [part.path, part])).values()];
    const key = JSON.stringify(unique.map(({ path }) => path).sort());
    const entry = this.#schemas.get(key) ?? { schema: { path: parts.at(-1)?.path ?? "#", shapes: [] }, parts: unique };
    if (this.#schemas.set(key, entry).size > MAX_SUBSCHEMAS) throw new UnsupportedSchema("#", "it is too large");
    return entry.schema;
  };

  finish(): Schema[] {
    for (const { schema, parts } of this.#schemas.values()) {
      const alternatives = this.#allOf(
        parts.map((part) => this.#expand(part, [])),
        schema.path,
      );
      schema.shapes = alternatives.flatMap((keywords) => this.#counted(shapesOf(keywords, this.schemaOf), schema.path));
    }
    for (const [path, branches] of this.#exclusive) {
      if (branches.some((a, i) => branches.slice(0, i).some((b) => !areDisjoint(a, b)))) {
        const advice = 'Use "anyOf", or give each a required property with its own "const"';
        throw new UnsupportedSchema(path, `a value could match two branches of "oneOf". ${advice}`);
      }
    }
    return [...this.#schemas.values()].map(({ schema }) => schema);
  }

  #counted(shapes: Shape[], path: string): Shape[] {
    for (const shape of shapes) if (shape.kind === "string" && shape.automaton) this.#automata.add(shape.automaton);
    if ([...this.#automata].reduce((sum, { work }) => sum + work, 0) <= 2 * MAX_WORK) return shapes;
    throw new UnsupportedSchema(path, 'its "pattern" and those before it are too complex together');
  }

  /** The ways to satisfy a part, each a list of keywords that all hold, with references and combinators resolved. */
  #expand(part: Part, within: string[]): Keywords[][] {
    if (within.includes(part.path)) throw new UnsupportedSchema(part.path, 'its "$ref" leads only back to itself');
    if (within.length > MAX_NESTED_COMBINATORS || ++this.#expansions > MAX_EXPANSIONS) {
      throw new UnsupportedSchema(part.path, '"$ref", "allOf", "anyOf" and "oneOf" are nested too deeply');
    }
    const keywords = readKeywords(part);
    if (!keywords) return [];
    const { path, discriminator } = keywords;
    const expand = (inner: Part) => this.#expand(inner, [...within, path]);
    const partsOf = (key: "allOf" | "anyOf" | "oneOf") => keywords[key]?.map((one, i) => partAt(path, one, key, i));
    const [allOf = [], anyOf, oneOf] = [partsOf("allOf"), partsOf("anyOf"), partsOf("oneOf")];
    // Pydantic leaves a tag that has a default out of "required", and then rejects a value without it.
    const tag = discriminator ? [partAt(path, { required: [discriminator.propertyName] }, "discriminator")] : [];

    if (oneOf) {
      const typed = keywords.type ? [partAt(path, { type: keywords.type }, "type")] : [];
      this.#exclusive.set(
        path,
        oneOf.map((branch) => this.schemaOf([...typed, ...tag, branch])),
      );
    }
    const referred = keywords.$ref === undefined ? [] : [resolveReference(this.#document, keywords)];
    const choices = [anyOf, oneOf].flatMap((branches) => (branches ? [branches.flatMap(expand)] : []));
    return this.#allOf([[[keywords]], ...[...referred, ...allOf].map(expand), ...choices, ...tag.map(expand)], path);
  }

  #allOf(factors: Keywords[][][], path: string): Keywords[][] {
    const combine = (product: Keywords[][], factor: Keywords[][]) => {
      if (product.length * factor.length <= MAX_ALTERNATIVES) {
        return product.flatMap((left) => factor.map((right) => [...left, ...right]));
      }
      throw new UnsupportedSchema(path, `"anyOf" and "oneOf" make over ${MAX_ALTERNATIVES} alternatives`);
    };
    return factors.reduce(combine, [[]]);
  }
}
