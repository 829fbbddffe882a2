import { Recent } from "../recent.ts";
import { follow, type Guide, type Move } from "./guide.ts";

/** How often a kind of guess has been right lately. */
type Track = { rate: number; token?: number };

type Guess = { token: number; record: Track };

/** What a batch costs beyond its tokens, counted in tokens. llama.cpp plans anew for one unlike the last. */
export type BatchCosts = { batch: number; newShape: number };

const LONGEST_MATCH = 8;
const MAX_GUESSES = 12;
const MAX_TOKENS = 48;

/**
 * Guesses an answer's next choices, so that one batch can check several. Every guess is checked against what the
 * model then picks, so it changes the time that an answer takes and never the answer.
 */
export class Guesser {
  /** The usual pick among each set of options, such as a field of a schema. */
  readonly #habits = new Recent<Track>(2000);
  /** For quoting earlier text, by the length of the match and by whether the options are few. */
  readonly #quotes = Array.from({ length: 2 * (LONGEST_MATCH + 1) }, (): Track => ({ rate: 0.3 }));
  readonly #fixedText: Track = { rate: 0.8 };
  readonly #quoting: boolean;

  constructor({ quoting }: { quoting: boolean }) {
    this.#quoting = quoting;
  }

  /** The moves worth feeding after `text`, of at most `room` tokens in all. `isSingle` if the batch has one without them. */
  draft(text: readonly number[], start: Guide, costs: BatchCosts, room: number, isSingle: boolean): Move[] {
    const moves: Move[] = [];
    const ahead: number[] = [];
    let [chance, gain] = [1, 0];
    for (let guide = start.standIn ?? start; moves.length < MAX_GUESSES; ) {
      const [guess] = this.#guesses(text, ahead, guide).sort((a, b) => b.record.rate - a.record.rate);
      const move = guess && follow(guide, [guess.token]);
      // The last move of an answer needs no feeding.
      if (!move || move.guide.finished || ahead.length + move.tokens.length > Math.min(room, MAX_TOKENS)) break;
      chance *= guess.record.rate;
      const { length } = move.tokens;
      const worth = chance * (costs.batch + (length > 1 ? costs.newShape : 0)) - (1 - chance) * length;
      if (worth <= 0) break;
      gain += worth;
      moves.push(move);
      ahead.push(...move.tokens);
      guide = move.guide;
    }
    return gain > (isSingle ? costs.newShape : 0) ? moves : [];
  }

  /** Scores what would have been guessed after `text`, whether or not it was fed. */
  learn(text: readonly number[], guide: Guide, picked: number): void {
    for (const { token, record } of this.#guesses(text, [], guide)) {
      record.rate += (Number(token === picked) - record.rate) * (record.token === undefined ? 0.05 : 0.2);
    }
    const habit = this.#habitAt(text.slice(-4), guide);
    if (habit && (habit.token === undefined || habit.rate < 0.35)) Object.assign(habit, { token: picked, rate: 0.5 });
  }

  #guesses(text: readonly number[], ahead: readonly number[], guide: Guide): Guess[] {
    const tail = [...text.slice(-LONGEST_MATCH), ...ahead].slice(-LONGEST_MATCH);
    const habit = this.#habitAt(tail.slice(-4), guide);
    const { expected, options } = guide;
    const guesses: Guess[] = [];
    if (habit?.token !== undefined) guesses.push({ token: habit.token, record: habit });
    if (expected !== undefined) guesses.push({ token: expected, record: this.#fixedText });
    const quote = this.#quoting ? lookUp(text, tail) : undefined;
    const record = quote && this.#quotes[2 * quote.length + Number(options !== undefined)];
    if (record && (guide.standIn ?? guide).after(quote.token)) guesses.push({ token: quote.token, record });
    return guesses;
  }

  #habitAt(tail: readonly number[], { options }: Guide): Track | undefined {
    return options && this.#habits.get(`${tail}:${options}`, () => ({ rate: 0.5 }));
  }
}

/** The token that followed the longest, latest earlier occurrence of the end of `tail`. */
function lookUp(text: readonly number[], tail: readonly number[]): { token: number; length: number } | undefined {
  let [longest, token] = [0, 0];
  for (let end = text.length - 2; end >= 0 && longest < tail.length; end--) {
    let length = 0;
    while (length < tail.length && length <= end && text[end - length] === tail[tail.length - 1 - length]) length++;
    if (length > longest) [longest, token] = [length, text[end + 1] ?? 0];
  }
  return longest > 0 ? { token, length: longest } : undefined;
}
