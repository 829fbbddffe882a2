export const FAILURES_TO_OPEN = 3;
export const OPEN_MS = 60_000;

export interface BreakerState {
  /** Failures since the last success. */
  failures: number;
  /** While open, when the next trial call may go. */
  trialAt: number;
}

export const CLOSED: BreakerState = { failures: 0, trialAt: 0 };

/** Opened by the owner, so that no trial call is ever due. */
export const HELD: BreakerState = { failures: FAILURES_TO_OPEN, trialAt: Number.MAX_SAFE_INTEGER };

export const isOpen = (state: BreakerState) => state.failures >= FAILURES_TO_OPEN;

/** Granting a trial starts the wait again, so a trial whose caller dies cannot hold the breaker. */
export function admit(state: BreakerState, now: number): { allowed: boolean; state: BreakerState } {
  if (!isOpen(state)) return { allowed: true, state };
  if (now < state.trialAt) return { allowed: false, state };
  return { allowed: true, state: { ...state, trialAt: now + OPEN_MS } };
}

export function report(state: BreakerState, ok: boolean, now: number): BreakerState {
  return ok ? CLOSED : { failures: state.failures + 1, trialAt: Math.max(state.trialAt, now + OPEN_MS) };
}
