import type { JobStanding } from "../../shared/api/health.ts";
import type { Env } from "../env.ts";
import type { Standing } from "../objects/prober-object.ts";
import type { Completion } from "./chat.ts";
import type { ChatEndpoint } from "./endpoints.ts";
import type { Job } from "./probes.ts";

const TRUST_SETTLED_MS = 30_000;
const TRUST_PENDING_MS = 1000;
/** How often turns have the prober look for a swapped model. A model with a job is also checked on each answer. */
const RECHECK_MS = 5 * 60_000;

const heard = new Map<string, { standing: Standing; until: number }>();

/** Asks the endpoint's prober, which wakes it. */
export async function readStanding(env: Env, { name }: ChatEndpoint, maxAgeMs: number): Promise<Standing> {
  const standing = await env.PROBERS.getByName(name).standing(name, maxAgeMs);
  const isPending = standing.jobs.some((entry) => entry.standing === "pending");
  heard.set(name, { standing, until: Date.now() + (isPending ? TRUST_PENDING_MS : TRUST_SETTLED_MS) });
  return standing;
}

/** The standing as this isolate last heard it, so that the prober is not on every turn's path. Null if it is unknown. */
export async function recallStanding(env: Env, endpoint: ChatEndpoint): Promise<Standing | null> {
  const last = heard.get(endpoint.name);
  if (last && Date.now() < last.until) return last.standing;
  return readStanding(env, endpoint, RECHECK_MS).catch((error) => {
    console.warn("A prober could not be read:", error);
    return null;
  });
}

export async function reportSwap(env: Env, { name }: ChatEndpoint, { model, fingerprint }: Completion): Promise<void> {
  heard.delete(name);
  await env.PROBERS.getByName(name).swapped({ model, fingerprint });
}

/** How an endpoint stands for a job in a language or, with none named, in its worst one. */
export function standingOf(endpoint: ChatEndpoint, probed: Standing | null, job: Job, language?: string): JobStanding {
  if (endpoint.jobs !== "auto") return endpoint.jobs === "all" || endpoint.jobs.includes(job) ? "forced" : "off";
  const standings = (probed?.jobs ?? [])
    .filter((entry) => entry.job === job && (language ?? entry.language) === entry.language)
    .map((entry) => entry.standing);
  if (standings.length === 0 || standings.includes("failed")) return "failed";
  return standings.includes("pending") ? "pending" : "passed";
}
