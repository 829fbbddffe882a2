import { DurableObject } from "cloudflare:workers";
import type { Registry } from "../agent/registry.ts";
import type { Env } from "../env.ts";

/** A Durable Object that needs the use-cases. `createWorker` supplies them. */
export abstract class UsecaseObject extends DurableObject<Env> {
  protected abstract readonly usecases: Registry;
}
