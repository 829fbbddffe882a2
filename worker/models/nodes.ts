import type { Env } from "../env.ts";
import { maskPersonalData } from "../guards/personal-data.ts";
import { openBreaker } from "../resilience/breaker.ts";
import type { Endpoint } from "./endpoints.ts";
import { diagnose } from "./wire/trouble.ts";

const MAX_RETRY_AFTER_MS = 1500;

/** Text as an endpoint may be sent it. Some servers fail on half a surrogate pair, which would open their breaker. */
export const sendable = (text: string, { kind }: Endpoint) =>
  (kind === "remote" ? maskPersonalData(text) : text).toWellFormed();

/** Sends a request to each endpoint in turn, through its breaker, until one answers. Gives `null` if none does. */
export function openNodes(env: Env, endpoints: Endpoint[]) {
  const nodes = endpoints.map((endpoint) => ({ endpoint, breaker: openBreaker(env.BREAKERS, endpoint.name) }));
  return async <T>(request: (endpoint: Endpoint) => Promise<T>): Promise<T | null> => {
    const waitUntil = Date.now() + MAX_RETRY_AFTER_MS;
    const healthyFirst = nodes.toSorted((a, b) => Number(a.breaker.isFailing()) - Number(b.breaker.isFailing()));
    for (const { endpoint, breaker } of healthyFirst) {
      const result = await breaker.run(
        () => request(endpoint),
        (error) => diagnose(error, waitUntil),
      );
      if (result.ok) return result.value;
    }
    return null;
  };
}
