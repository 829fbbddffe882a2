import type { Services } from "../services.ts";
import type { Change, State } from "../state.ts";

/** Brings back what is known of the customer from other threads. */
export async function recall(_state: State, _services: Services): Promise<Change> {
  return {};
}
