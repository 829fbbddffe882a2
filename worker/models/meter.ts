import type { Env } from "../env.ts";
import { log } from "../log.ts";
import type { Spent } from "../objects/meter-object.ts";
import type { Caps } from "./endpoints.ts";
import { ModelTrouble } from "./wire/trouble.ts";

/** A tier's daily caps, as one call meets them. */
export interface Meter {
  /** Throws past a cap. Otherwise gives the function by which to say how many tokens were really used. */
  reserve(tokens: number): Promise<(used: number) => Promise<void>>;
}

/** Fewer tokens than this pay for no prompt. */
const LEAST_USEFUL_TOKENS = 200;
const TRUST_MS = 60_000;

const heard = new Map<string, { spent: Spent; at: number }>();

export const isSpent = ({ requests, tokens }: Caps, spent: Spent) =>
  spent.requests >= (requests ?? Infinity) || spent.tokens + LEAST_USEFUL_TOKENS > (tokens ?? Infinity);

/** Whether this isolate has lately heard that a cap is reached. It costs no call. */
export function isKnownSpent(caps: Caps | null): boolean {
  const last = caps && heard.get(caps.name);
  return Boolean(caps && last && Date.now() - last.at < TRUST_MS && isSpent(caps, last.spent));
}

export function openMeter(env: Env, caps: Caps | null): Meter {
  if (!caps) return { reserve: async () => async () => {} };
  const object = () => env.METERS.getByName(caps.name);
  const remember = (spent: Spent) => void heard.set(caps.name, { spent, at: Date.now() });
  const warn = (error: unknown) => log("warn", "A daily cap could not be counted:", error);
  return {
    async reserve(tokens) {
      // What cannot be counted is not spent.
      const answer = await object().reserve(caps, tokens).catch(warn);
      if (answer) remember(answer.spent);
      if (!answer?.granted) throw new ModelTrouble("cap");
      return (used) =>
        object()
          .settle(answer.spent.day, used - tokens)
          .then(remember, warn);
    },
  };
}
