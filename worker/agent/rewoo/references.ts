/** `#E1`, `#E1.order.id` or `#E1.results[0].url`. */
const REFERENCE = /#(E\d+)((?:\.\w+|\[\d+\])*)/g;

export interface Reference {
  step: string;
  path: string[];
}

const referenceOf = (step = "", path = ""): Reference => ({ step, path: path.match(/\w+/g) ?? [] });

/** Each string and number in a value, at any depth, with the keys that lead to it. */
export function leavesOf(value: unknown, at: string[] = []): { at: string[]; leaf: unknown }[] {
  if (typeof value !== "object" || value === null) return [{ at, leaf: value }];
  return Object.entries(value).flatMap(([key, part]) => leavesOf(part, [...at, key]));
}

export function referencesIn(value: unknown): Reference[] {
  return leavesOf(value).flatMap(({ leaf }) =>
    typeof leaf === "string" ? [...leaf.matchAll(REFERENCE)].map(([, step, path]) => referenceOf(step, path)) : [],
  );
}

/** The part of a value at a path, or undefined. Nothing inherited is reached. */
export function partAt(value: unknown, path: string[]): unknown {
  return path.reduce(
    (part, key) => (typeof part === "object" && part ? new Map(Object.entries(part)).get(key) : undefined),
    value,
  );
}

/**
 * Replaces the references in arguments, in one pass, so that a result which itself holds "#E1" stays text.
 * `whole` gives what an argument that is only a reference becomes, and `inText` one within a longer string.
 */
export function substitute(
  args: unknown,
  whole: (reference: Reference, at: string[]) => unknown,
  inText: (reference: Reference) => string,
  at: string[] = [],
): unknown {
  if (typeof args === "string") {
    const [first] = args.matchAll(REFERENCE);
    if (first?.[0] === args.trim()) return whole(referenceOf(first[1], first[2]), at);
    return args.replace(REFERENCE, (_, step: string, path: string) => inText(referenceOf(step, path)));
  }
  if (typeof args !== "object" || args === null) return args;
  const entries = Object.entries(args).map(([key, part]) => [key, substitute(part, whole, inText, [...at, key])]);
  return Array.isArray(args) ? entries.map(([, part]) => part) : Object.fromEntries(entries);
}
