import { expect, test } from "vitest";
import { UNGUIDED } from "./guide.ts";
import { Sampler } from "./sampler.ts";

const DEFAULTS = {
  temperature: 1,
  topP: 1,
  topK: 0,
  minP: 0,
  frequencyPenalty: 0,
  presencePenalty: 0,
  repeatPenalty: 1,
  logitBias: [],
  seed: 1,
};
const CHANCES = [0.1, 0.5, 0.15, 0.25];
const logits = () => Float32Array.from(CHANCES, (chance) => 5 + Math.log(chance));

function picks(settings, count) {
  const sampler = new Sampler({ ...DEFAULTS, ...settings });
  return Array.from({ length: count }, () => sampler.choose(logits(), UNGUIDED).token);
}

test.each([
  [{}, CHANCES],
  [{ temperature: 0.5 }, [0.029, 0.725, 0.065, 0.181]],
  [{ temperature: 0 }, [0, 1, 0, 0]],
  [{ topK: 2 }, [0, 2 / 3, 0, 1 / 3]],
  [{ topP: 0.8 }, [0, 0.556, 0.167, 0.278]],
  [{ topP: 0 }, [0, 1, 0, 0]],
  [{ minP: 0.4 }, [0, 2 / 3, 0, 1 / 3]],
  [{ logitBias: [[1, -100]] }, [0.2, 0, 0.3, 0.5]],
])("%j draws in the right shares", (settings, shares) => {
  const drawn = picks(settings, 4000);
  for (const [token, share] of shares.entries()) {
    const seen = drawn.filter((one) => one === token).length / drawn.length;
    expect(Math.abs(seen - share)).toBeLessThanOrEqual(share === 0 ? 0 : 0.025);
  }
});

test.each([
  [{ presencePenalty: 1 }, [1, 3, 1, 1]],
  [{ frequencyPenalty: 1 }, [1, 3, 1, 2]],
  [{ repeatPenalty: 2 }, [1, 3, 2, 0]],
])("%j counts against what was already said", (settings, expected) => {
  expect(picks({ ...settings, temperature: 0 }, 4)).toEqual(expected);
});

test("a seed fixes the draws, and none leaves them free", () => {
  expect(picks({ seed: -7 }, 60)).toEqual(picks({ seed: -7 }, 60));
  expect(picks({ seed: undefined }, 60)).not.toEqual(picks({ seed: undefined }, 60));
});

test("log-probabilities are the model's own, whatever the temperature", () => {
  const { token, logprob, alternatives } = new Sampler({ ...DEFAULTS, temperature: 2, topLogprobs: 3 }).choose(
    logits(),
    UNGUIDED,
  );
  expect(Math.exp(logprob)).toBeCloseTo(CHANCES[token], 5);
  expect(alternatives).toEqual(
    [1, 3, 2].map((one) => ({ token: one, logprob: expect.closeTo(Math.log(CHANCES[one]), 5) })),
  );
});
