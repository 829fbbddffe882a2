import { type Budget, toEvict } from "./budget.ts";
import type { Plan } from "./planner.ts";

export type Resident = Plan & { name: string; users: number; onIdle?: () => void };

export type Loader = {
  load(name: string, plan: Plan): Promise<unknown>;
  unload(name: string): Promise<unknown>;
};

/** Which models are in memory. It loads one at a time, within the budget, and never unloads one that is in use. */
export class Residency {
  readonly #budget: Budget;
  readonly #loader: Loader;
  /** The least recently used comes first. */
  readonly #resident = new Map<string, Resident>();
  readonly #arriving = new Map<string, { users: number; loaded: Promise<Resident> }>();
  #changes: Promise<unknown> = Promise.resolve();

  constructor(budget: Budget, loader: Loader) {
    this.#budget = budget;
    this.#loader = loader;
  }

  get resident(): Resident[] {
    return [...this.#resident.values()];
  }

  /** Runs `work` with the model in memory. `plan` is called only if it must be loaded. */
  async use<T>(name: string, plan: () => Promise<Plan>, work: (resident: Resident) => Promise<T>): Promise<T> {
    const resident = this.#enter(name) ?? (await this.#arrive(name, plan));
    try {
      return await work(resident);
    } finally {
      if (--resident.users === 0) resident.onIdle?.();
    }
  }

  /** One that is about to leave takes no more requests, or a steady stream of them would keep it for ever. */
  #enter(name: string): Resident | undefined {
    const resident = this.#resident.get(name);
    if (!resident || resident.onIdle) return undefined;
    resident.users++;
    this.#resident.delete(name);
    this.#resident.set(name, resident);
    return resident;
  }

  #arrive(name: string, plan: () => Promise<Plan>): Promise<Resident> {
    const arriving = this.#arriving.get(name) ?? {
      users: 0,
      // A download is planned outside the queue of changes, so that it holds up no other model.
      loaded: plan().then(
        (planned) => this.#change(() => this.#load(name, planned)),
        (error) => this.#abandon(name, error),
      ),
    };
    arriving.users++;
    this.#arriving.set(name, arriving);
    return arriving.loaded;
  }

  #change<T>(change: () => Promise<T>): Promise<T> {
    const done = this.#changes.then(change);
    this.#changes = done.catch(() => {});
    return done;
  }

  async #load(name: string, plan: Plan): Promise<Resident> {
    try {
      const idleFirst = this.resident.sort((a, b) => Number(a.users > 0) - Number(b.users > 0));
      await Promise.all(toEvict(idleFirst, plan.footprint, this.#budget).map((one) => this.#evict(one)));
      await this.#loader.load(name, plan);
    } catch (error) {
      this.#abandon(name, error);
    }
    const resident = { ...plan, name, users: this.#arriving.get(name)?.users ?? 0 };
    this.#arriving.delete(name);
    this.#resident.set(name, resident);
    return resident;
  }

  #abandon(name: string, error: unknown): never {
    this.#arriving.delete(name);
    throw error;
  }

  async #evict(resident: Resident): Promise<void> {
    await new Promise<void>((resolve) => {
      resident.onIdle = resolve;
      if (resident.users === 0) resolve();
    });
    await this.#loader.unload(resident.name).finally(() => this.#resident.delete(resident.name));
  }
}
