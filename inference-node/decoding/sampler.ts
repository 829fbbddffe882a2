import { hash, randomUUID } from "node:crypto";
import { ApiError } from "../api-error.ts";
import { type Guide, likeliest } from "./guide.ts";

export type Sampling = {
  temperature: number;
  topP: number;
  /** 0 for no limit. */
  topK: number;
  minP: number;
  frequencyPenalty: number;
  presencePenalty: number;
  repeatPenalty: number;
  logitBias: [token: number, bias: number][];
  seed?: number;
  /** How many alternatives to report with each token's log-probability. Without it, none is computed. */
  topLogprobs?: number;
};

export type Scored = { token: number; logprob: number };

export type Choice = Scored & { alternatives: Scored[] };

/** A token this far under the best, in natural log units, is too unlikely to sample or to count in a sum. */
const NEGLIGIBLE = 18;
const REPEAT_WINDOW = 64;

/** Picks the tokens of one answer. */
export class Sampler {
  readonly #settings: Sampling;
  readonly #seed: string;
  readonly #history: number[] = [];
  readonly #counts = new Map<number, number>();

  constructor(settings: Sampling) {
    this.#settings = settings;
    this.#seed = String(settings.seed ?? randomUUID());
  }

  /** Changes `logits`. Probabilities are among the tokens that the guide allows, before temperature and cut-offs. */
  choose(logits: Float32Array, guide: Guide): Choice {
    const { temperature, topLogprobs } = this.#settings;
    this.#adjust(logits);
    guide.restrict(logits, NEGLIGIBLE * Math.max(temperature, topLogprobs === undefined ? 0 : 1));
    const best = likeliest(logits);
    const highest = logits[best] ?? -Infinity;
    if (highest === -Infinity) {
      throw new ApiError(
        400,
        "invalid_value",
        "The schema or grammar asks for text that none of this model's tokens spell.",
      );
    }
    const token = temperature > 0 ? this.#draw(logits, highest) : best;
    this.#history.push(token);
    this.#counts.set(token, (this.#counts.get(token) ?? 0) + 1);
    return topLogprobs === undefined
      ? { token, logprob: 0, alternatives: [] }
      : score(logits, highest, token, topLogprobs);
  }

  #adjust(logits: Float32Array): void {
    const { logitBias, frequencyPenalty, presencePenalty, repeatPenalty } = this.#settings;
    for (const [token, bias] of logitBias) logits[token] = (logits[token] ?? 0) + bias;
    for (const token of repeatPenalty === 1 ? [] : new Set(this.#history.slice(-REPEAT_WINDOW))) {
      const logit = logits[token] ?? 0;
      logits[token] = logit > 0 ? logit / repeatPenalty : logit * repeatPenalty;
    }
    if (frequencyPenalty === 0 && presencePenalty === 0) return;
    for (const [token, count] of this.#counts) {
      logits[token] = (logits[token] ?? 0) - count * frequencyPenalty - presencePenalty;
    }
  }

  #draw(logits: Float32Array, highest: number): number {
    const { temperature, topK, topP, minP } = this.#settings;
    const kth = topK > 0 && topK < logits.length ? logits[highestOf(logits, topK).at(-1) ?? 0] : undefined;
    const floor = Math.max(kth ?? -Infinity, highest - temperature * Math.min(NEGLIGIBLE, -Math.log(minP)));
    const weights = weigh(logits, floor, highest, temperature);
    const least = topP < 1 ? lightestInNucleus(weights, topP) : Number.MIN_VALUE;

    // The nth draw of a seed is the same however the tokens before it were batched.
    const digest = hash("sha256", `${this.#seed}:${this.#history.length}`, "buffer");
    let rest = (digest.readUIntBE(0, 6) / 2 ** 48) * sumFrom(weights, least);
    for (let token = 0; token < weights.length; token++) {
      const weight = weights[token] ?? 0;
      if (weight >= least) rest -= weight;
      if (rest < 0) return token;
    }
    return likeliest(logits);
  }
}

// These loops run over the whole vocabulary for every token, so they allocate next to nothing.

let scratch = new Float64Array(0);

/** Each token's odds against the best, or 0 under `floor`. The next call overwrites them. */
function weigh(logits: Float32Array, floor: number, highest: number, temperature: number): Float64Array {
  if (scratch.length < logits.length) scratch = new Float64Array(logits.length);
  const weights = scratch.subarray(0, logits.length);
  for (let token = 0; token < logits.length; token++) {
    const logit = logits[token] ?? -Infinity;
    weights[token] = logit >= floor ? Math.exp((logit - highest) / temperature) : 0;
  }
  return weights;
}

function sumFrom(weights: Float64Array, least: number): number {
  let sum = 0;
  for (let token = 0; token < weights.length; token++) {
    const weight = weights[token] ?? 0;
    if (weight >= least) sum += weight;
  }
  return sum;
}

function lightestInNucleus(weights: Float64Array, share: number): number {
  const total = sumFrom(weights, 0);
  // Together, the tokens lighter than this cannot make up what lies outside the nucleus.
  const bound = ((1 - share) * total) / weights.length;
  const heavy: number[] = [];
  for (let token = 0; token < weights.length; token++)
    if ((weights[token] ?? 0) >= bound) heavy.push(weights[token] ?? 0);
  let wanted = share * total;
  for (const weight of Float64Array.from(heavy).sort().reverse()) {
    wanted -= weight;
    if (wanted <= 0) return weight;
  }
  return bound;
}

/** The likeliest `count` of the tokens that are allowed, in order. */
function highestOf(logits: Float32Array, count: number): number[] {
  const top: number[] = [];
  let threshold = count > 0 ? -Infinity : Infinity;
  for (let token = 0; token < logits.length; token++) {
    const logit = logits[token] ?? -Infinity;
    if (logit <= threshold) continue;
    let place = top.length;
    while (place > 0 && (logits[top[place - 1] ?? 0] ?? 0) < logit) place--;
    top.splice(place, 0, token);
    if (top.length > count) top.pop();
    if (top.length === count) threshold = logits[top[count - 1] ?? 0] ?? 0;
  }
  return top;
}

function score(logits: Float32Array, highest: number, chosen: number, count: number): Choice {
  const total = Math.log(sumFrom(weigh(logits, highest - NEGLIGIBLE, highest, 1), 0));
  const scored = (token: number) => ({ token, logprob: (logits[token] ?? 0) - highest - total });
  return { ...scored(chosen), alternatives: highestOf(logits, count).map(scored) };
}
