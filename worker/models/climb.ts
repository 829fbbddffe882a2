import { TIERS, type Tier } from "../../shared/settings.ts";

/** Which tiers one call may use, and how long it has. */
export interface Climb {
  /** The tier wanted; 0 by default. It tries that and those above it, then resolves downward. */
  from?: number;
  /** It never resolves below this tier, as when asking for a second opinion. */
  atLeast?: number;
  /** It never goes above this tier; 2 by default. */
  atMost?: number;
  /** With no model that has the job, the best one at hand tries anyway, unless its job is `off`. */
  anyway?: boolean;
  /**
   * In epoch milliseconds; `REPLY_SECONDS` from the call by default.
   * A model too slow to answer by then is passed over, and a call still running is cancelled.
   */
  deadline?: number;
}

/** The tiers that a climb permits, in the order in which it tries them. */
export function tiersOf({ from = 0, atLeast = 0, atMost = 2 }: Climb): Tier[] {
  const permitted = TIERS.filter((tier) => tier >= atLeast && tier <= atMost);
  return [...permitted.filter((tier) => tier >= from), ...permitted.filter((tier) => tier < from).reverse()];
}

/** Where a second try starts: above both the tier that answered and the one that was wanted. */
export const tierAbove = (tier: number, { from = 0, atMost = 2 }: Climb) => Math.min(Math.max(from, tier) + 1, atMost);
