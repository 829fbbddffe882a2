import type { ProbeResult } from "../../shared/api/model-jobs.ts";
import { parseSettings } from "../../shared/settings.ts";
import { type Completed, complete } from "../models/complete.ts";
import { type Condition, type Observation, observe, quirksOf, recheckAt, UNKNOWN } from "../models/condition.ts";
import { type ChatEndpoint, chatEndpoints } from "../models/endpoints.ts";
import { openMeter } from "../models/meter.ts";
import {
  type EarnedJob,
  earnedJobs,
  type Identity,
  isSameModel,
  type ProbeRecord,
  pendingProbes,
  resultOf,
  withResult,
} from "../models/probe-record.ts";
import type { Job, Probe } from "../models/probes.ts";
import { type Cause, ModelTrouble, toTrouble } from "../models/wire/trouble.ts";
import { UsecaseObject } from "./usecase-object.ts";

const KEY = "v2:state";
const PROBE_TIMEOUT_MS = 100_000;
const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 30_000;
/** After this many failures in a row it sleeps until it is next asked. */
const MAX_RETRIES = 20;
/** A turn's calls come in a run, so the next probe waits this long after one. */
const YIELD_MS = 1500;

interface ProberState {
  endpoint: string;
  record: ProbeRecord;
  condition: Condition;
  /** When the endpoint last showed which model it runs. */
  seenAt: number;
  /** A report has been asked for, so every probe is due. */
  isReporting: boolean;
  /** Its own calls that have failed in a row, and why the last one did. */
  errors: number;
  trouble: Cause | null;
  notBefore: number;
}

const FRESH = {
  record: { model: null, fingerprint: null, results: {} },
  condition: UNKNOWN,
  seenAt: 0,
  isReporting: false,
};
const UNTROUBLED = { errors: 0, trouble: null, notBefore: 0 };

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
    const condition = { ...state.condition, calledAt: 0, rechecks: 0 };
    this.#save({ ...state, ...UNTROUBLED, condition, seenAt: 0, isReporting: state.isReporting || report });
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
    const state = answeredBy ? { ...this.#seen(before, answeredBy), notBefore: Date.now() + YIELD_MS } : before;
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
    const doubted = Date.now() >= recheckAt(before.condition) ? before.condition.doubted[0] : undefined;
    const job = probe?.job ?? doubted;
    this.#isProbing = true;
    const outcome = await this.#ask(endpoint, before, probe, job).finally(() => {
      this.#isProbing = false;
    });

    let state = this.#load(before.endpoint);
    if (outcome instanceof ModelTrouble && outcome.cause !== "refused") {
      const pause = job || outcome.cause === "silent" ? Math.min(FIRST_RETRY_MS * 2 ** state.errors, LAST_RETRY_MS) : 0;
      state = {
        ...state,
        errors: state.errors + 1,
        trouble: outcome.cause,
        notBefore: outcome.retryAt ?? Date.now() + pause,
      };
    } else {
      state = this.#learn(state, outcome instanceof ModelTrouble ? null : outcome, probe, job);
    }
    this.#save(state);
    if (state.errors < MAX_RETRIES) await this.#schedule(state, false);
  }

  /** Sends the probe, or times a job with one of its probes. With neither, asks for one token, to see which model answers. */
  async #ask(
    endpoint: ChatEndpoint,
    { condition }: ProberState,
    probe?: Probe,
    job?: Job,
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

  /** A null answer is a refusal of the prompt. */
  #learn(before: ProberState, answer: Completed | null, probe?: Probe, job?: Job): ProberState {
    const now = Date.now();
    const state = answer ? this.#seen(before, answer.completion) : { ...before, ...UNTROUBLED, seenAt: now };
    let { record, condition } = state;
    if (probe) record = withResult(record, this.usecases.probes(), probe, answer?.completion ?? null, now);
    if (job && answer) {
      condition = observe(
        condition,
        { kind: "answered", by: "probe", job, quirks: answer.quirks, timing: answer.timing },
        now,
      );
    } else if (job) {
      condition = { ...condition, doubted: condition.doubted.filter((other) => other !== job) };
    }
    const isReporting = state.isReporting && this.#pending({ ...state, record }).length > 0;
    return { ...state, record, condition, isReporting, notBefore: before.notBefore };
  }

  /** A model that was swapped in behind the alias inherits nothing. */
  #seen(state: ProberState, { model, fingerprint }: Identity): ProberState {
    const isSwap = state.record.model !== null && !isSameModel(state.record, { model, fingerprint });
    const { record, condition } = isSwap ? FRESH : state;
    return { ...state, ...UNTROUBLED, record: { ...record, model, fingerprint }, condition, seenAt: Date.now() };
  }

  async #schedule(state: ProberState, wantsLook: boolean): Promise<void> {
    const isDue = wantsLook || state.trouble === "silent" || state.isReporting || this.#pending(state).length > 0;
    if (this.#isProbing || (!isDue && state.condition.doubted.length === 0)) return;
    const at = Math.max(Date.now(), state.notBefore, isDue ? 0 : recheckAt(state.condition));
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
    return this.ctx.storage.kv.get<ProberState>(KEY) ?? { endpoint, ...FRESH, ...UNTROUBLED };
  }

  #save(state: ProberState): void {
    this.ctx.storage.kv.put(KEY, state);
  }
}
