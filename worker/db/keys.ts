import { and, desc, eq, isNull, sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/d1";
import type { Page, PageQuery } from "../../shared/api/fields.ts";
import type { KeyInfo, Scope } from "../../shared/api/keys.ts";
import { digest, randomId } from "../ids.ts";
import type { TenantDb } from "./database.ts";
import { olderThan, toPage } from "./paging.ts";
import { apiKeys } from "./schema/access.ts";

const info = {
  id: apiKeys.id,
  tenant: apiKeys.tenant,
  name: apiKeys.name,
  scopes: apiKeys.scopes,
  created_at: apiKeys.createdAt,
  revoked_at: apiKeys.revokedAt,
};

/** Finds a key that is not revoked. This is how a tenant is learnt, so it is the one lookup that has none. */
export async function findLiveKey(d1: D1Database, by: { secret: string } | { id: string }): Promise<KeyInfo | null> {
  const match = "id" in by ? eq(apiKeys.id, by.id) : eq(apiKeys.hash, digest(by.secret));
  const [key] = await drizzle(d1)
    .select(info)
    .from(apiKeys)
    .where(and(match, isNull(apiKeys.revokedAt)));
  return key ?? null;
}

export function tenantKeys({ db, tenant }: TenantDb) {
  return {
    async create(scopes: Scope[], name: string | null): Promise<KeyInfo & { key: string }> {
      const [id, key, now] = [randomId("key", 8), randomId("porch", 32), new Date().toISOString()];
      await db.insert(apiKeys).values({ id, tenant, hash: digest(key), name, scopes, createdAt: now });
      return { id, tenant, name, scopes, created_at: now, revoked_at: null, key };
    },

    async list({ limit, cursor }: PageQuery): Promise<Page<KeyInfo>> {
      const rows = await db
        .select(info)
        .from(apiKeys)
        .where(and(eq(apiKeys.tenant, tenant), olderThan(cursor, apiKeys.createdAt, apiKeys.id)))
        .orderBy(desc(apiKeys.createdAt), desc(apiKeys.id))
        .limit(limit + 1);
      return toPage(rows, limit);
    },

    async revoke(id: string): Promise<KeyInfo | null> {
      const [key] = await db
        .update(apiKeys)
        .set({ revokedAt: sql`coalesce(${apiKeys.revokedAt}, ${new Date().toISOString()})` })
        .where(and(eq(apiKeys.tenant, tenant), eq(apiKeys.id, id)))
        .returning(info);
      return key ?? null;
    },
  };
}
