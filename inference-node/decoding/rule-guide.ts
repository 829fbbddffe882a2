import { Match } from "../constraint/match.ts";
import type { Rule } from "../constraint/rule.ts";
import { type ByteMatch, stepByte, stepBytes } from "./byte-match.ts";
import { type Guide, likeliest } from "./guide.ts";
import { bytesOf, type Vocabulary } from "./vocabulary.ts";

/** With more tokens than this to choose from, the likeliest are checked one by one instead. */
const FEW = 160;
const JUMP_CHARACTERS = 400;
/** Longer than nearly every token. */
const LOOKAHEAD_CHARACTERS = 24;
/** How many of a fixed run's last tokens may be swallowed by one that reaches past it. */
const HEALED_TOKENS = 3;

/** Guides by a rule. Fixed text is written without asking the model, and options are scored from the logits. */
export class RuleGuide implements Guide {
  readonly #vocabulary: Vocabulary;
  readonly #state: ByteMatch;
  #choices?: { groups?: Map<number, number[]> };

  static of(vocabulary: Vocabulary, rule: Rule): RuleGuide {
    return new RuleGuide(vocabulary, { match: Match.of(rule) });
  }

  private constructor(vocabulary: Vocabulary, state: ByteMatch) {
    this.#vocabulary = vocabulary;
    this.#state = state;
  }

  get finished(): boolean {
    return !this.#state.open && this.#state.match.finished;
  }

  get options(): readonly number[] | undefined {
    const groups = this.#groups;
    return groups && [...groups.keys()];
  }

  get expected(): number | undefined {
    return this.#vocabulary.encode(forcedBy(this.#state, LOOKAHEAD_CHARACTERS))[0];
  }

  after(token: number): Guide | undefined {
    const bytes = this.#vocabulary.spell(token);
    const state = bytes ? stepBytes(this.#state, bytes) : undefined;
    return state && new RuleGuide(this.#vocabulary, state);
  }

  jump(): readonly number[] {
    const vocabulary = this.#vocabulary;
    const text = forcedBy(this.#state, JUMP_CHARACTERS);
    if (text === "") return [];
    const tokens = vocabulary.encode(text);
    // A token that runs from the fixed text into the choice after it is how the model met that text in training.
    const bytes = bytesOf(text);
    const end = stepBytes(this.#state, bytes);
    let [kept, tail] = [tokens.length, ""];
    for (let index = tokens.length - 1; end && index >= Math.max(0, tokens.length - HEALED_TOKENS); index--) {
      tail = vocabulary.spell(tokens[index] ?? 0) + tail;
      const [first, last] = vocabulary.startingWith(tail);
      const longer = vocabulary.search(first, last, (spelling) => spelling.length > tail.length);
      if (!this.#collect(end, longer, last, tail.length, [], 0)) kept = index;
    }
    return tokens.slice(0, kept);
  }

  restrict(logits: Float32Array, depth: number): void {
    const groups = this.#groups;
    if (!groups) {
      this.#restrictLikeliest(logits, depth);
      return;
    }
    const scores = [...groups].map(([token, alike]) => ({
      token,
      score: logSum(alike.map((one) => logits[one] ?? 0)),
    }));
    logits.fill(-Infinity);
    for (const { token, score } of scores) logits[token] = score;
  }

  /**
   * The tokens that may come next, if few. Those that only begin an option, as "ref" begins "refund", are counted
   * under the token that spells it properly, so that an option has one probability.
   */
  get #groups(): Map<number, number[]> | undefined {
    if (this.#choices) return this.#choices.groups;
    const vocabulary = this.#vocabulary;
    const allowed: number[] = [];
    const isFew = this.#ordinaryRoom === 0 && this.#collect(this.#state, 0, vocabulary.sorted.length, 0, allowed, FEW);
    const groups = isFew ? Map.groupBy(allowed, (token) => this.#properToken(token)) : undefined;
    if (this.#canEnd) for (const token of vocabulary.ends) groups?.set(token, [token]);
    this.#choices = { groups };
    return groups;
  }

  get #canEnd(): boolean {
    return !this.#state.open && this.#state.match.complete;
  }

  get #ordinaryRoom(): number {
    return this.#state.open ? 0 : this.#state.match.ordinaryRoom;
  }

  #properToken(token: number): number {
    const vocabulary = this.#vocabulary;
    const bytes = vocabulary.spell(token);
    const state = this.#state.open ? undefined : stepBytes(this.#state, bytes);
    const fixed = state ? forcedBy(state, LOOKAHEAD_CHARACTERS) : "";
    const [proper = token] = fixed ? vocabulary.encode(Buffer.from(bytes, "latin1") + fixed) : [];
    return vocabulary.spell(proper).startsWith(bytes) ? proper : token;
  }

  /** Walks a branch of the vocabulary's trie for the tokens that fit. Gives false once there are over `limit`. */
  #collect(state: ByteMatch, first: number, end: number, depth: number, found: number[], limit: number): boolean {
    const vocabulary = this.#vocabulary;
    for (let at = first; at < end; ) {
      const token = vocabulary.sorted[at] ?? 0;
      const bytes = vocabulary.spell(token);
      if (bytes.length === depth) {
        if (found.push(token) > limit) return false;
        at++;
        continue;
      }
      const byte = bytes.charCodeAt(depth);
      const branchEnd = vocabulary.search(at, end, (spelling) => spelling.charCodeAt(depth) > byte);
      const next = stepByte(state, byte);
      if (next && !this.#collect(next, at, branchEnd, depth + 1, found, limit)) return false;
      at = branchEnd;
    }
    return true;
  }

  #restrictLikeliest(logits: Float32Array, depth: number): void {
    const { ordinaryLengths, spellings, ends } = this.#vocabulary;
    const [room, canEnd] = [this.#ordinaryRoom, this.#canEnd];
    const allows = (token: number) => {
      const [length = 0, bytes] = [ordinaryLengths[token], spellings[token]];
      if (length > 0 && length <= room) return true;
      return bytes ? stepBytes(this.#state, bytes) !== undefined : canEnd && ends.has(token);
    };
    const favourite = likeliest(logits);
    let best = allows(favourite) ? (logits[favourite] ?? 0) : -Infinity;
    for (let token = 0; token < logits.length; token++) {
      const logit = logits[token] ?? -Infinity;
      if (logit < best - depth || !allows(token)) logits[token] = -Infinity;
      else if (logit > best) best = logit;
    }
  }
}

const forcedBy = ({ match, open }: ByteMatch, limit: number): string => (open ? "" : match.forced(limit));

function logSum(logits: number[]): number {
  const highest = Math.max(...logits);
  if (highest === -Infinity) return highest;
  return highest + Math.log(logits.reduce((sum, logit) => sum + Math.exp(logit - highest), 0));
}
