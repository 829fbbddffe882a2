import type { GateLanguage } from "./language.ts";
import { type Token, tokenize } from "./tokens.ts";

/** Named shapes, each with its alternatives. `(a|b)` is a choice, `<name>` a shape or a slot, and `\(` a bracket. */
export type Shapes = Record<string, string[]>;

/** One way to read some tokens: what its slots yielded, and the index of the token after it. */
export interface Reading<T> {
  parts: T[];
  end: number;
}

/** Reads a slot, such as `<amount total>`, at a token. */
export type SlotReader<T> = (name: string, args: string[], at: number) => Reading<T>[];

type Term = { word: string } | { name: string; args: string[] } | { choices: Term[][] };

/** Shapes, ready to be matched. */
export type Grammar = Map<string, Term[][]>;

const PIECE = /<[^<>]+>|\\[()]|[()|]|[^\s()|<\\]+/g;
/** Bounds the work on an ambiguous text. A reading that is dropped can only get a draft rejected. */
const MAX_READINGS = 200;

/** Compiles a language's shapes together with a policy's, which add to any of the same name. */
export function compile(shapes: Shapes, language: GateLanguage): Grammar {
  const choices = (pieces: string[]): Term[][] => {
    const found: Term[][] = [[]];
    for (let piece = pieces.shift(); piece !== undefined && piece !== ")"; piece = pieces.shift()) {
      const [name = "", ...args] = piece.slice(1, -1).split(" ");
      if (piece === "|") found.push([]);
      else if (piece === "(") found.at(-1)?.push({ choices: choices(pieces) });
      else if (piece.startsWith("<")) found.at(-1)?.push({ name, args });
      else found.at(-1)?.push(...tokenize(piece.replace("\\", ""), language).map(({ key }) => ({ word: key })));
    }
    return found;
  };
  const grammar: Grammar = new Map();
  for (const [name, patterns] of [...Object.entries(language.shapes), ...Object.entries(shapes)]) {
    grammar.set(name, [...(grammar.get(name) ?? []), ...patterns.flatMap((it) => choices(it.match(PIECE) ?? []))]);
  }
  return grammar;
}

/** Makes a function that gives every reading of a named shape at a token. */
export function matcher<T>(grammar: Grammar, tokens: Token[], readSlot: SlotReader<T>) {
  const known = new Map<string, Reading<T>[]>();
  const named = (name: string, at: number, args: string[] = []): Reading<T>[] => {
    const key = `${at} ${name} ${args}`;
    const shape = grammar.get(name);
    if (!known.has(key)) {
      // A shape that starts with itself finds this entry, and so ends.
      known.set(key, []);
      known.set(key, shape ? any(shape, at) : readSlot(name, args, at));
    }
    return known.get(key) ?? [];
  };
  const any = (choices: Term[][], at: number) => choices.flatMap((terms) => all(terms, at));
  const all = (terms: Term[], at: number) => {
    let readings: Reading<T>[] = [{ parts: [], end: at }];
    for (const term of terms) {
      readings = readings
        .flatMap(({ parts, end }) => one(term, end).map((next) => ({ ...next, parts: [...parts, ...next.parts] })))
        .slice(0, MAX_READINGS);
      if (readings.length === 0) break;
    }
    return readings;
  };
  const one = (term: Term, at: number): Reading<T>[] => {
    if ("word" in term) return tokens[at]?.key === term.word ? [{ parts: [], end: at + 1 }] : [];
    return "choices" in term ? any(term.choices, at) : named(term.name, at, term.args);
  };
  return named;
}
