import type { JobStanding } from "../../shared/api/health.ts";
import type { Env } from "../env.ts";
import { log } from "../log.ts";
import type { Standing } from "../objects/prober-object.ts";
import type { Observation } from "./condition.ts";
import type { ChatEndpoint } from "./endpoints.ts";
import type { Identity } from "./probe-record.ts";
import type { Job } from "./probes.ts";

const TRUST_SETTLED_MS = 30_000;
const TRUST_PENDING_MS = 1000;
/** How often turns have the prober look for a swapped model. A model with a job is also checked on each answer. */
const RECHECK_MS = 5 * 60_000;
/** Each look at a remote model is paid for. */
const REMOTE_RECHECK_MS = 60 * 60_000;

const heard = new Map<string, { standing: Standing; until: number }>();

export const proberOf = (env: Env, { name }: ChatEndpoint) => env.PROBERS.getByName(name);

function remember({ name, jobs }: ChatEndpoint, standing: Standing): Standing {
  const isPending = jobs === "auto" && standing.jobs.some((entry) => entry.standing === "pending");
  const isUnsettled = isPending || standing.trouble !== null || standing.condition.doubted.length > 0;
  heard.set(name, { standing, until: Date.now() + (isUnsettled ? TRUST_PENDING_MS : TRUST_SETTLED_MS) });
  return standing;
}

function unheard(error: unknown): null {
  log("warn", "A prober could not be reached:", error);
  return null;
}

/** Asks the endpoint's prober, which wakes it. */
export async function readStanding(env: Env, endpoint: ChatEndpoint, maxAgeMs: number): Promise<Standing> {
  const age = endpoint.kind === "remote" ? Math.max(maxAgeMs, REMOTE_RECHECK_MS) : maxAgeMs;
  return remember(endpoint, await proberOf(env, endpoint).standing(endpoint.name, age));
}

/** The standing as this isolate last heard it, so that the prober is not on every turn's path. Null if it is unknown. */
export async function recallStanding(env: Env, endpoint: ChatEndpoint): Promise<Standing | null> {
  const last = heard.get(endpoint.name);
  if (last && Date.now() < last.until) return last.standing;
  return readStanding(env, endpoint, RECHECK_MS).catch(unheard);
}

/** Tells the prober what a turn's call showed. If another model answered than the one probed, its probes start. */
export async function note(env: Env, endpoint: ChatEndpoint, seen: Observation, answer?: Identity): Promise<void> {
  const answeredBy = answer ? { model: answer.model, fingerprint: answer.fingerprint } : null;
  const standing = await proberOf(env, endpoint).note(endpoint.name, seen, answeredBy).catch(unheard);
  if (standing) remember(endpoint, standing);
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
