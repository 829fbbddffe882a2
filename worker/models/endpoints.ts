import OpenAI from "openai";
import { type EndpointKind, type ModelJob, type Settings, TIERS, type Tier } from "../../shared/settings.ts";
import type { Fault } from "../resilience/breaker.ts";
import { isTimeout } from "../resilience/deadline.ts";

/** A model behind an OpenAI-compatible URL. */
export interface Endpoint {
  /** Names its breaker and its prober. */
  name: string;
  url: string;
  model: string;
  kind: EndpointKind;
  apiKey: string | undefined;
  headers: Record<string, string>;
}

export interface ChatEndpoint extends Endpoint {
  tier: Tier;
  /** `auto` leaves it to the probes. */
  jobs: "auto" | "all" | ModelJob[];
}

/** The node's token and the tunnel's go to the owner's own nodes alone. */
function credentials(settings: Settings, kind: EndpointKind, ownKey: string | undefined) {
  const { ACCESS_CLIENT_ID: id, ACCESS_CLIENT_SECRET: secret, NODE_API_KEY } = settings;
  const isLocal = kind === "local";
  const headers: Endpoint["headers"] =
    isLocal && id && secret ? { "CF-Access-Client-Id": id, "CF-Access-Client-Secret": secret } : {};
  return { kind, apiKey: ownKey ?? (isLocal ? NODE_API_KEY : undefined), headers };
}

/** Every chat endpoint, from the lowest tier up. */
export function chatEndpoints(settings: Settings): ChatEndpoint[] {
  return TIERS.flatMap((tier) => {
    const kind = settings[`TIER${tier}_KIND`] ?? (tier === 0 ? "local" : "remote");
    const model = settings[`TIER${tier}_MODEL`];
    return [...new Set(settings[`TIER${tier}_URL`])].map((url) => ({
      name: `chat ${url} ${model}`,
      tier,
      url,
      model,
      ...credentials(settings, kind, settings[`TIER${tier}_API_KEY`]),
      jobs: settings[`TIER${tier}_JOBS`] ?? (kind === "local" ? "auto" : "all"),
    }));
  });
}

/** The embedding endpoints. A tier's credentials go with one only when it has that tier's URL. */
export function embeddingEndpoints(settings: Settings): Endpoint[] {
  const { EMBEDDING_URL, EMBEDDING_MODEL, EMBEDDING_KIND, EMBEDDING_API_KEY, TIER0_URL, TIER0_KIND } = settings;
  // The alias "embedding" means nothing to a remote provider.
  const inherited = TIER0_KIND !== "remote" || EMBEDDING_MODEL ? TIER0_URL : [];
  const model = EMBEDDING_MODEL ?? "embedding";
  const chat = chatEndpoints(settings);
  return [...new Set(EMBEDDING_URL.length > 0 ? EMBEDDING_URL : inherited)].map((url) => {
    const twin = chat.find((endpoint) => endpoint.url === url);
    const kind = EMBEDDING_KIND ?? twin?.kind ?? "remote";
    return {
      name: `embedding ${url} ${model}`,
      url,
      model,
      ...credentials(settings, kind, EMBEDDING_API_KEY ?? (twin?.kind === kind ? twin.apiKey : undefined)),
    };
  });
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
