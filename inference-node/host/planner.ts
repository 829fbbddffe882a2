import { hash } from "node:crypto";
import { totalmem } from "node:os";
import { basename, join } from "node:path";
import { ApiError, messageOf } from "../api-error.ts";
import type { ModelSettings } from "../engine/protocol.ts";
import { cacheDir } from "../models/cache.ts";
import { fingerprint } from "../models/fingerprint.ts";
import type { OnProgress } from "../models/progress.ts";
import { pullModel } from "../models/pull.ts";
import type { Footprint, MachineFacts, ModelFacts, ModelQuestion } from "../survey/facts.ts";
import { survey } from "../survey/survey.ts";
import { type Budget, place, shortfall } from "./budget.ts";
import type { Listed } from "./catalog.ts";
import type { NodeConfig } from "./config.ts";

/** The default budgets leave this share to the system, and to the error of the estimates. */
const HEADROOM = 0.1;
const MAX_DEFAULT_PREFIX_RAM = 1e9;

/** How a model is to be loaded, and what that will take. */
export type Plan = { settings: ModelSettings; footprint: Footprint; fingerprint: string };

type Found = { question: ModelQuestion; fingerprint: string };

/** Works out, from a GGUF's header, whether and where a model fits. */
export class Planner {
  readonly machine: MachineFacts;
  readonly budget: Budget;
  readonly #config: NodeConfig;
  readonly #onProgress: OnProgress | undefined;
  readonly #facts = new Map<string, ModelFacts | { problem: string }>();

  /** Inspects the machine, and in the same go the models that are about to be loaded. */
  static async create(config: NodeConfig, first: Listed[], onProgress?: OnProgress): Promise<Planner> {
    const found: Found[] = [];
    for (const model of first) found.push(await find(model, config, onProgress));
    const { machine, models } = await survey({ usesGpu: config.gpu, models: found.map(({ question }) => question) });
    const planner = new Planner(config, machine, onProgress);
    for (const [index, facts] of models.entries()) planner.#facts.set(JSON.stringify(found[index]), facts);
    return planner;
  }

  private constructor(config: NodeConfig, machine: MachineFacts, onProgress: OnProgress | undefined) {
    this.#config = config;
    this.#onProgress = onProgress;
    this.machine = machine;
    this.budget = {
      ram: config.ram ?? Math.floor((1 - HEADROOM) * Math.min(totalmem(), process.constrainedMemory() || Infinity)),
      vram: machine.gpu ? (config.vram ?? Math.floor((1 - HEADROOM) * machine.gpu.freeBytes)) : 0,
      maxResident: config.max_resident,
    };
  }

  /** Fetches the model if need be. Throws a 507 with the numbers if it would not fit even alone. */
  async plan(model: Listed): Promise<Plan> {
    const { prefix_cache: prefixes, prompt_lookup: promptLookup } = this.#config;
    const found = await find(model, this.#config, this.#onProgress);
    const { contextSize, sequenceBytes, ...facts } = await this.#inspect(found);
    const { job, path, parallel } = found.question;
    const ramBytes = job === "chat" ? (prefixes.ram ?? Math.min(2 * sequenceBytes, MAX_DEFAULT_PREFIX_RAM)) : 0;
    const sharesRam = this.machine.gpu?.sharesRam;
    const footprints = facts.footprints.map(({ ram, vram }) => ({
      ram: ram + ramBytes + (sharesRam ? vram : 0),
      vram,
    }));
    const placement = place(footprints, this.budget, model.gpu_layers);
    if (!placement) {
      const shape = job === "chat" ? `, with ${parallel} sequences of ${contextSize} tokens,` : "";
      const advice = "Lower context_size or parallel, choose a smaller model, or raise the budget in the config file.";
      const message = `${model.name}${shape} ${shortfall(footprints, this.budget, model.gpu_layers)}. ${advice}`;
      throw new ApiError(507, "model_too_large", message, "model");
    }

    const { gpuLayers, footprint } = placement;
    // A saved state is good only for the same weights, computed by the same kernels.
    const { release, libraries } = this.machine;
    const kernels = hash(
      "sha256",
      JSON.stringify([release, libraries.backends.map((one) => basename(one)), gpuLayers > 0]),
    );
    const folder = `${found.fingerprint}-${kernels.slice(0, 8)}`;
    const dir = prefixes.disk > 0 ? join(prefixes.dir ?? join(cacheDir(), "prefixes"), folder) : undefined;
    const settings = { job, path, parallel, contextSize, gpuLayers, promptLookup };
    return {
      settings: { ...settings, prefixes: { ramBytes, diskBytes: prefixes.disk, dir } },
      footprint,
      fingerprint: found.fingerprint,
    };
  }

  async #inspect(found: Found): Promise<ModelFacts> {
    const key = JSON.stringify(found);
    const facts =
      this.#facts.get(key) ?? (await survey({ usesGpu: this.#config.gpu, models: [found.question] })).models[0];
    if (facts) this.#facts.set(key, facts);
    if (facts && !("problem" in facts)) return facts;
    throw new ApiError(500, "model_failed", `Could not load ${found.question.path}. ${facts?.problem}`, "model");
  }
}

async function find(model: Listed, config: NodeConfig, onProgress: OnProgress | undefined): Promise<Found> {
  try {
    const { path } = await pullModel(model.ref, { onProgress });
    const contextSize = model.context_size ?? (model.job === "chat" ? config.context_size : Number.MAX_SAFE_INTEGER);
    const question = { job: model.job, path, contextSize, parallel: model.parallel ?? config.parallel };
    return { question, fingerprint: await fingerprint(path) };
  } catch (error) {
    throw new ApiError(500, "model_failed", messageOf(error), "model");
  }
}
