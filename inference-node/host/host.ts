import { setTimeout as sleep } from "node:timers/promises";
import { ApiError, messageOf } from "../api-error.ts";
import type { Task, Tasks } from "../engine/protocol.ts";
import type { OnProgress } from "../models/progress.ts";
import { Catalog, type Listed } from "./catalog.ts";
import type { NodeConfig } from "./config.ts";
import { type CallOptions, EngineProcess } from "./engine-process.ts";
import type { Log } from "./log.ts";
import { Planner } from "./planner.ts";
import { Residency, type Resident } from "./residency.ts";

/** An engine that crashes again within this long is restarted after ever longer pauses. */
const STABLE_MS = 60_000;
const MAX_PAUSE_MS = 30_000;
/** Embedding and reranking requests are small and come in bursts. */
const ENCODER_QUEUE_FACTOR = 2;

type Run = { engine: EngineProcess; residency: Residency };

/** A loaded model, for the length of one request. */
export type Lease = {
  fingerprint: string;
  call<T extends Task>(task: T, options: CallOptions): Promise<Tasks[T["kind"]]["result"]>;
};

/** Serves the configured models from an engine process, which it starts again if it crashes. */
export class Host {
  readonly catalog: Catalog;
  readonly planner: Planner;
  readonly config: NodeConfig;
  readonly threads: number;
  /** Running and waiting, for each model. */
  readonly requests = new Map<Listed, number>();
  restarts = 0;
  isRestarting = false;
  readonly #log: Log;
  #run: Run;
  #restarted: Promise<void> = Promise.resolve();
  #crashes: number[] = [];
  #isServing = false;

  /** Resolves once the models marked `preload` are loaded. Throws an Error written for the user. */
  static async start(config: NodeConfig, log: Log, onProgress?: OnProgress): Promise<Host> {
    const catalog = new Catalog(config.models);
    const first = catalog.models.filter(({ preload }) => preload);
    const host = new Host(config, catalog, await Planner.create(config, first, onProgress), log);
    try {
      // The first is loaded last, so that it stays if they do not all fit at once.
      for (const model of first.toReversed()) await host.#load(model);
    } catch (error) {
      await host.close();
      throw error;
    }
    host.#isServing = true;
    return host;
  }

  private constructor(config: NodeConfig, catalog: Catalog, planner: Planner, log: Log) {
    this.config = config;
    this.catalog = catalog;
    this.planner = planner;
    this.threads = config.threads ?? planner.machine.threads;
    this.#log = log;
    this.#run = this.#spawn();
  }

  get resident(): Resident[] {
    return this.isRestarting ? [] : this.#run.residency.resident;
  }

  /** Runs `work` once the model is loaded. `places` is how many answers it wants. A full queue is a 429, at once. */
  async use<T>(model: Listed, places: number, signal: AbortSignal, work: (lease: Lease) => Promise<T>): Promise<T> {
    const { queue, parallel } = this.config;
    const limit = model.job === "chat" ? queue + (model.parallel ?? parallel) : ENCODER_QUEUE_FACTOR * queue + 1;
    const count = (change: number) => this.requests.set(model, (this.requests.get(model) ?? 0) + change);
    const before = this.requests.get(model) ?? 0;
    if (before > 0 && before + places > limit) {
      throw new ApiError(
        429,
        "queue_full",
        `${before} requests for ${model.name} are already here. Try again shortly.`,
      );
    }
    const left = Promise.withResolvers<never>();
    const leave = () => left.reject(signal.reason);
    const served = async () => {
      await this.#restarted;
      const { engine, residency } = this.#run;
      const lend = ({ fingerprint }: Resident) =>
        work({ fingerprint, call: (task, options) => engine.call(task, options) });
      return residency.use(model.name, () => this.planner.plan(model), lend);
    };
    signal.throwIfAborted();
    signal.addEventListener("abort", leave);
    count(places);
    try {
      return await Promise.race([served(), left.promise]);
    } finally {
      count(-places);
      signal.removeEventListener("abort", leave);
    }
  }

  close(): Promise<void> {
    this.#isServing = false;
    return this.#run.engine.stop();
  }

  #load(model: Listed): Promise<void> {
    return this.#run.residency.use(
      model.name,
      () => this.planner.plan(model),
      async () => {},
    );
  }

  #spawn(): Run {
    const log = this.#log;
    const engine = new EngineProcess(
      { libraries: this.planner.machine.libraries, threads: this.threads },
      { onWarning: (message) => log.warn("engine", { message }), onCrash: (how) => this.#recover(how) },
    );
    const residency = new Residency(this.planner.budget, {
      async load(model, { settings, footprint }) {
        const start = performance.now();
        await engine.call({ kind: "load", model, input: settings });
        const [ram_bytes, vram_bytes, ms] = [footprint.ram, footprint.vram, performance.now() - start].map(Math.round);
        log.info("model_loaded", {
          model,
          context_size: settings.contextSize,
          gpu_layers: settings.gpuLayers,
          ram_bytes,
          vram_bytes,
          ms,
        });
      },
      async unload(model) {
        await engine.call({ kind: "unload", model, input: null });
        log.info("model_unloaded", { model });
      },
    });
    return { engine, residency };
  }

  #recover(how: string): void {
    this.#log.warn("engine_crashed", { how });
    if (!this.#isServing) return;
    const names = this.#run.residency.resident.map(({ name }) => name);
    this.#crashes = [...this.#crashes.filter((at) => Date.now() - at < STABLE_MS), Date.now()];
    const pause = Math.min(MAX_PAUSE_MS, 250 * (2 ** (this.#crashes.length - 1) - 1));
    this.restarts++;
    this.isRestarting = true;
    this.#restarted = sleep(pause).then(() => {
      if (!this.#isServing) return;
      const run = this.#spawn();
      this.#run = run;
      const loads = this.catalog.models.filter(({ name }) => names.includes(name)).map((model) => this.#load(model));
      Promise.all(loads)
        .catch((error) => this.#log.warn("reload_failed", { message: messageOf(error) }))
        .finally(() => {
          if (this.#run === run) this.isRestarting = false;
        });
    });
  }
}
