import type { Fraction } from "./fraction.ts";
import { CONSTANTS, FUNCTIONS, type MathsFunction } from "./functions.ts";
import { MathsError } from "./maths-error.ts";
import { type Token, tokenize } from "./tokens.ts";

export type Operator = "+" | "-" | "*" | "/" | "mod" | "^";

export type Tree =
  | { is: "number"; digits: string }
  | { is: "constant"; value: () => Fraction }
  | { is: "negative" | "%" | "!" | "°"; of: Tree }
  | { is: "operation"; operator: Operator; left: Tree; right: Tree }
  | { is: "call"; apply: MathsFunction["of"]; first: Tree; rest: Tree[] };

const MAX_NESTING = 50;
/** Functions and powers are the slow steps. */
const MAX_SLOW_STEPS = 60;

const operation = (operator: Operator, left: Tree, right: Tree): Tree => ({ is: "operation", operator, left, right });

/** From loosest to tightest: `+ -`; `* / mod` and side by side; a leading sign; `^`, to the right; `! % °`. */
class Parser {
  readonly #tokens: Token[];
  #next = 0;
  #depth = 0;
  #slowSteps = 0;

  constructor(tokens: Token[]) {
    this.#tokens = tokens;
  }

  whole(): Tree {
    const tree = this.#sum();
    if (this.#peek()) throw this.#expected("an operator");
    return tree;
  }

  #peek(ahead = 0): Token | undefined {
    return this.#tokens[this.#next + ahead];
  }

  #take<Text extends string>(...texts: Text[]): Text | undefined {
    const taken = texts.find((text) => text === this.#peek()?.text);
    if (taken) this.#next++;
    return taken;
  }

  #expected(what: string): MathsError {
    const token = this.#peek();
    const found = token ? `"${token.text}" at position ${token.at}` : "the end";
    return new MathsError("syntax", `Expected ${what}, but found ${found}.`);
  }

  #countSlowStep(): void {
    if (++this.#slowSteps > MAX_SLOW_STEPS)
      throw new MathsError("too_complex", `An expression may have ${MAX_SLOW_STEPS} functions and powers at most.`);
  }

  #startsValue(ahead = 0): boolean {
    const token = this.#peek(ahead);
    return token !== undefined && token.text !== "mod" && (token.type !== "sign" || token.text === "(");
  }

  #sum(): Tree {
    let tree = this.#product();
    for (let sign = this.#take("+", "-"); sign; sign = this.#take("+", "-"))
      tree = operation(sign, tree, this.#product());
    return tree;
  }

  #product(): Tree {
    let tree = this.#signed();
    while (true) {
      const sign = this.#take("*", "/", "mod", "%");
      // "2 3" is more likely a slip than a product.
      const isImplied = this.#startsValue() && (this.#peek()?.type !== "number" || this.#peek(-1)?.text === ")");
      if (!sign && !isImplied) return tree;
      tree = operation(sign === "%" ? "mod" : (sign ?? "*"), tree, this.#signed());
    }
  }

  /** Every cycle of the grammar passes through here, so this is where depth is counted. */
  #signed(): Tree {
    if (++this.#depth > MAX_NESTING)
      throw new MathsError("too_complex", `An expression may be nested ${MAX_NESTING} deep at most.`);
    const sign = this.#take("+", "-");
    const tree = sign ? this.#signed() : this.#power();
    this.#depth--;
    return sign === "-" ? { is: "negative", of: tree } : tree;
  }

  #power(): Tree {
    const base = this.#suffixed();
    if (!this.#take("^")) return base;
    this.#countSlowStep();
    return operation("^", base, this.#signed());
  }

  /** A `%` between two values is the remainder, and after one a percentage. */
  #suffixed(): Tree {
    const of = this.#value();
    const suffix = this.#startsValue(1) ? this.#take("!", "°") : this.#take("!", "°", "%");
    if (suffix === "!") this.#countSlowStep();
    return suffix ? { is: suffix, of } : of;
  }

  #value(): Tree {
    const token = this.#peek();
    if (this.#take("(")) return this.#closed(this.#sum());
    if (!token || token.type === "sign") throw this.#expected("a number");
    this.#next++;
    if (token.type === "number") return { is: "number", digits: token.text };
    this.#countSlowStep();
    const value = Object.hasOwn(CONSTANTS, token.text) && CONSTANTS[token.text];
    return value ? { is: "constant", value } : this.#call(token);
  }

  #closed<T>(inside: T): T {
    if (!this.#take(")")) throw this.#expected('")"');
    return inside;
  }

  #call({ text: name, at }: Token): Tree {
    const known = Object.hasOwn(FUNCTIONS, name) ? FUNCTIONS[name] : undefined;
    if (!known) {
      const names = Object.keys({ ...CONSTANTS, ...FUNCTIONS }).join(", ");
      throw new MathsError("syntax", `"${name}" at position ${at} is not one of ${names}.`);
    }
    const isBracketed = this.#take("(");
    const first = isBracketed ? this.#sum() : this.#signed();
    const rest: Tree[] = [];
    while (isBracketed && this.#take(",")) rest.push(this.#sum());
    if (isBracketed) this.#closed(rest);
    const [fewest, most] = known.takes;
    if (rest.length + 1 < fewest || rest.length + 1 > most)
      throw new MathsError("syntax", `${name} takes ${fewest === most ? most : `${fewest} or ${most}`} argument(s).`);
    return { is: "call", apply: known.of, first, rest };
  }
}

export const parse = (expression: string): Tree => new Parser(tokenize(expression)).whole();
