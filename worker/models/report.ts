import type { ModelHealth, ModelSpeed } from "../../shared/api/health.ts";
import type { ModelJobs } from "../../shared/api/model-jobs.ts";
import { parseSettings } from "../../shared/settings.ts";
import { secondsFor } from "../agent/allowance.ts";
import type { Env } from "../env.ts";
import type { Standing } from "../objects/prober-object.ts";
import { sizeOf } from "./chat.ts";
import { quirksOf } from "./condition.ts";
import { type ChatEndpoint, chatEndpoints } from "./endpoints.ts";
import { JOBS, type Probe } from "./probes.ts";
import { estimateMs, type Speed, tokensASecond } from "./speed.ts";
import { proberOf, readStanding, standingOf } from "./standings.ts";
import { type Cause, explain } from "./wire/trouble.ts";

/** What a model's speed is judged against. */
export interface Yardstick {
  probes: Probe[];
  replySeconds: number;
}

const rounded = (value: number) => Math.round(10 * value) / 10;

function describeSpeed(speed: Speed, { probes, replySeconds }: Yardstick): ModelSpeed | null {
  if (speed.at === 0 && Object.keys(speed.overruns).length === 0) return null;
  const estimates = JOBS.map((job) => {
    const prompt = probes.find((probe) => probe.job === job)?.prompt;
    const size = speed.habits[job]?.size ?? (prompt ? sizeOf(prompt) : 0);
    return { job, ms: estimateMs(speed, job, { size, maxTokens: prompt?.maxTokens ?? Infinity }) };
  }).filter(({ job }) => speed.at > 0 || job in speed.overruns);
  const [prompt, output] = [tokensASecond(speed.prompt), tokensASecond(speed.output)];
  return {
    prompt_tokens_per_second: prompt && rounded(prompt),
    output_tokens_per_second: output && rounded(output),
    seconds: Object.fromEntries(estimates.map(({ job, ms }) => [job, rounded(ms / 1000)])),
    too_slow: estimates.filter(({ job, ms }) => ms > 1000 * secondsFor(job, replySeconds)).map(({ job }) => job),
  };
}

/** `listed` is the name that the endpoint gives for its model, for when none has answered yet. */
export function describeModel(
  endpoint: ChatEndpoint,
  standing: Standing,
  yardstick: Yardstick,
  listed?: string,
): ModelHealth {
  const jobsIn = (language?: string) =>
    Object.fromEntries(JOBS.map((job) => [job, standingOf(endpoint, standing, job, language)]));
  const languages = [...new Set(standing.jobs.map(({ language }) => language))];
  return {
    tier: endpoint.tier,
    url: endpoint.url,
    model: standing.model ?? listed ?? endpoint.model,
    kind: endpoint.kind,
    fallback: endpoint.standsInFor !== null,
    jobs: jobsIn(),
    languages: Object.fromEntries(languages.map((language) => [language, jobsIn(language)])),
    speed: describeSpeed(standing.condition.speed, yardstick),
    quirks: quirksOf(standing.condition, Date.now()),
  };
}

const LASTING = new Set<Cause>(["silent", "quota", "retired", "cap", "bad_key", "access_login"]);

/** Why the prober's own calls are failing, unless it may be a passing error. */
export const lastingTrouble = ({ errors, trouble }: Standing) =>
  trouble && (errors >= 3 || LASTING.has(trouble)) ? trouble : null;

export async function reportModelJobs(env: Env, probes: Probe[]): Promise<ModelJobs> {
  const settings = parseSettings(env);
  const models = chatEndpoints(settings).map(async (endpoint) => {
    const { probes: results, isRunning } = await proberOf(env, endpoint).report(endpoint.name);
    const standing = await readStanding(env, endpoint, Infinity);
    const trouble = lastingTrouble(standing);
    return {
      ...describeModel(endpoint, standing, { probes, replySeconds: settings.REPLY_SECONDS }),
      probes: results,
      running: isRunning,
      problem: trouble && `It ${explain(trouble)}.`,
    };
  });
  return { models: await Promise.all(models) };
}
