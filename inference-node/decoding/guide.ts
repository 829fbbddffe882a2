/** What an answer may say next, as tokens. */
export interface Guide {
  /**
   * Sets the logit of every token that may not come next to minus infinity. It may do the same to any that lies
   * more than `depth` under the best one that may.
   */
  restrict(logits: Float32Array, depth: number): void;
  /** The guide after a token, or undefined if the token may not come next. */
  after(token: number): Guide | undefined;
  /** The next tokens, as far as they leave no choice. */
  jump(): readonly number[];
  /** Whether the answer is whole and nothing can follow. */
  readonly finished: boolean;
  /** The tokens that may come next, where they are few. */
  readonly options?: readonly number[];
  /** The likely next token where the text is fixed, but another token might reach further. */
  readonly expected?: number;
  /** Stands in for it when looking ahead, if `after` changes it in place. */
  readonly standIn?: Guide;
}

export const UNGUIDED: Guide = { restrict() {}, after: () => UNGUIDED, jump: () => [], finished: false };

/** One choice: the tokens that it comes to, with those that it fixes, and the guide after them. */
export type Move = { tokens: number[]; guide: Guide };

/** Follows `tokens`, and then whatever they leave no choice about. */
export function follow(start: Guide, tokens: readonly number[]): Move | undefined {
  const move = { tokens: [] as number[], guide: start };
  for (let run = tokens.length > 0 ? tokens : start.jump(); run.length > 0; run = move.guide.jump()) {
    for (const token of run) {
      const guide = move.guide.after(token);
      if (!guide) return undefined;
      move.tokens.push(token);
      move.guide = guide;
    }
    if (move.tokens.length > MAX_MOVE) break;
  }
  return move;
}

/** A schema can fix more text than any context holds. */
const MAX_MOVE = 4096;

export function likeliest(logits: Float32Array): number {
  let [best, highest] = [0, -Infinity];
  for (let token = 0; token < logits.length; token++) {
    const logit = logits[token] ?? -Infinity;
    if (logit > highest) {
      best = token;
      highest = logit;
    }
  }
  return best;
}
