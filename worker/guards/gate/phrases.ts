import type { Token } from "./tokens.ts";

/** Every spelling of a phrase in which `(a|b)` is a choice and `(a|)` is optional. */
export function expand(pattern: string): string[] {
  const choice = /\(([^()]*)\)/.exec(pattern);
  if (!choice) return [pattern];
  const before = pattern.slice(0, choice.index);
  const after = pattern.slice(choice.index + choice[0].length);
  return [...new Set((choice[1] ?? "").split("|").flatMap((option) => expand(before + option + after)))];
}

/** A phrase found in a text: what it may mean, and the index of the token after it. */
export interface Match<T> {
  values: T[];
  end: number;
  /** The words inside it that are no part of it. */
  skipped: string[];
}

const MAX_SKIPPED = 3;

/** A trie of phrases, so that reading costs the same however many phrases there are. */
export class Phrases<T> {
  readonly #values: T[] = [];
  readonly #next = new Map<string, Phrases<T>>();

  add(tokens: Token[], value: T): void {
    let node: Phrases<T> = this;
    for (const { key } of tokens) {
      const child = node.#next.get(key) ?? new Phrases<T>();
      node.#next.set(key, child);
      node = child;
    }
    if (node !== this && !node.#values.includes(value)) node.#values.push(value);
  }

  /** The longest phrase that starts at `start`. A few words of `skippable` may stand between its words. */
  longest(tokens: Token[], start: number, skippable?: ReadonlySet<string>): Match<T> | undefined {
    let best: Match<T> | undefined;
    const walk = (node: Phrases<T>, at: number, skipped: string[]) => {
      const key = tokens[at]?.key;
      if (key === undefined) return;
      const next = node.#next.get(key);
      if (next && next.#values.length > 0 && at >= (best?.end ?? 0))
        best = { values: next.#values, end: at + 1, skipped };
      if (next) walk(next, at + 1, skipped);
      if (at > start && skippable?.has(key) && skipped.length < MAX_SKIPPED) walk(node, at + 1, [...skipped, key]);
    };
    walk(this, start, []);
    return best;
  }
}
