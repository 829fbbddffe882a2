import { eq } from "drizzle-orm";
import { drizzle } from "drizzle-orm/d1";
import { lastBoot } from "./schema/boots.ts";

/** Records that this run of `porch start` has finished its set-up. It belongs to the Worker, not to a tenant. */
export async function finishBoot(d1: D1Database, bootId: string): Promise<void> {
  await drizzle(d1)
    .insert(lastBoot)
    .values({ slot: 1, bootId })
    .onConflictDoUpdate({ target: lastBoot.slot, set: { bootId } });
}

export async function hasBooted(d1: D1Database, bootId: string): Promise<boolean> {
  return (await drizzle(d1).$count(lastBoot, eq(lastBoot.bootId, bootId))) > 0;
}
