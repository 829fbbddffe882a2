/** `drain` is also the watchdog that resumes the inbox after a crash, and the pause between attempts. */
export type TimerKind = "drain" | "expiry" | "erase";

/** Named timers over the object's one alarm, which always serves the earliest. */
export function openTimers(storage: DurableObjectStorage) {
  const { sql } = storage;

  function arm(): Promise<void> {
    const { at } = sql.exec<{ at: number | null }>("SELECT min(at) AS at FROM timers").one();
    return at === null ? storage.deleteAlarm() : storage.setAlarm(at);
  }

  return {
    arm,

    /** Sets a timer, or clears it for null. */
    set(kind: TimerKind, at: number | null): Promise<void> {
      if (at === null) sql.exec("DELETE FROM timers WHERE kind = ?", kind);
      else sql.exec("INSERT OR REPLACE INTO timers (kind, at) VALUES (?, ?)", kind, at);
      return arm();
    },

    due: (): TimerKind[] =>
      sql
        .exec<{ kind: TimerKind }>("SELECT kind FROM timers WHERE at <= ?", Date.now())
        .toArray()
        .map(({ kind }) => kind),
  };
}
