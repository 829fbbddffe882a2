import { DurableObject } from "cloudflare:workers";
import { admit, type BreakerState, CLOSED, HELD, report, type Setback } from "../resilience/breaker-state.ts";

const KEY = "v1:state";

/** The circuit breaker of one tool or model endpoint, shared by every isolate. */
export class BreakerObject extends DurableObject {
  state(): BreakerState {
    return this.ctx.storage.kv.get<BreakerState>(KEY) ?? CLOSED;
  }

  admit(): { allowed: boolean; state: BreakerState } {
    const before = this.state();
    const answer = admit(before, Date.now());
    if (answer.state !== before) this.ctx.storage.kv.put(KEY, answer.state);
    return answer;
  }

  hold(): BreakerState {
    this.ctx.storage.kv.put(KEY, HELD);
    return HELD;
  }

  report(ok: boolean, setback?: Setback): BreakerState {
    const state = report(this.state(), ok, Date.now(), setback);
    this.ctx.storage.kv.put(KEY, state);
    return state;
  }
}
