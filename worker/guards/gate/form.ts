import type { Fact } from "../facts.ts";
import type { Lexicon } from "./lexicon.ts";
import type { Rule } from "./meaning.ts";
import type { Token } from "./tokens.ts";

/** Fences, strike-through, tags, speaker labels and direction overrides, which change what a reader sees. */
const MARKUP = /```|~~|\.\?|<(?!https?:\/\/[^\s<>]{1,500}>)\/?\p{L}+[^<>]{0,200}>|[\u202a-\u202e\u2066-\u2069]/u;
const SPEAKER = /^(\p{L}+): /u;
const SHOUTED_WORDS = 3;

/** The faults of form in a model's draft. */
export function checkForm(text: string, tokens: Token[], facts: Fact[], { roleOf, phrases }: Lexicon): Rule[] {
  const joins = (token: Token | undefined) =>
    token?.key === "," || ["conjunction", "contrast"].includes(roleOf(token) ?? "");
  const mostOften = (endsPiece: (token: Token) => boolean) => {
    const pieces = tokens.map((token) => (endsPiece(token) ? "\n" : token.key)).join("");
    return Math.max(
      0,
      ...[...Map.groupBy(pieces.match(/.*\p{L}.*/gu) ?? [], String).values()].map((same) => same.length),
    );
  };
  const stops = ({ key }: Token) => ".!?".includes(key);
  const data = JSON.stringify(facts);
  const shouted = tokens.filter(({ raw }) => /^\p{Lu}{2,}$/u.test(raw) && !data.includes(raw));
  const isWord = (token: Token) => token.raw.length > 4 || phrases.longest([token], 0) !== undefined;
  const speaker = SPEAKER.exec(text)?.[1];

  const rules: Rule[] = [];
  if (MARKUP.test(text) || (speaker && !data.includes(speaker) && !phrases.longest(tokens, 0))) rules.push("markup");
  if (text.includes("!!!") || shouted.filter(isWord).length >= SHOUTED_WORDS) rules.push("tone");
  if (mostOften(stops) > 1 || mostOften((token) => stops(token) || joins(token)) > 3) rules.push("repetitive");
  if (joins(tokens.at(-1))) rules.push("incomplete");
  return rules;
}
