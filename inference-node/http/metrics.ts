import { Counter, Gauge, Histogram, Registry } from "prom-client";
import type { Completion } from "../engine/protocol.ts";
import { totalOf } from "../host/budget.ts";
import type { Host } from "../host/host.ts";

const SECONDS = [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120, 300];

/** The node's Prometheus metrics. Every label's values come from the config file or from a fixed list. */
export class Metrics {
  readonly #registry = new Registry();
  readonly #requests = new Counter(this.#named("requests_total", "Requests that have ended.", "route", "status"));
  readonly #duration = this.#histogram("request_seconds", "Time from a request to its last byte.", "route");
  readonly #wait = this.#histogram("queue_seconds", "Time that a chat request waited for a sequence.", "model");
  readonly #first = this.#histogram("first_token_seconds", "Time to a chat request's first token.", "model");
  readonly #tokens = new Counter(this.#named("tokens_total", "Tokens, by what became of them.", "model", "kind"));
  readonly #open = new Gauge(this.#named("requests_in_flight", "Requests running or waiting.", "model"));
  readonly #loaded = new Gauge(this.#named("model_loaded", "1 for a model that is in memory.", "model"));
  readonly #budget = new Gauge(this.#named("memory_budget_bytes", "What the models may take.", "memory"));
  readonly #planned = new Gauge(
    this.#named("memory_planned_bytes", "What the loaded ones are estimated to take.", "memory"),
  );
  readonly #restarts = new Counter(this.#named("engine_restarts_total", "Crashes of the engine's process."));
  readonly contentType = this.#registry.contentType;

  request(route: string, status: number, seconds: number): void {
    this.#requests.inc({ route, status });
    this.#duration.observe({ route }, seconds);
  }

  tokens(model: string, counts: Record<string, number>): void {
    for (const [kind, count] of Object.entries(counts)) this.#tokens.inc({ model, kind }, count);
  }

  completion(model: string, done: Completion): void {
    this.#wait.observe({ model }, done.queueMs / 1000);
    this.#first.observe({ model }, (done.queueMs + done.promptMs) / 1000);
    this.tokens(model, {
      prompt: done.promptTokens,
      cached: done.cachedTokens,
      completion: done.completionTokens,
      fixed: done.fixedTokens,
      drafted: done.draftedTokens,
      accepted: done.acceptedTokens,
    });
  }

  render(host: Host | undefined): Promise<string> {
    const resident = host?.resident ?? [];
    const planned = totalOf(resident.map(({ footprint }) => footprint));
    for (const model of host?.catalog.models ?? []) {
      this.#open.set({ model: model.name }, host?.requests.get(model) ?? 0);
      this.#loaded.set({ model: model.name }, Number(resident.some(({ name }) => name === model.name)));
    }
    for (const memory of ["ram", "vram"] as const) {
      this.#budget.set({ memory }, host?.planner.budget[memory] ?? 0);
      this.#planned.set({ memory }, Math.round(planned[memory]));
    }
    this.#restarts.reset();
    this.#restarts.inc(host?.restarts ?? 0);
    return this.#registry.metrics();
  }

  #named<Label extends string>(name: string, help: string, ...labelNames: Label[]) {
    return { name: `porch_node_${name}`, help, labelNames, registers: [this.#registry] };
  }

  #histogram<Label extends string>(name: string, help: string, label: Label): Histogram<Label> {
    return new Histogram({ ...this.#named(name, help, label), buckets: SECONDS });
  }
}
