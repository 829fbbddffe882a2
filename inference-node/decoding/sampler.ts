import { createHash, randomUUID } from "node:crypto";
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
    if (highest === -Infinity) throw new Error("The model has no token that can continue this answer.");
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
    const floor = highest - temperature * Math.min(NEGLIGIBLE, -Math.log(minP));
    const tokens: number[] = [];
    for (let token = 0; token < logits.length; token++) if ((logits[token] ?? 0) >= floor) tokens.push(token);
    const weights = new Float64Array(tokens.length);
    for (let i = 0; i < tokens.length; i++)
      weights[i] = Math.exp(((logits[tokens[i] ?? 0] ?? 0) - highest) / temperature);
    const least = topK > 0 || topP < 1 ? lightestKept(weights, topK, topP) : 0;

    let total = 0;
    for (const weight of weights) if (weight >= least) total += weight;
    // The nth draw of a seed is the same however the tokens before it were batched.
    const digest = createHash("sha256").update(`${this.#seed}:${this.#history.length}`).digest();
    let rest = (digest.readUIntBE(0, 6) / 2 ** 48) * total;
    for (let i = 0; i < tokens.length; i++) {
      const weight = weights[i] ?? 0;
      if (weight >= least) rest -= weight;
      if (rest < 0) return tokens[i] ?? 0;
    }
    return likeliest(logits);
  }
}

function lightestKept(weights: Float64Array, topK: number, topP: number): number {
  const kept = weights
    .toSorted()
    .reverse()
    .subarray(0, topK || undefined);
  let wanted = topP * kept.reduce((sum, weight) => sum + weight, 0);
  for (const weight of kept) {
    wanted -= weight;
    if (wanted <= 0) return weight;
  }
  return kept.at(-1) ?? 0;
}

function score(logits: Float32Array, highest: number, chosen: number, count: number): Choice {
  const top: number[] = [];
  let [sum, threshold] = [0, count > 0 ? -Infinity : Infinity];
  for (let token = 0; token < logits.length; token++) {
    const logit = logits[token] ?? -Infinity;
    if (logit > highest - NEGLIGIBLE) sum += Math.exp(logit - highest);
    if (logit <= threshold) continue;
    top.splice(top.findLastIndex((other) => (logits[other] ?? 0) >= logit) + 1, 0, token);
    if (top.length > count) top.pop();
    if (top.length === count) threshold = logits[top[count - 1] ?? 0] ?? 0;
  }
  const scored = (token: number) => ({ token, logprob: (logits[token] ?? 0) - highest - Math.log(sum) });
  return { ...scored(chosen), alternatives: top.map(scored) };
}
