import { tokenOf } from "../cache/keys.ts";
import type { BatchCosts, Guesser } from "../decoding/guesser.ts";
import { follow, type Guide, type Move } from "../decoding/guide.ts";
import { type Choice, Sampler, type Sampling, type Scored } from "../decoding/sampler.ts";
import { textOf, type Vocabulary } from "../decoding/vocabulary.ts";
import type { AnswerWriter } from "./answer-writer.ts";
import type { Completion, Spelled } from "./protocol.ts";

export type GenerationParts = {
  /** The prompt, as the cache's keys. */
  keys: number[];
  maxTokens: number;
  sampling: Sampling;
  guide: Guide;
  writer: AnswerWriter;
  vocabulary: Vocabulary;
  guesser: Guesser;
};

/** One answer in the making. It is given logits, and knows nothing of how they are computed. */
export class Generation {
  /** The prompt and the answer so far. */
  readonly keys: number[];
  readonly promptTokens: number;
  readonly maxTokens: number;
  readonly writer: AnswerWriter;
  readonly counts = { completionTokens: 0, reasoningTokens: 0, fixedTokens: 0 };
  finishReason: Completion["finishReason"] | undefined;
  readonly #tokens: number[];
  readonly #sampler: Sampler;
  readonly #parts: GenerationParts;
  #guide: Guide;

  constructor(parts: GenerationParts) {
    this.#parts = parts;
    this.keys = parts.keys;
    this.promptTokens = parts.keys.length;
    this.maxTokens = parts.maxTokens;
    this.writer = parts.writer;
    this.#tokens = parts.keys.map(tokenOf);
    this.#sampler = new Sampler(parts.sampling);
    this.#guide = parts.guide;
    this.#commit([]);
  }

  /** Guesses at the next moves, of at most `room` tokens in all. */
  draft(costs: BatchCosts, room: number, isSingle: boolean): Move[] {
    const left = this.maxTokens - this.counts.completionTokens - 1;
    return this.#parts.guesser.draft(this.#tokens, this.#guide, costs, Math.min(room, left), isSingle);
  }

  /** Makes one choice, and gives the tokens that it added. */
  advance(logits: Float32Array): readonly number[] {
    const choice = this.#sampler.choose(logits, this.#guide);
    if (this.#parts.vocabulary.ends.has(choice.token)) {
      this.counts.completionTokens++;
      this.#end("stop");
      return [];
    }
    this.#parts.guesser.learn(this.#tokens, this.#guide, choice.token);
    return this.#commit([choice.token], choice);
  }

  #commit(chosen: number[], choice?: Choice): readonly number[] {
    const move = follow(this.#guide, chosen);
    if (!move) throw new Error("A token was chosen that the answer's rules do not allow.");
    this.#guide = move.guide;
    for (const [index, token] of move.tokens.entries()) {
      if (this.counts.completionTokens === this.maxTokens) return this.#end("length");
      const fixed = { token, logprob: 0 };
      this.#append(token, (index === 0 && choice) || { ...fixed, alternatives: [fixed] });
      if (index >= chosen.length) this.counts.fixedTokens++;
      if (this.writer.stopped) return this.#end("stop");
    }
    if (move.guide.finished) return this.#end("stop");
    return this.counts.completionTokens === this.maxTokens ? this.#end("length") : move.tokens;
  }

  #append(token: number, { alternatives, ...scored }: Choice): void {
    const { vocabulary, sampling } = this.#parts;
    const spell = ({ token, logprob }: Scored): Spelled => {
      const bytes = vocabulary.spell(token);
      return { token: textOf(bytes), logprob, bytes: [...Buffer.from(bytes, "latin1")] };
    };
    const top = sampling.topLogprobs === undefined ? undefined : alternatives.slice(0, sampling.topLogprobs).map(spell);
    this.keys.push(token);
    this.#tokens.push(token);
    this.counts.completionTokens++;
    if (this.writer.isThinking) this.counts.reasoningTokens++;
    this.writer.write(vocabulary.spell(token), top && { ...spell(scored), top_logprobs: top });
  }

  #end(reason: "stop" | "length"): [] {
    this.writer.end();
    this.finishReason = reason === "stop" && this.writer.hasCalls ? "tool_calls" : reason;
    return [];
  }
}
