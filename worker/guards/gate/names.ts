import type { Fact } from "../facts.ts";
import type { Lexicon } from "./lexicon.ts";
import type { Read } from "./meaning.ts";
import { readQuantity } from "./numbers.ts";
import { Phrases } from "./phrases.ts";
import { type Token, tokenize } from "./tokens.ts";

/** A name as a set of parts, so that "la Coca de 600" finds "Coca-Cola 600 ml". */
export interface Name {
  text: string;
  fact: Fact;
  /** Its words in the singular, and its sizes, such as "0.6 l". */
  parts: Set<string>;
  /** The figures of its sizes as written, which a reply may give without their unit. */
  figures: Set<string>;
  /** What it is a pack of, as "rolls" in "Paper 4 rolls", which is no name for the pack. */
  packed?: string;
}

interface Part {
  key: string;
  is: "word" | "size" | "figure";
  end: number;
}

const MAX_PARTS = 12;
const NO_SIGNS = new Phrases<string>();

/** A measure in its base unit, so that 500 g equals 0.5 kg. */
export function inBaseUnit(value: number, unit: string): { value: number; unit: string } {
  const base = unit === "g" ? "kg" : unit === "ml" ? "l" : undefined;
  return base ? { value: value / 1000, unit: base } : { value, unit };
}

function readPart(tokens: Token[], at: number, lexicon: Lexicon, signs: Phrases<string>): Part | undefined {
  const token = tokens[at];
  if (!token || token.type === "mark") return undefined;
  const { meaning, end = at + 1 } = readQuantity(tokens, at, lexicon, signs) ?? {};
  if (meaning?.is === "amount") return undefined;
  if (meaning?.is === "number" && meaning.unit !== undefined) {
    const { value, unit } = inBaseUnit(meaning.value, meaning.unit);
    return { key: `${value} ${unit}`, is: "size", end };
  }
  if (token.type === "number") return { key: token.key, is: "figure", end: at + 1 };
  return { key: lexicon.language.singular(token.key), is: "word", end: at + 1 };
}

export function indexName(text: string, fact: Fact, lexicon: Lexicon): Name {
  const tokens = tokenize(text, lexicon.language);
  const name: Name = { text, fact, parts: new Set(), figures: new Set() };
  for (let at = 0; at < tokens.length; ) {
    const part = readPart(tokens, at, lexicon, NO_SIGNS);
    const key = tokens[at]?.key ?? "";
    if (part && !lexicon.language.nameJoiners.includes(key)) name.parts.add(part.key);
    if (part?.is === "size") name.figures.add(key);
    if (part?.is === "word" && at > 1 && tokens[at - 1]?.type === "number") name.packed = part.key;
    at = part?.end ?? at + 1;
  }
  return name;
}

/** Reads the longest run of words that are all parts of one name, in any order, with the names that it fits. */
export function readName(
  tokens: Token[],
  start: number,
  lexicon: Lexicon,
  { names, currencies }: { names: Name[]; currencies: Phrases<string> },
): Read | undefined {
  let fitting = names;
  let end = start;
  const said: Part[] = [];
  while (fitting.length > 0 && said.length < MAX_PARTS) {
    let at = end;
    const joins = (key = "") => key === "(" || lexicon.language.nameJoiners.includes(key);
    while (end > start && at < end + 2 && joins(tokens[at]?.key)) at++;
    const alias = lexicon.aliases.longest(tokens, at);
    const key = alias?.values.find((word) => fitting.some(({ parts }) => parts.has(word)));
    const part: Part | undefined =
      alias && key ? { key, is: "word", end: alias.end } : readPart(tokens, at, lexicon, currencies);
    // A figure begins a name only as a piece of a word, as in "7UP".
    const isLoose = tokens[at + 1]?.type !== "word" || tokens[at + 1]?.spaced;
    if (!part || said.some((it) => it.key === part.key) || (part.is === "figure" && end === start && isLoose)) break;
    // A word that means something by itself, such as "total" or "no", cannot begin a shortened name.
    const phrase = part.is === "word" ? lexicon.phrases.longest(tokens, at)?.values[0] : undefined;
    const means = phrase !== undefined && phrase.is !== "plain" && phrase.is !== "polite";
    if (means && (end === start || at > end)) break;
    const next = fitting.filter((name) => name.parts.has(part.key) || name.figures.has(part.key));
    if (next.length === 0) break;
    fitting = next;
    said.push(part);
    end = part.end;
  }
  const [first] = said;
  if (!first) return undefined;
  const isFaint = first.is === "word" && (first.key.length < 3 || lexicon.roleOf(tokens[start]) !== undefined);
  if (
    said.length === 1 &&
    (isFaint || fitting.some(({ packed }) => packed === first.key) || lexicon.units.longest(tokens, start))
  )
    return undefined;

  // "Cola 600 ml" is not short for "Cola Light 600 ml" when both are known.
  const words = (name: Name) => [...name.parts].filter((part) => !/^\d/.test(part));
  const whole = fitting.filter((name) => words(name).every((word) => said.some((it) => it.key === word)));
  const meant = whole.length > 0 ? whole : fitting;
  const facts = [...new Set(meant.map(({ fact }) => fact))];
  return { meaning: { is: "name", facts, names: meant.map(({ text }) => text) }, end };
}
