import type { ProbeResult } from "../../shared/api/model-jobs.ts";
import { parseSettings } from "../../shared/settings.ts";
import { type Completed, complete } from "../models/complete.ts";
import { nextRecheck, type Observation, observe, quirksOf } from "../models/condition.ts";
import { type ChatEndpoint, chatEndpoints } from "../models/endpoints.ts";
import { openMeter } from "../models/meter.ts";
import { type EarnedJob, earnedJobs, type Identity, pendingProbes, resultOf } from "../models/probe-record.ts";
import {
  afterAnswer,
  afterSeeing,
  afterTrouble,
  newState,
  nextCallAt,
  PROBE_TIMEOUT_MS,
  type ProberState,
  type Purpose,
  untroubled,
} from "../models/prober-state.ts";
import type { Probe } from "../models/probes.ts";
import { ModelTrouble, toTrouble } from "../models/wire/trouble.ts";
import { UsecaseObject } from "./usecase-object.ts";

const KEY = "v3:state";
/** After this many failures in a row it sleeps until it is next asked. */
const MAX_RETRIES = 20;
/** A turn's calls come in a run, so the next probe waits this long after one. */
const YIELD_MS = 1500;

/** What is known of the model at an endpoint. */
export interface Standing extends Pick<ProberState, "condition" | "errors" | "trouble"> {
  model: string | null;
  fingerprint: string | null;
  jobs: EarnedJob[];
}

/** Probes and times one endpoint, a call an alarm, and remembers what its model has shown. */
export abstract class ProberObject extends UsecaseObject {
  /** The storage shows no alarm while one is running. */
  #isProbing = false;

  /** Also wakes the probes if any is due, or if the model was last seen more than `maxAgeMs` ago. */
  async standing(endpoint: string, maxAgeMs: number): Promise<Standing> {
    const state = this.#load(endpoint);
    await this.#schedule(state, this.#endpoint(state)?.jobs === "auto" && Date.now() - state.seenAt >= maxAgeMs);
    const { record, condition, errors, trouble } = state;
    const jobs = earnedJobs(record, this.usecases.probes(), Date.now());
    return { model: record.model, fingerprint: record.fingerprint, jobs, condition, errors, trouble };
  }

  /** Stops waiting after errors, and looks at once at which model answers. */
  async wake(endpoint: string, { report }: { report: boolean }): Promise<void> {
    const state = this.#load(endpoint);
    const condition = { ...state.condition, timed: {} };
    const isReporting = state.isReporting || report;
    this.#save({ ...untroubled(state), condition, seenAt: 0, swaps: 0, notBefore: 0, isReporting });
    await this.standing(endpoint, 0);
  }

  /** Each probe's result, and whether more are to come. */
  report(endpoint: string): { probes: ProbeResult[]; isRunning: boolean } {
    const { record, isReporting } = this.#load(endpoint);
    return {
      probes: this.usecases.probes().map((probe) => resultOf(record, probe, Date.now())),
      isRunning: isReporting,
    };
  }

  /** What a turn's call showed, and which model answered it. */
  async note(endpoint: string, seen: Observation, answeredBy: Identity | null): Promise<Standing> {
    const before = this.#load(endpoint);
    const state = answeredBy
      ? { ...afterSeeing(before, answeredBy, Date.now()), notBefore: Date.now() + YIELD_MS }
      : before;
    this.#save({ ...state, condition: observe(state.condition, seen, Date.now()) });
    return this.standing(endpoint, Infinity);
  }

  override async alarm(): Promise<void> {
    const before = this.ctx.storage.kv.get<ProberState>(KEY);
    const endpoint = before && this.#endpoint(before);
    if (!before || !endpoint) return;

    const pending = this.#pending(before);
    // Rotating on errors keeps one probe that always times out from holding up the others.
    const probe = pending[before.errors % pending.length];
    const recheck = nextRecheck(before.condition);
    const purpose = { probe, job: probe?.job ?? (recheck && recheck.at <= Date.now() ? recheck.job : undefined) };
    this.#isProbing = true;
    const outcome = await this.#ask(endpoint, before, purpose).finally(() => {
      this.#isProbing = false;
    });

    const latest = this.#load(before.endpoint);
    const answer = outcome instanceof ModelTrouble ? null : outcome;
    const after =
      outcome instanceof ModelTrouble && outcome.cause !== "refused"
        ? afterTrouble(latest, purpose, outcome, endpoint.kind, Date.now())
        : afterAnswer(latest, purpose, answer, this.usecases.probes(), Date.now());
    const state = { ...after, isReporting: after.isReporting && this.#pending(after).length > 0 };
    this.#save(state);
    if (state.errors < MAX_RETRIES) await this.#schedule(state, false);
  }

  /** A job is timed with one of its probes, and a single token shows which model answers. */
  async #ask(
    endpoint: ChatEndpoint,
    { condition }: ProberState,
    { probe, job }: Purpose,
  ): Promise<Completed | ModelTrouble> {
    const all = this.usecases.probes();
    const prompt = (probe ?? all.find((one) => one.job === job) ?? all[0])?.prompt;
    if (!prompt) return new ModelTrouble("refused");
    return complete({
      endpoint,
      meter: openMeter(this.env, endpoint.caps),
      quirks: quirksOf(condition, Date.now()),
      prompt: job ? prompt : { ...prompt, maxTokens: 1 },
      deadline: Date.now() + PROBE_TIMEOUT_MS,
    }).catch(toTrouble);
  }

  async #schedule(state: ProberState, wantsLook: boolean): Promise<void> {
    const isDue = wantsLook || state.trouble === "silent" || state.isReporting || this.#pending(state).length > 0;
    const dueAt = isDue ? 0 : nextRecheck(state.condition)?.at;
    if (this.#isProbing || dueAt === undefined) return;
    const at = Math.max(Date.now(), nextCallAt(state), dueAt);
    const set = await this.ctx.storage.getAlarm();
    if (set !== null && set <= at) return;
    this.#save(this.#load(state.endpoint));
    await this.ctx.storage.setAlarm(at);
  }

  #pending(state: ProberState): Probe[] {
    if (!state.isReporting && this.#endpoint(state)?.jobs !== "auto") return [];
    return pendingProbes(state.record, this.usecases.probes(), Date.now(), state.isReporting);
  }

  /** Two tiers may share an endpoint, and it is probed if either asks for that. */
  #endpoint({ endpoint }: ProberState): ChatEndpoint | undefined {
    const named = chatEndpoints(parseSettings(this.env)).filter(({ name }) => name === endpoint);
    return named.find(({ jobs }) => jobs === "auto") ?? named[0];
  }

  #load(endpoint: string): ProberState {
    return this.ctx.storage.kv.get<ProberState>(KEY) ?? newState(endpoint);
  }

  #save(state: ProberState): void {
    this.ctx.storage.kv.put(KEY, state);
  }
}
