import type { Automaton } from "./automaton.ts";
import { codePointsOf, type Rule, type Scanner, scanned, sequence } from "./rule.ts";

export type StringShape = { kind: "string"; minLength: number; maxLength: number; automaton?: Automaton };

export const ANY_STRING: StringShape = { kind: "string", minLength: 0, maxLength: Infinity };

const [QUOTE, BACKSLASH, LETTER_U, SPACE] = [34, 92, 117, 32];
const ESCAPES = new Map(
  [...'"\\/bfnrt'].map((letter) => [letter.charCodeAt(0), JSON.parse(`"\\${letter}"`).charCodeAt(0)]),
);
const ESCAPE_EDGES = codePointsOf('"/\\bfnrtu');
const HEX_EDGES = codePointsOf("0123456789ABCDEFabcdef");
const UNRESTRICTED_EDGES = [0, SPACE, QUOTE + 1, BACKSLASH, BACKSLASH + 1, 0xe000];

export function hasString({ minLength, maxLength, automaton }: StringShape, text: string): boolean {
  const { length } = [...text];
  return length >= minLength && length <= maxLength && (automaton?.accepts(text) ?? true);
}

export function hasAnyString({ minLength, maxLength, automaton }: StringShape): boolean {
  return minLength <= maxLength && (automaton?.canFinish(0, minLength, maxLength) ?? true);
}

/** A string in quotes, with JSON's escapes. */
export const quotedText = (shape: StringShape): Rule => sequence('"', scanned(new Escaped(Content.of(shape))), '"');

/** A string as it is, which does not contain the `terminator` that will follow it. */
export function bareText(shape: StringShape, terminator: string): Rule {
  return scanned(new Bare(Content.of(shape), codePointsOf(terminator), 0));
}

/** The characters of a string, however they are written. */
class Content implements Scanner {
  readonly automaton: Automaton | undefined;
  readonly edges: readonly number[];
  readonly #state: number;
  readonly #needed: number;
  readonly #room: number;

  static of({ automaton, minLength, maxLength }: StringShape): Content {
    const edges = [...new Set([...UNRESTRICTED_EDGES, ...(automaton?.bounds ?? [])])].sort((a, b) => a - b);
    return new Content(automaton, edges, 0, minLength, maxLength);
  }

  constructor(automaton: Automaton | undefined, edges: readonly number[], state: number, needed: number, room: number) {
    this.automaton = automaton;
    this.edges = edges;
    this.#state = state;
    this.#needed = needed;
    this.#room = room;
  }

  get complete(): boolean {
    return this.#needed === 0 && (this.automaton?.canFinish(this.#state, 0, 0) ?? true);
  }

  get ordinaryRoom(): number {
    return this.automaton ? 0 : this.#room;
  }

  step(codePoint: number): Content | undefined {
    const { automaton } = this;
    if (codePoint >= 0xd800 && codePoint < 0xe000) return undefined;
    const needed = Math.max(0, this.#needed - 1);
    // JavaScript's validators count an emoji as two characters, and the standard as one. This satisfies both.
    const room = this.#room - (codePoint > 0xffff && !automaton ? 2 : 1);
    const state = automaton ? automaton.step(this.#state, codePoint) : 0;
    if (state === undefined || needed > room || automaton?.canFinish(state, needed, room) === false) return undefined;
    return new Content(automaton, this.edges, state, needed, room);
  }
}

class Escaped implements Scanner {
  readonly #content: Content;

  constructor(content: Content) {
    this.#content = content;
  }

  get complete(): boolean {
    return this.#content.complete;
  }

  get edges(): readonly number[] {
    return this.#content.edges;
  }

  get ordinaryRoom(): number {
    return this.#content.ordinaryRoom;
  }

  step(codePoint: number): Scanner | undefined {
    if (codePoint === BACKSLASH) {
      const opened = afterBackslash(this.#content);
      return ESCAPE_EDGES.some((letter) => opened.step(letter)) ? opened : undefined;
    }
    return codePoint < SPACE || codePoint === QUOTE ? undefined : escapedAfter(this.#content, codePoint);
  }
}

function escapedAfter(content: Content, codePoint: number): Scanner | undefined {
  const next = content.step(codePoint);
  return next && new Escaped(next);
}

function afterBackslash(content: Content): Scanner {
  const step = (letter: number) => {
    if (letter === LETTER_U) return content.ordinaryRoom > 0 ? inHexEscape(content, "") : undefined;
    const meant = ESCAPES.get(letter);
    // Under a pattern each character has one spelling, so that a fixed slash is still a fixed run.
    return meant === undefined || (meant === 47 && content.automaton) ? undefined : escapedAfter(content, meant);
  };
  return { complete: false, edges: ESCAPE_EDGES, step };
}

/** No surrogate is escaped, since it could be left unpaired. */
function inHexEscape(content: Content, digits: string): Scanner {
  const step = (codePoint: number) => {
    if (!HEX_EDGES.includes(codePoint)) return undefined;
    const hex = digits + String.fromCodePoint(codePoint);
    if (/^d[89a-f]/i.test(hex)) return undefined;
    return hex.length < 4 ? inHexEscape(content, hex) : escapedAfter(content, Number.parseInt(hex, 16));
  };
  return { complete: false, edges: HEX_EDGES, step };
}

class Bare implements Scanner {
  readonly #content: Content;
  readonly #terminator: readonly number[];
  /** How much of the terminator the text ends in. */
  readonly #begun: number;

  constructor(content: Content, terminator: readonly number[], begun: number) {
    this.#content = content;
    this.#terminator = terminator;
    this.#begun = begun;
  }

  get complete(): boolean {
    return this.#content.complete;
  }

  get edges(): readonly number[] {
    if (this.#begun < this.#terminator.length - 1) return this.#content.edges;
    return [...this.#content.edges, (this.#terminator.at(-1) ?? 0) + 1].sort((a, b) => a - b);
  }

  get ordinaryRoom(): number {
    return this.#begun === 0 ? this.#content.ordinaryRoom : 0;
  }

  step(codePoint: number): Scanner | undefined {
    // A terminator's first character, a line break or "<", does not come again in it.
    const continues = codePoint === this.#terminator[this.#begun];
    const begun = continues ? this.#begun + 1 : Number(codePoint === this.#terminator[0]);
    const next = begun > 0 && begun === this.#terminator.length ? undefined : this.#content.step(codePoint);
    return next && new Bare(next, this.#terminator, begun);
  }
}
