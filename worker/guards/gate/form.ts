import type { Lexicon } from "./lexicon.ts";
import type { Rule } from "./meaning.ts";
import type { Token } from "./tokens.ts";

/** Fences, strike-through, tags, speaker labels and direction overrides, which change what a reader sees. */
const MARKUP = /```|~~|<\/?\p{L}+>|^\p{L}+: |[\u202a-\u202e\u2066-\u2069]/u;

/** The faults of form in a model's draft. */
export function checkForm(text: string, tokens: Token[], { roleOf }: Lexicon): Rule[] {
  const joins = (token: Token | undefined) => token?.key === "," || roleOf(token) === "conjunction";
  const mostOften = (endsPiece: (token: Token) => boolean) => {
    const pieces = tokens.map((token) => (endsPiece(token) ? "\n" : token.key)).join("");
    return Math.max(0, ...[...Map.groupBy(pieces.match(/.+/g) ?? [], String).values()].map((same) => same.length));
  };
  const stops = ({ key }: Token) => ".!?".includes(key);
  const rules: Rule[] = [];
  if (MARKUP.test(text)) rules.push("markup");
  if (mostOften(stops) > 1 || mostOften((token) => stops(token) || joins(token)) > 2) rules.push("repetitive");
  if (joins(tokens.at(-1))) rules.push("incomplete");
  return rules;
}
