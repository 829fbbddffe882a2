import { parseSettings } from "../../shared/settings.ts";
import type { Env } from "../env.ts";
import { openBreaker } from "../resilience/breaker.ts";
import { type Completion, complete, type Prompt } from "./chat.ts";
import { type Climb, tiersOf } from "./climb.ts";
import { type ChatEndpoint, chatEndpoints, classifyModelError } from "./endpoints.ts";
import type { Job } from "./probes.ts";
import { recallStanding, reportSwap, standingOf } from "./standings.ts";

export type { Climb };

export interface Ladder {
  /** Gives a job to the first model in the climb that has it and answers. Null means that the rung with no model does it. */
  (job: Job, prompt: Prompt, climb?: Climb): Promise<(Completion & { tier: number }) | null>;
  /** Whether a model in the climb has the job and is not known to be out of use. It calls no model. */
  has(job: Job, climb?: Climb): Promise<boolean>;
}

export type LadderEvent =
  | { type: "model"; job: Job; tier: number; promptTokens: number; completionTokens: number }
  /** `slow`: it could not have met the deadline. `deadline`: it was cancelled there. `cap`: its day's allowance is spent. */
  | { type: "passed_over"; job: Job; tier: number; reason: "slow" | "deadline" | "cap" }
  | { type: "degraded" };

/** The ladder for one turn. An endpoint that fails is not waited for again in that turn. */
export function openLadder(env: Env, language: string, emit: (event: LadderEvent) => void): Ladder {
  const settings = parseSettings(env);
  const endpoints = new Set(chatEndpoints(settings));

  async function* candidates(job: Job, climb: Climb) {
    const unqualified: ChatEndpoint[] = [];
    for (const endpoint of tiersOf(climb).flatMap((tier) => [...endpoints].filter((one) => one.tier === tier))) {
      const probed = endpoint.jobs === "auto" ? await recallStanding(env, endpoint) : null;
      const standing = standingOf(endpoint, probed, job, language);
      if (standing === "passed" || standing === "forced") yield { endpoint, probed };
      else if (climb.anyway && standing !== "off") unqualified.push(endpoint);
    }
    for (const endpoint of unqualified.sort((a, b) => b.tier - a.tier)) yield { endpoint, probed: null };
  }

  async function ask(job: Job, prompt: Prompt, climb: Climb = {}) {
    const deadline = climb.deadline ?? Date.now() + 1000 * settings.REPLY_SECONDS;
    for await (const { endpoint, probed } of candidates(job, climb)) {
      const { tier } = endpoint;
      if (Date.now() >= deadline) {
        emit({ type: "passed_over", job, tier, reason: "slow" });
        continue;
      }
      const breaker = openBreaker(env.BREAKERS, endpoint.name);
      const result = await breaker.run(() => complete(endpoint, prompt, deadline), classifyModelError);
      if (!result.ok) {
        if (result.fault !== "caller") emit({ type: "degraded" });
        endpoints.delete(endpoint);
        continue;
      }
      const answer = result.value;
      emit({ type: "model", job, tier, promptTokens: answer.promptTokens, completionTokens: answer.completionTokens });
      if (!probed || (probed.fingerprint === answer.fingerprint && probed.model === answer.model)) {
        return { ...answer, tier };
      }
      await reportSwap(env, endpoint, answer);
    }
    return null;
  }

  return Object.assign(ask, {
    has: async (job: Job, climb: Climb = {}) => !(await candidates(job, climb).next()).done,
  });
}
