import type { JobStanding } from "../../shared/api/health.ts";
import { parseSettings } from "../../shared/settings.ts";
import { digest } from "../ids.ts";
import { type Completion, complete } from "../models/chat.ts";
import { type ChatEndpoint, chatEndpoints, classifyModelError } from "../models/endpoints.ts";
import type { Job, Probe } from "../models/probes.ts";
import { UsecaseObject } from "./usecase-object.ts";

const KEY = "v1:record";
const PROBE_TIMEOUT_MS = 100_000;
const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 30_000;
/** After this many failures in a row it sleeps until it is next asked. */
const MAX_RETRIES = 20;
/** How long a result stands when the endpoint has no fingerprint to show that its model is unchanged. */
const DAY_MS = 24 * 60 * 60 * 1000;

interface ProbeRecord {
  endpoint: string;
  model: string | null;
  fingerprint: string | null;
  /** When the endpoint last showed which model it runs. */
  seenAt: number;
  errors: number;
  /** By job and prompt hash, for this fingerprint alone. */
  results: Record<string, { passed: boolean; at: number }>;
}

/** What the model at an endpoint has earned. */
export interface Standing {
  model: string | null;
  fingerprint: string | null;
  jobs: { job: Job; language: string; standing: Extract<JobStanding, "passed" | "failed" | "pending"> }[];
}

const keyOf = (probe: Probe) => digest(probe.job, probe.prompt);

/** Probes one endpoint, a probe an alarm, and remembers what its model passed. */
export abstract class ProberObject extends UsecaseObject {
  /** The storage shows no alarm while one is running. */
  #isProbing = false;

  /** Also wakes the probes if any is due, or if the model was last seen more than `maxAgeMs` ago. */
  async standing(endpoint: string, maxAgeMs: number): Promise<Standing> {
    const record = this.#load() ?? { endpoint, model: null, fingerprint: null, seenAt: 0, errors: 0, results: {} };
    const isDue = this.#pending(record).length > 0 || Date.now() - record.seenAt >= maxAgeMs;
    if (isDue && !this.#isProbing && (maxAgeMs === 0 || (await this.ctx.storage.getAlarm()) === null)) {
      this.ctx.storage.kv.put(KEY, this.#load() ?? record);
      await this.ctx.storage.setAlarm(Date.now());
    }

    const groups = Map.groupBy(this.usecases.probes(), (probe) => `${probe.job} ${probe.language}`);
    const jobs = [...groups.values()].flatMap((probes): Standing["jobs"] => {
      const results = probes.map((probe) => this.#result(record, probe));
      const standing = results.includes(false) ? "failed" : results.includes(undefined) ? "pending" : "passed";
      return probes.slice(0, 1).map(({ job, language }) => ({ job, language, standing }));
    });
    return { model: record.model, fingerprint: record.fingerprint, jobs };
  }

  /** A turn got its answer from another model than the one that was probed. */
  async swapped(answer: Pick<Completion, "model" | "fingerprint">): Promise<void> {
    const record = this.#load();
    if (!record) return;
    this.ctx.storage.kv.put(KEY, this.#seen(record, answer));
    await this.ctx.storage.setAlarm(Date.now());
  }

  override async alarm(): Promise<void> {
    const before = this.#load();
    const endpoint = chatEndpoints(parseSettings(this.env)).find(({ name }) => name === before?.endpoint);
    if (!before || endpoint?.jobs !== "auto") return;

    const pending = this.#pending(before);
    // Rotating on errors keeps one probe that always times out from holding up the others.
    const probe = pending[before.errors % pending.length];
    this.#isProbing = true;
    const answer = await this.#ask(endpoint, probe);
    this.#isProbing = false;
    let record = this.#load() ?? before;
    if (answer === "later") {
      record = { ...record, errors: record.errors + 1 };
    } else {
      record = { ...(answer === "refused" ? record : this.#seen(record, answer)), errors: 0 };
      if (probe)
        record.results[keyOf(probe)] = { passed: answer !== "refused" && probe.passes(answer), at: Date.now() };
    }
    this.ctx.storage.kv.put(KEY, record);

    if (this.#pending(record).length > 0 && record.errors < MAX_RETRIES) {
      const pause = record.errors && Math.min(FIRST_RETRY_MS * 2 ** (record.errors - 1), LAST_RETRY_MS);
      await this.ctx.storage.setAlarm(Date.now() + pause);
    }
  }

  /** Sends the probe. With none due, asks for a single token, only to see which model answers. */
  async #ask(endpoint: ChatEndpoint, probe: Probe | undefined): Promise<Completion | "refused" | "later"> {
    const prompt = (probe ?? this.usecases.probes()[0])?.prompt;
    if (!prompt) return "refused";
    try {
      return await complete(endpoint, probe ? prompt : { ...prompt, maxTokens: 1 }, Date.now() + PROBE_TIMEOUT_MS);
    } catch (error) {
      return classifyModelError(error) === "caller" ? "refused" : "later";
    }
  }

  #seen(record: ProbeRecord, { model, fingerprint }: Pick<Completion, "model" | "fingerprint">): ProbeRecord {
    const isSame = record.model === null || (record.model === model && record.fingerprint === fingerprint);
    return { ...record, model, fingerprint, seenAt: Date.now(), results: isSame ? record.results : {} };
  }

  #result(record: ProbeRecord, probe: Probe): boolean | undefined {
    const result = record.results[keyOf(probe)];
    return result && (record.fingerprint !== null || Date.now() - result.at < DAY_MS) ? result.passed : undefined;
  }

  #pending(record: ProbeRecord): Probe[] {
    return this.usecases.probes().filter((probe) => this.#result(record, probe) === undefined);
  }

  #load(): ProbeRecord | undefined {
    return this.ctx.storage.kv.get<ProbeRecord>(KEY);
  }
}
