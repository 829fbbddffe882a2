import { eraseCheckpoints } from "./checkpoints/erase.ts";
import { conversations } from "./conversations.ts";
import { commit, type TenantDb } from "./database.ts";
import { idempotency } from "./idempotency.ts";
import { staffDesk } from "./staff-desk.ts";

/** Removes all that D1 holds of a thread, in one batch. */
export function eraseThread(scope: TenantDb, threadId: string): Promise<void> {
  return commit(scope, [
    ...conversations(scope).erase(threadId),
    ...eraseCheckpoints(scope, threadId),
    ...staffDesk(scope).eraseThread(threadId),
    idempotency(scope).eraseThread(threadId),
  ]);
}
