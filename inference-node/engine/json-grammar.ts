import { type JsonSchema, type JsonType, parseSchema } from "./json-schema.ts";

// At most one space is allowed, and only after a colon or comma, so a model cannot run on in whitespace.
// Integers have at most 15 digits, which a double holds exactly. Escaped surrogates could be left unpaired.
const BASE_RULES = String.raw`
colon ::= ":" " "?
comma ::= "," " "?
char ::= [^"\\\x00-\x1F] | "\\" (["\\/bfnrt] | "u" ([0-9a-cefA-CEF] hex | [dD] [0-7]) hex hex)
hex ::= [0-9a-fA-F]
string ::= "\"" char* "\""
integer ::= "-"? ("0" | [1-9] [0-9]{0,14})
number ::= integer ("." [0-9]{1,15})? ([eE] [-+]? [0-9]{1,2})?
boolean ::= "true" | "false"
null ::= "null"
array ::= "[" (value (comma value)*)? "]"
object ::= "{" (string colon value (comma string colon value)*)? "}"
value ::= object | array | string | number | boolean | null
`;

/** A GBNF grammar whose every sentence is JSON that is valid under the schema. Throws a 400 where it cannot be. */
export function jsonGrammar(schema: unknown): string {
  const rules = new Rules();
  const root = rules.value(parseSchema(schema));
  return `root ::= ${root}\n${rules}${BASE_RULES}`;
}

class Rules {
  readonly #names = new Map<string, string>();

  toString(): string {
    return [...this.#names].map(([body, name]) => `${name} ::= ${body}`).join("\n");
  }

  /** The name of a rule that matches the schema. */
  value(schema: JsonSchema): string {
    if (schema.alternatives) return this.#define(schema.alternatives.map((choice) => this.value(choice)).join(" | "));
    if (schema.choices) return this.#define(schema.choices.map(literal).join(" | "));
    return this.#define(schema.types.map((type) => this.#ofType(type, schema)).join(" | "));
  }

  #define(body: string): string {
    const name = this.#names.get(body) ?? `r${this.#names.size}`;
    this.#names.set(body, name);
    return name;
  }

  #ofType(type: JsonType, schema: JsonSchema): string {
    if (type === "string") return `"\\"" ${repeat("char", schema.minLength, schema.maxLength)} "\\""`;
    if (type === "array") return `"[" ${this.#items(schema)} "]"`;
    return type === "object" ? `"{" ${this.#members(schema)} "}"` : type;
  }

  #items({ items, minItems, maxItems }: JsonSchema): string {
    if (maxItems === 0) return "";
    const item = items ? this.value(items) : "value";
    const more = repeat(this.#define(`comma ${item}`), Math.max(0, minItems - 1), maxItems && maxItems - 1);
    return `(${item} ${more})${minItems === 0 ? "?" : ""}`;
  }

  /** Properties come in the schema's order. Others are written only when the schema names none. */
  #members({ properties, others }: JsonSchema): string {
    if (properties.length === 0) {
      if (others === false) return "";
      const member = this.#define(`string colon ${others ? this.value(others) : "value"}`);
      return `(${member} (comma ${member})*)?`;
    }
    // Built from the last property back: `opening` matches the rest when nothing precedes it, `following` otherwise.
    let opening = '""';
    let following = '""';
    for (const { name, schema, required } of properties.toReversed()) {
      const member = `${literal(name)} colon ${this.value(schema)} ${following}`;
      opening = this.#define(required ? member : `${member} | ${opening}`);
      following = this.#define(required ? `comma ${member}` : `comma ${member} | ${following}`);
    }
    return opening;
  }
}

function repeat(rule: string, min: number, max: number | undefined): string {
  return max === 0 ? "" : `${rule}{${min},${max ?? ""}}`;
}

/** A JSON value's text as a GBNF literal, whose escapes for quotes and backslashes are JSON's. */
function literal(value: unknown): string {
  return JSON.stringify(JSON.stringify(value));
}
