import { boundsOf, type CharacterSet, contains, runAt } from "./character-set.ts";
import { type Language, Languages, UnsupportedPattern } from "./regex.ts";
import { codePointsOf } from "./rule.ts";

const MAX_STATES = 4000;
const MAX_TABLE_CELLS = 4_000_000;
/** What a string may hold: no surrogate, and no control character that lacks a short escape. */
const WRITABLE: CharacterSet = [8, 11, 12, 14, 32, 0xd800, 0xe000, 0x110000];
const DEAD = -1;

/** A deterministic automaton for the texts that match every one of some patterns. State 0 is the start. */
export class Automaton {
  /** The first character of each run that the patterns treat alike. */
  readonly bounds: number[];
  /** What it took to build, in the units of `MAX_WORK`. */
  readonly work: number;
  readonly #classOfRun: number[];
  readonly #next: number[][] = [];
  /** `#shortest[n][state]` is the length of the shortest way to finish that has at least `n` characters. */
  readonly #shortest: Float32Array[];

  constructor(patterns: readonly string[]) {
    const languages = new Languages();
    const start = languages.and(patterns.map((pattern) => languages.search(pattern)));
    const sets = [...new Map([WRITABLE, ...languages.sets.keys()].map((set) => [String(set), set])).values()];
    this.bounds = boundsOf(sets).slice(0, -1);
    const signatures = this.bounds.map((bound) => sets.map((set) => Number(contains(set, bound))).join(""));
    const classes = [...new Set(signatures)];
    this.#classOfRun = signatures.map((signature) => classes.indexOf(signature));
    const examples = classes.map((signature) => this.bounds[signatures.indexOf(signature)] ?? 0);

    const states = new Map<Language, number>([[start, 0]]);
    for (const language of states.keys()) {
      if (states.size > MAX_STATES) throw new UnsupportedPattern("is too complex");
      const follow = (example: number) => {
        const rest = contains(WRITABLE, example) ? languages.after(language, example) : languages.none;
        if (rest !== languages.none && !states.has(rest)) states.set(rest, states.size);
        return rest === languages.none ? DEAD : (states.get(rest) ?? DEAD);
      };
      this.#next.push(examples.map(follow));
    }
    this.work = languages.work;
    this.#shortest = [this.#distances([...states.keys()].map((language) => languages.hasEmptyText(language)))];
  }

  step(state: number, codePoint: number): number | undefined {
    const next = this.#next[state]?.[this.#classOfRun[runAt(this.bounds, codePoint)] ?? 0];
    return next === DEAD ? undefined : next;
  }

  /** Whether a text can be finished from this state in `min` to `max` more characters. */
  canFinish(state: number, min: number, max: number): boolean {
    if (min * this.#next.length * (this.#next[0]?.length ?? 1) > MAX_TABLE_CELLS) {
      throw new UnsupportedPattern('is too complex for this "minLength"');
    }
    while (this.#shortest.length <= min) {
      const shorter = this.#shortest.at(-1);
      const viaNext = (row: number[]) => 1 + Math.min(...row.map((next) => shorter?.[next] ?? Infinity));
      this.#shortest.push(Float32Array.from(this.#next, viaNext));
    }
    const length = this.#shortest[min]?.[state] ?? Infinity;
    return length !== Infinity && length <= max;
  }

  accepts(text: string): boolean {
    const step = (state: number | undefined, point: number) => (state === undefined ? state : this.step(state, point));
    const end = codePointsOf(text).reduce(step, 0);
    return end !== undefined && this.canFinish(end, 0, 0);
  }

  #distances(isFinal: boolean[]): Float32Array {
    const sources = isFinal.map(() => new Set<number>());
    for (const [state, row] of this.#next.entries()) for (const next of row) sources[next]?.add(state);
    const distances = Float32Array.from(isFinal, (final) => (final ? 0 : Infinity));
    const reached = new Set([...isFinal.keys()].filter((state) => isFinal[state]));
    for (const state of reached) {
      for (const source of sources[state] ?? []) {
        if (!reached.has(source)) distances[source] = (distances[state] ?? 0) + 1;
        reached.add(source);
      }
    }
    return distances;
  }
}
