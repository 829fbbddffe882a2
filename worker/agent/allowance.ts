import type { Route } from "../../shared/api/chat.ts";
import type { ModelJob } from "../../shared/settings.ts";
import type { Climb } from "../models/ladder.ts";
import type { LoadedUsecase } from "./registry.ts";
import { topTierOf } from "./routing/routes.ts";
import type { Budget } from "./usecase.ts";

const DEFAULT_BUDGET = { steps: 6, toolCalls: 8, reflections: 1 };
/** Of the reply time. The rest is for the steps that routing leads to. */
const ROUTING_SHARE = 0.5;
/** Of a request's time. The rest is kept for the rung below, should a model not answer. */
const MODEL_SHARE = 0.9;
/** A slow start, as when the router is first fitted, must not cost a request its lookups. */
const LEAST_TOOL_MS = 3000;

/** The most time that a call for this job can be given. */
export const secondsFor = (job: ModelJob, replySeconds: number) =>
  replySeconds * (job === "route" ? ROUTING_SHARE : MODEL_SHARE);

/** What a turn may spend, counted from when this is opened. */
export function openAllowance(usecase: LoadedUsecase, replySeconds: number) {
  const startedAt = Date.now();
  let firstCallAt: number | undefined;

  function budgetOf(name: string): Budget {
    const { budget, specialist } = usecase.intent(name);
    const { seconds = replySeconds, ...counts } = { ...DEFAULT_BUDGET, ...specialist.budget, ...budget };
    return { ...counts, seconds: Math.min(seconds, replySeconds) };
  }

  return {
    budgetOf,

    forRouting: (): Climb => ({ deadline: startedAt + 1000 * ROUTING_SHARE * replySeconds }),

    /** The tiers and the time for a request's model calls. */
    forModels: ({ intent, tier }: Route) =>
      ({
        from: tier,
        atMost: topTierOf(usecase, intent),
        deadline: startedAt + 1000 * MODEL_SHARE * budgetOf(intent).seconds,
      }) satisfies Climb,

    /** When a request's reads are cancelled. A confirmed write has only its own timeout. */
    forTools(intent: string): number {
      const ms = 1000 * budgetOf(intent).seconds;
      firstCallAt ??= Date.now();
      return Math.max(startedAt + ms, firstCallAt + Math.min(ms, LEAST_TOOL_MS));
    },
  };
}

export type Allowance = ReturnType<typeof openAllowance>;
