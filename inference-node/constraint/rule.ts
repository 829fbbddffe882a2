/**
 * A reader of one piece of text, such as a number or a string, part of the way through it. It is immutable, and
 * takes a character only if the piece can still be finished after it.
 */
export interface Scanner {
  step(codePoint: number): Scanner | undefined;
  /** Whether the piece may end here. */
  readonly complete: boolean;
  /** In ascending order, at least the first of every run of consecutive characters that `step` takes. */
  readonly edges: readonly number[];
  /** Any this many ordinary characters would be taken. See `isOrdinary`. */
  readonly ordinaryRoom?: number;
}

/** A set of texts. It must hold at least one, so that whatever begins to match it can be finished. */
export type Rule =
  | { kind: "scanner"; scanner: Scanner }
  | { kind: "sequence"; rules: readonly Rule[] }
  | { kind: "either"; rules: readonly Rule[] }
  | { kind: "later"; rule: () => Rule };

/** Whether a text has no character that could open an escape or a tag, or close a string. */
export function isOrdinary(text: string): boolean {
  return /^[ !#-;=-[\]-~\u00a0-\ud7ff\ue000-\ufffc]+$/.test(text);
}

export const codePointsOf = (text: string): number[] => Array.from(text, (character) => character.codePointAt(0) ?? 0);

/** One of several fixed texts, of which `depth` characters have been read. */
class Spelling implements Scanner {
  readonly #texts: readonly (readonly number[])[];
  readonly #depth: number;
  readonly complete: boolean;
  #next?: Map<number, (readonly number[])[]>;
  #edges?: number[];

  constructor(texts: readonly (readonly number[])[], depth: number) {
    this.#texts = texts;
    this.#depth = depth;
    this.complete = texts.some((text) => text.length === depth);
  }

  get #byNextCharacter() {
    this.#next ??= Map.groupBy(this.#texts, (text) => text[this.#depth] ?? -1);
    return this.#next;
  }

  get edges(): readonly number[] {
    this.#edges ??= [...this.#byNextCharacter.keys()].filter((edge) => edge >= 0).sort((a, b) => a - b);
    return this.#edges;
  }

  step(codePoint: number): Scanner | undefined {
    const texts = this.#byNextCharacter.get(codePoint);
    return texts && new Spelling(texts, this.#depth + 1);
  }
}

export const scanned = (scanner: Scanner): Rule => ({ kind: "scanner", scanner });

export const oneOf = (texts: readonly string[]): Rule => scanned(new Spelling(texts.map(codePointsOf), 0));

const asRule = (part: Rule | string): Rule => (typeof part === "string" ? oneOf([part]) : part);

export const sequence = (...parts: (Rule | string)[]): Rule => ({ kind: "sequence", rules: parts.map(asRule) });

export const either = (...parts: (Rule | string)[]): Rule => ({ kind: "either", rules: parts.map(asRule) });

export const NOTHING = sequence();

export const optional = (...parts: (Rule | string)[]): Rule => either(sequence(...parts), NOTHING);

/** A rule that is built when it is first reached, and so may contain itself after at least one character. */
export function later(build: () => Rule): Rule {
  let built: Rule | undefined;
  return { kind: "later", rule: () => (built ??= build()) };
}

/** From `min` to `max` items, parted by `separator`. `item` is given the index of each. */
export function list(item: (index: number) => Rule, separator: string, min: number, max: number): Rule {
  const from = (index: number): Rule => {
    if (index >= max) return NOTHING;
    const more = sequence(
      index > 0 ? separator : NOTHING,
      item(index),
      // Not remembered, or one long answer would leave a rule behind for each of its items.
      { kind: "later", rule: () => from(index + 1) },
    );
    return index < min ? more : either(more, NOTHING);
  };
  return from(0);
}
