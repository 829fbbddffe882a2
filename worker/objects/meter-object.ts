import { DurableObject } from "cloudflare:workers";
import type { Caps } from "../models/endpoints.ts";

const KEY = "v1:spent";
const DAY_MS = 24 * 60 * 60_000;

export interface Spent {
  /** UTC days since 1970. */
  day: number;
  requests: number;
  tokens: number;
}

/** Counts what one tier has used today. No method awaits, so two isolates cannot both take the last request. */
export class MeterObject extends DurableObject {
  spent(): Spent {
    const day = Math.floor(Date.now() / DAY_MS);
    const stored = this.ctx.storage.kv.get<Spent>(KEY);
    return stored?.day === day ? stored : { day, requests: 0, tokens: 0 };
  }

  /** Takes one request and the most tokens that it can use, unless that would pass a cap. */
  reserve(caps: Caps, tokens: number): { granted: boolean; spent: Spent } {
    const before = this.spent();
    const spent = { ...before, requests: before.requests + 1, tokens: before.tokens + tokens };
    if (spent.requests > (caps.requests ?? Infinity) || spent.tokens > (caps.tokens ?? Infinity)) {
      return { granted: false, spent: before };
    }
    this.ctx.storage.kv.put(KEY, spent);
    return { granted: true, spent };
  }

  /** Corrects a reservation of that day by the difference from what was used. */
  settle(day: number, difference: number): Spent {
    const before = this.spent();
    if (before.day !== day) return before;
    const spent = { ...before, tokens: Math.max(0, before.tokens + difference) };
    this.ctx.storage.kv.put(KEY, spent);
    return spent;
  }
}
