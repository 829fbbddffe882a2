import { ApiError } from "../api-error.ts";
import type { Served } from "../engine/engine.ts";

/** The name that stands for the loaded model of each kind. */
export const ALIASES = { chat: "default", embedding: "embedding" };

/** The model that a request names, by its alias or its real name. Any other is a 404 that lists the choices. */
export function pick<T>(kind: keyof typeof ALIASES, served: Served<T> | undefined, name: string): Served<T> {
  if (served && (name === ALIASES[kind] || name === served.name)) return served;
  const message = served
    ? `There is no ${kind} model "${name}" here. Use "${ALIASES[kind]}" or "${served.name}".`
    : `This node was started with no ${kind} model.`;
  throw new ApiError(404, "model_not_found", message, "model");
}
