import type { Env } from "../env.ts";
import { openBreaker } from "../resilience/breaker.ts";

interface ToolAddress {
  tenant: string;
  usecase: string;
  tool: string;
  /** From the tool's `breakerKey`. */
  key?: string | undefined;
}

/** Each tenant has its own breaker for a tool, so that one's failures stop nobody else. */
export function toolBreaker(env: Env, { tenant, usecase, tool, key }: ToolAddress) {
  return openBreaker(env.BREAKERS, ["tool", tenant, usecase, tool, key].filter(Boolean).join(" "));
}
