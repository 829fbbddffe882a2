import { randomBytes } from "node:crypto";

export const STAFF = "staff";
export const ANONYMOUS = "anonymous";

function swap(text: string, ids: Map<string, string>): string {
  if (ids.size === 0) return text;
  const anyId = [...ids.keys()].map((id) => id.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")).join("|");
  const whole = new RegExp(String.raw`(?<![\p{L}\p{N}])(?:${anyId})(?![\p{L}\p{N}])`, "gu");
  return text.replace(whole, (id) => ids.get(id) ?? id);
}

function nextId(id: string): string {
  const [digits = ""] = /\d*$/.exec(id) ?? [];
  const next = String(BigInt(digits) + 1n).padStart(digits.length, "0");
  return id.slice(0, id.length - digits.length) + next;
}

/**
 * The names under which one run of a scenario appears to the Worker, so that it meets nothing left by another.
 * Customers and threads are always new. An order gets a new number only once it has had its one refund in this tenant.
 */
export function createCast(orderIds: string[], refunded: ReadonlySet<string>, script: string) {
  const suffix = `-${randomBytes(4).toString("hex")}`;
  const taken = new Set([...orderIds, ...refunded]);
  const renumbered = new Map<string, string>();
  for (const id of orderIds.filter((id) => refunded.has(id))) {
    let fresh = nextId(id);
    while (taken.has(fresh) || script.includes(fresh)) fresh = nextId(fresh);
    taken.add(fresh);
    renumbered.set(id, fresh);
  }
  const original = new Map([...renumbered].map(([id, fresh]) => [fresh, id]));
  const threads = new Map<string, string>();
  return {
    customer: (name: string) => name + suffix,
    thread(name: string): string {
      const id = threads.get(name) ?? `t${threads.size}${suffix}`;
      threads.set(name, id);
      return id;
    },
    threadIds: () => [...threads.values()],
    /** The scenario's words, as the Worker must hear them. */
    outward: (text: string) => swap(text, renumbered),
    /** The Worker's words, in the scenario's names. */
    inward: (text: string) => swap(text.replaceAll(suffix, ""), original),
  };
}

export type Cast = ReturnType<typeof createCast>;
