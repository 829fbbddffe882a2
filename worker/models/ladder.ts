import { parseSettings } from "../../shared/settings.ts";
import type { Env } from "../env.ts";
import { openBreaker } from "../resilience/breaker.ts";
import { type Completion, complete, type Prompt } from "./chat.ts";
import { chatEndpoints, classifyModelError } from "./endpoints.ts";
import type { Job } from "./probes.ts";
import { recallStanding, reportSwap, standingOf } from "./standings.ts";

/** Which tiers one call may use, and how long it has. */
export interface Climb {
  /** The tier wanted; 0 by default. It tries that and those above it, then resolves downward. */
  from?: number;
  /** It never resolves below this tier, as when asking for a second opinion. */
  atLeast?: number;
  /** It never goes above this tier; 2 by default. */
  atMost?: number;
  /** With no model that has the job, the best one at hand tries anyway, unless its job is `off`. */
  anyway?: boolean;
  /** In epoch milliseconds. A model too slow to answer by then is passed over, and a call still running is cancelled. */
  deadline?: number;
}

/** Gives a job to the lowest model that has earned it and answers. Null means that the rung with no model does it. */
export type Ladder = (job: Job, prompt: Prompt, climb?: Climb) => Promise<(Completion & { tier: number }) | null>;

interface LadderListener {
  onAnswer(call: { job: Job; tier: number; promptTokens: number; completionTokens: number }): void;
  onDown(): void;
}

/** The ladder for one turn. An endpoint that fails is not waited for again in that turn. */
export function openLadder(env: Env, language: string, { onAnswer, onDown }: LadderListener): Ladder {
  const endpoints = new Set(chatEndpoints(parseSettings(env)));
  return async (job, prompt) => {
    for (const endpoint of endpoints) {
      const probed = endpoint.jobs === "auto" ? await recallStanding(env, endpoint) : null;
      const standing = standingOf(endpoint, probed, job, language);
      if (standing !== "passed" && standing !== "forced") continue;

      const breaker = openBreaker(env.BREAKERS, endpoint.name);
      const result = await breaker.run(() => complete(endpoint, prompt), classifyModelError);
      if (!result.ok) {
        if (result.fault !== "caller") onDown();
        endpoints.delete(endpoint);
        continue;
      }
      const { tier } = endpoint;
      const answer = result.value;
      onAnswer({ job, tier, promptTokens: answer.promptTokens, completionTokens: answer.completionTokens });
      if (!probed || (probed.fingerprint === answer.fingerprint && probed.model === answer.model)) {
        return { ...answer, tier };
      }
      await reportSwap(env, endpoint, answer);
    }
    return null;
  };
}
