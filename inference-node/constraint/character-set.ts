import type { AST } from "@eslint-community/regexpp";

/** Code points, as the ascending bounds at which the set starts and stops: `[97, 123]` is a to z. */
export type CharacterSet = readonly number[];

const END = 0x110000;
export const ANY_CHARACTER: CharacterSet = [0, END];

export function contains(set: CharacterSet, codePoint: number): boolean {
  return runAt(set, codePoint) % 2 === 0;
}

/** The index of the last of some ascending bounds that is at or under a code point, or -1. */
export function runAt(bounds: readonly number[], codePoint: number): number {
  let [low, high] = [-1, bounds.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((bounds[middle] ?? 0) <= codePoint) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** The set that `test` describes, given every code point at which its answer may change. */
function setWhere(bounds: Iterable<number>, test: (codePoint: number) => boolean): CharacterSet {
  const set: number[] = [];
  for (const bound of bounds) if ((bound < END && test(bound)) !== (set.length % 2 === 1)) set.push(bound);
  return set;
}

export const boundsOf = (sets: readonly CharacterSet[]): number[] =>
  [...new Set([0, END, ...sets.flat()])].sort((a, b) => a - b);

const builtIn = new Map<string, CharacterSet>();

/** `.`, `\d`, `\p{L}` and their kind, as this JavaScript engine reads them. */
function builtInSet({ raw, kind }: AST.CharacterSet): CharacterSet {
  const pattern = new RegExp(raw, "u");
  const last = kind === "property" ? END : 0xff00;
  function* everyCodePoint() {
    for (let codePoint = 0; codePoint < last; codePoint++) yield codePoint;
    yield END;
  }
  const set = builtIn.get(raw) ?? setWhere(everyCodePoint(), (point) => pattern.test(String.fromCodePoint(point)));
  builtIn.set(raw, set);
  return set;
}

/** The characters that one element of a regular expression matches, or undefined for a `v`-flag class. */
export function characterSetOf(node: AST.Node): CharacterSet | undefined {
  if (node.type === "Character") return [node.value, node.value + 1];
  if (node.type === "CharacterClassRange") return [node.min.value, node.max.value + 1];
  if (node.type === "CharacterSet") return builtInSet(node);
  if (node.type !== "CharacterClass") return undefined;
  const parts = node.elements.map((element) => characterSetOf(element) ?? []);
  return setWhere(boundsOf(parts), (codePoint) => parts.some((part) => contains(part, codePoint)) !== node.negate);
}
