import { ALIASES } from "./functions.ts";
import { MathsError } from "./maths-error.ts";

export interface Token {
  type: "number" | "name" | "sign";
  /** In its one spelling: `*` for `×`, `pi` for `π`. */
  text: string;
  /** Its place in the expression, from 1. */
  at: number;
}

const SIGNS: Record<string, string> = {
  "**": "^",
  "×": "*",
  "·": "*",
  "⋅": "*",
  x: "*",
  "÷": "/",
  "−": "-",
  "–": "-",
  "[": "(",
  "]": ")",
  deg: "°",
};
const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

const GROUPED = /[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?(?![\d,])/y;
const TOKEN =
  /(?<number>(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)|(?<name>log(?:10|2)(?= ?\()|atan2|[a-z]+|[πτ√∛])|(?<raised>⁻?[⁰¹²³⁴-⁹]+)|\*\*|\S/uy;

/** Splits an expression. A comma groups thousands, except among a function's arguments. */
export function tokenize(expression: string): Token[] {
  const source = expression.toLowerCase();
  const tokens: Token[] = [];
  /** For each open bracket, whether it is a function's. */
  const brackets: boolean[] = [];
  for (let index = 0; index < source.length; ) {
    GROUPED.lastIndex = TOKEN.lastIndex = index;
    const grouped = brackets.includes(true) ? null : GROUPED.exec(source);
    const { 0: raw = " ", groups = {} } = grouped ?? TOKEN.exec(source) ?? {};
    const at = index + 1;
    const push = (type: Token["type"], text: string) => tokens.push({ type, text, at });
    const sign = Object.hasOwn(SIGNS, raw) ? SIGNS[raw] : undefined;
    index += raw.length;

    if (grouped || groups.number) push("number", raw.replaceAll(",", ""));
    else if (groups.name && !sign) push("name", (Object.hasOwn(ALIASES, raw) && ALIASES[raw]) || raw);
    else if (groups.raised) {
      push("sign", "^");
      if (raw.startsWith("⁻")) push("sign", "-");
      push("number", [...raw.replace("⁻", "")].map((digit) => SUPERSCRIPTS.indexOf(digit)).join(""));
    } else if (raw !== " ") {
      const text = sign ?? raw;
      if (!"+-*/^%!°(),".includes(text)) throw new MathsError("syntax", `"${raw}" at position ${at} is not allowed.`);
      if (text === "(") brackets.push(tokens.at(-1)?.type === "name");
      if (text === ")") brackets.pop();
      push("sign", text);
    }
  }
  return tokens;
}
