import { codePointsOf, type Rule, type Scanner } from "./rule.ts";

/** The rules that remain to be matched, the nearest first. */
type Stack = { rule: Rule; rest: Stack } | undefined;
/** One reading of the text so far. */
type Thread = { scanner: Scanner; rest: Stack };

/** Overlapping alternatives can multiply. Every reading leads to a valid text, so dropping some is safe. */
const MAX_THREADS = 512;

/** How far a text has got through a rule. Immutable. */
export class Match {
  readonly #threads: Thread[] = [];
  #complete = false;

  static of(rule: Rule): Match {
    const match = new Match();
    match.#open({ rule, rest: undefined });
    return match;
  }

  /** Whether the text so far is a whole one. */
  get complete(): boolean {
    return this.#complete;
  }

  /** Whether no character can follow. */
  get finished(): boolean {
    return this.#lowest(0) === undefined;
  }

  /** Any this many ordinary characters can follow. */
  get ordinaryRoom(): number {
    return this.#threads.reduce((room, { scanner }) => Math.max(room, scanner.ordinaryRoom ?? 0), 0);
  }

  /** As a scanner's, in no order. */
  get edges(): number[] {
    return this.#threads.flatMap(({ scanner }) => scanner.edges);
  }

  step(codePoint: number): Match | undefined {
    let next: Match | undefined;
    for (const { scanner, rest } of this.#threads) {
      const stepped = scanner.step(codePoint);
      if (!stepped) continue;
      next ??= new Match();
      next.#add(stepped, rest);
    }
    return next;
  }

  read(text: string): Match | undefined {
    return codePointsOf(text).reduce<Match | undefined>((match, codePoint) => match?.step(codePoint), this);
  }

  /** Whether some character from `first` to `last` can follow. */
  admits(first: number, last: number): boolean {
    return (this.#lowest(first) ?? Infinity) <= last;
  }

  /** The text that has to come next, up to `limit` characters of it. */
  forced(limit: number): string {
    let text = "";
    for (let match: Match | undefined = this; match && !match.complete && text.length < limit; ) {
      const only: number | undefined = match.#lowest(0);
      if (only === undefined || match.#lowest(only + 1) !== undefined) break;
      text += String.fromCodePoint(only);
      match = match.step(only);
    }
    return text;
  }

  #lowest(from: number): number | undefined {
    let lowest: number | undefined;
    for (const { scanner } of this.#threads) {
      if (scanner.step(from)) return from;
      lowest = scanner.edges.find((edge) => edge > from && edge < (lowest ?? Infinity) && scanner.step(edge)) ?? lowest;
    }
    return lowest;
  }

  #add(scanner: Scanner, rest: Stack): void {
    if (scanner.edges.length > 0 && this.#threads.length < MAX_THREADS) this.#threads.push({ scanner, rest });
    if (scanner.complete) this.#open(rest);
  }

  #open(stack: Stack): void {
    if (!stack) {
      this.#complete = true;
      return;
    }
    if (this.#threads.length >= MAX_THREADS) return;
    const { rule, rest } = stack;
    if (rule.kind === "scanner") this.#add(rule.scanner, rest);
    else if (rule.kind === "later") this.#open({ rule: rule.rule(), rest });
    else if (rule.kind === "either") for (const choice of rule.rules) this.#open({ rule: choice, rest });
    else this.#open(rule.rules.reduceRight<Stack>((after, part) => ({ rule: part, rest: after }), rest));
  }
}

export function matches(rule: Rule, text: string): boolean {
  return Match.of(rule).read(text)?.complete ?? false;
}
