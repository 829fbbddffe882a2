import type { ToolAnswer } from "../../shared/api/tools.ts";
import { IDEMPOTENCY_MS } from "../db/idempotency.ts";
import { digest } from "../ids.ts";
import { refusal, type ToolRequest } from "./request.ts";

/** At up to three bytes a character, this fits an object's 2 MB row. */
const MAX_KEPT_CHARACTERS = 600_000;
const SWEEP_MS = 60 * 60_000;

/** JSON with its keys in order, since a client that keeps them in a map sends them in another order each time. */
const canonical = (args: unknown) =>
  JSON.stringify(args, (_, value: unknown) =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );

/** Remembers, for a day, what each idempotency key asked for and was answered. */
export function openReplays(storage: DurableObjectStorage) {
  const { sql } = storage;
  sql.exec(`CREATE TABLE IF NOT EXISTS replays_v1 (
    key TEXT PRIMARY KEY, hash TEXT NOT NULL, answer TEXT, expires_at INTEGER NOT NULL) WITHOUT ROWID`);
  const running = new Map<string, { hash: string; answer: Promise<ToolAnswer> }>();

  /**
   * A failure is not kept, so the key can be tried again. Nor are a customer's records, which their erasure could not
   * find here: those are read again.
   */
  async function keep(key: string, hash: string, answer: ToolAnswer, { customerId }: ToolRequest) {
    const json = JSON.stringify(answer);
    const kept = answer.ok && customerId === undefined && json.length <= MAX_KEPT_CHARACTERS ? json : null;
    sql.exec("INSERT OR REPLACE INTO replays_v1 VALUES (?, ?, ?, ?)", key, hash, kept, Date.now() + IDEMPOTENCY_MS);
    if ((await storage.getAlarm()) === null) await storage.setAlarm(Date.now() + IDEMPOTENCY_MS);
    return answer;
  }

  return {
    /** Does the work unless its key has an answer already, or is about to. */
    async once(request: ToolRequest, args: unknown, work: () => Promise<ToolAnswer>): Promise<ToolAnswer> {
      if (!request.idempotencyKey) return work();
      const { tool, usecase, customerId, principal } = request;
      const key = digest(request.idempotencyKey);
      const hash = digest(tool, canonical(args), usecase, customerId, principal.scopes.includes("staff"));
      const [stored] = sql.exec<{ hash: string; answer: string | null }>(
        "SELECT hash, answer FROM replays_v1 WHERE key = ? AND expires_at > ?",
        key,
        Date.now(),
      );
      const twin = running.get(key);
      if (((twin ?? stored)?.hash ?? hash) !== hash) {
        const message = "This idempotency key was already used for another call.";
        return refusal(tool, { code: "idempotency_conflict", message });
      }
      if (twin) return twin.answer;
      if (stored?.answer) return JSON.parse(stored.answer);
      const answer = work()
        .then((answer) => keep(key, hash, answer, request))
        .finally(() => running.delete(key));
      running.set(key, { hash, answer });
      return answer;
    },

    /** Deletes what has expired, and comes back while anything is left. */
    async sweep(): Promise<void> {
      sql.exec("DELETE FROM replays_v1 WHERE expires_at <= ?", Date.now());
      const [left] = sql.exec("SELECT 1 FROM replays_v1 LIMIT 1");
      if (left) await storage.setAlarm(Date.now() + SWEEP_MS);
    },
  };
}

export type Replays = ReturnType<typeof openReplays>;
