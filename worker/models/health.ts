import OpenAI from "openai";
import type { Health, ModelHealth } from "../../shared/api/health.ts";
import { parseSettings } from "../../shared/settings.ts";
import type { Env } from "../env.ts";
import { openBreaker } from "../resilience/breaker.ts";
import { withDeadline } from "../resilience/deadline.ts";
import { type ChatEndpoint, chatEndpoints, clientFor, type Endpoint, embeddingEndpoints } from "./endpoints.ts";
import { JOBS } from "./probes.ts";
import { readStanding, standingOf } from "./standings.ts";

const PING_TIMEOUT_MS = 3000;
/** `/health` needs no key, so its callers share a ping and cannot flood the node. */
const PING_SHARED_MS = 1000;
const RECHECK_MS = 20_000;

type Ping = { problem: string | null; models: string[] };

const pings = new Map<string, Ping & { at: number }>();

async function ping(endpoint: Endpoint): Promise<Ping> {
  const last = pings.get(endpoint.url);
  if (last && Date.now() - last.at < PING_SHARED_MS) return last;
  const result = await withDeadline(PING_TIMEOUT_MS, async (signal): Promise<Ping> => {
    const { data } = await clientFor(endpoint).models.list({ signal });
    return { problem: null, models: data.map(({ id }) => id) };
  }).catch((error: unknown): Ping => {
    const status = error instanceof OpenAI.APIError ? error.status : undefined;
    // A server need not list its models.
    const problem = status === 404 ? null : status ? `answers with status ${status}` : "cannot be reached";
    return { problem, models: [] };
  });
  pings.set(endpoint.url, { ...result, at: Date.now() });
  return result;
}

async function describe(env: Env, endpoint: ChatEndpoint, listed: string[]): Promise<ModelHealth> {
  const probed = endpoint.jobs === "auto" ? await readStanding(env, endpoint, RECHECK_MS) : null;
  const named = endpoint.model === "default" ? listed.find((id) => id !== "default") : undefined;
  return {
    tier: endpoint.tier,
    url: endpoint.url,
    model: probed?.model ?? named ?? endpoint.model,
    jobs: Object.fromEntries(JOBS.map((job) => [job, standingOf(endpoint, probed, job)])),
  };
}

function endpointsOf(env: Env) {
  const settings = parseSettings(env);
  const chat = chatEndpoints(settings);
  return { chat, all: [...chat, ...embeddingEndpoints(settings)] };
}

/** What is down, and what each chat model has earned. Asking wakes the probes. */
export async function checkModels(env: Env): Promise<Required<Health>> {
  const { chat, all } = endpointsOf(env);
  const problems = chat.length === 0 ? ["No model is set: TIER0_URL is empty."] : [];
  for (const endpoint of all) {
    const { problem } = await ping(endpoint);
    const isRefusing = !problem && (await openBreaker(env.BREAKERS, endpoint.name).isRefusing());
    if (problem || isRefusing) problems.push(`${endpoint.name} ${problem ?? "failed, and its breaker is open"}.`);
  }
  const models = await Promise.all(
    chat.map((endpoint) => describe(env, endpoint, pings.get(endpoint.url)?.models ?? [])),
  );
  return { status: problems.length > 0 ? "degraded" : "ok", models, problems };
}

/** Whether this isolate already knows that a model is missing or down. It costs no call. */
export function isKnownDown(env: Env): boolean {
  const { chat, all } = endpointsOf(env);
  return chat.length === 0 || all.some(({ name }) => openBreaker(env.BREAKERS, name).isFailing());
}

/** Forgets past failures, for when the owner has just started the node. */
export async function closeModelBreakers(env: Env): Promise<void> {
  await Promise.all(endpointsOf(env).all.map(({ name }) => openBreaker(env.BREAKERS, name).reset()));
}

/** Has each prober check at once which model its endpoint runs. */
export async function wakeProbers(env: Env): Promise<void> {
  const probed = endpointsOf(env).chat.filter(({ jobs }) => jobs === "auto");
  await Promise.all(probed.map((endpoint) => readStanding(env, endpoint, 0)));
}
