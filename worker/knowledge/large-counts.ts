/** A count this large is slow to take, D1 bills each row of it, and a ranking hardly moves when it changes. */
const LARGE = 1000;
const TRUST_MS = 5 * 60_000;
const MAX_REMEMBERED = 2000;

const remembered = new Map<string, { count: number; at: number }>();

/** The count of each thing in a collection. `take` is asked for those that this isolate has not lately found large. */
export async function withLargeCounts(
  collection: string[],
  things: string[],
  take: (things: string[]) => Promise<number[]>,
): Promise<number[]> {
  const keyOf = (thing: string) => JSON.stringify([collection, thing]);
  const counts = new Map<string, number>();
  for (const thing of things) {
    const known = remembered.get(keyOf(thing));
    if (known && Date.now() - known.at < TRUST_MS) counts.set(thing, known.count);
  }
  const unknown = [...new Set(things)].filter((thing) => !counts.has(thing));
  const taken = unknown.length > 0 ? await take(unknown) : [];
  for (const [at, thing] of unknown.entries()) {
    const count = taken[at] ?? 0;
    counts.set(thing, count);
    if (count < LARGE) continue;
    if (remembered.size >= MAX_REMEMBERED) remembered.clear();
    remembered.set(keyOf(thing), { count, at: Date.now() });
  }
  return things.map((thing) => counts.get(thing) ?? 0);
}
