import OpenAI from "openai";
import type { ModelJob, Settings } from "../../shared/settings.ts";
import type { Fault } from "../resilience/breaker.ts";
import { isTimeout } from "../resilience/deadline.ts";

/** A model behind an OpenAI-compatible URL. */
export interface Endpoint {
  /** Names its breaker and its prober. */
  name: string;
  url: string;
  model: string;
  apiKey: string | undefined;
  headers: Record<string, string>;
}

export interface ChatEndpoint extends Endpoint {
  tier: number;
  timeoutMs: number;
  /** `auto` leaves it to the probes. */
  jobs: "auto" | "all" | ModelJob[];
}

function accessHeaders({
  ACCESS_CLIENT_ID: id,
  ACCESS_CLIENT_SECRET: secret,
  TIER0_KIND,
}: Settings): Endpoint["headers"] {
  return id && secret && TIER0_KIND === "local" ? { "CF-Access-Client-Id": id, "CF-Access-Client-Secret": secret } : {};
}

export function chatEndpoints(settings: Settings): ChatEndpoint[] {
  const isLocal = settings.TIER0_KIND === "local";
  return settings.TIER0_URL.map((url) => ({
    name: `chat ${url} ${settings.TIER0_MODEL}`,
    tier: 0,
    timeoutMs: 1000 * settings.TIER0_TIMEOUT_SECONDS,
    url,
    model: settings.TIER0_MODEL,
    apiKey: settings.TIER0_API_KEY ?? (isLocal ? settings.NODE_API_KEY : undefined),
    headers: accessHeaders(settings),
    jobs: settings.TIER0_JOBS ?? (isLocal ? "auto" : "all"),
  }));
}

/** The embedding endpoint. Tier 0's credentials go with it only when it is one of tier 0's URLs. */
export function embeddingEndpoint(settings: Settings): Endpoint | null {
  const url = settings.EMBEDDING_URL ?? settings.TIER0_URL[0];
  if (!url) return null;
  const node = chatEndpoints(settings).find((endpoint) => endpoint.url === url);
  return {
    name: `embedding ${url} ${settings.EMBEDDING_MODEL}`,
    url,
    model: settings.EMBEDDING_MODEL,
    apiKey: settings.EMBEDDING_API_KEY ?? node?.apiKey,
    headers: node?.headers ?? {},
  };
}

/** A client that leaves retries to the breaker, and does not follow a redirect to a login page. */
export function clientFor({ url, apiKey, headers }: Endpoint): OpenAI {
  return new OpenAI({
    baseURL: url,
    apiKey: apiKey ?? "none",
    defaultHeaders: headers,
    maxRetries: 0,
    fetchOptions: { redirect: "manual" },
  });
}

export function classifyModelError(error: unknown): Fault {
  if (isTimeout(error)) return "failure";
  const status = error instanceof OpenAI.APIError ? error.status : undefined;
  if (status === 400 || status === 413 || status === 422) return "caller";
  return status === undefined || status === 408 || status === 429 || status >= 500 ? "blip" : "failure";
}
