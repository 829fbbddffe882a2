import { and, count, eq, isNotNull, or } from "drizzle-orm";
import type { Feed } from "../../shared/api/feeds.ts";
import { showDuration } from "../../shared/duration.ts";
import { parseSettings } from "../../shared/settings.ts";
import type { TenantDb } from "../db/database.ts";
import { products } from "../db/schema/products.ts";
import type { Env } from "../env.ts";
import { feedOf } from "../objects/addresses.ts";
import { recordKnownAt, stockKnownAt, whereOutdated } from "../records/age.ts";
import { feedStore } from "../records/feeds/store.ts";
import { shopApiFor } from "../records/open-records.ts";

/** A tenant's feeds. Any that is overdue is woken, in case its alarm was lost. */
export async function watchedFeeds(env: Env, scope: TenantDb): Promise<Feed[]> {
  const feeds = await feedStore(scope).list();
  const overdue = feeds.filter(({ next_at }) => Date.parse(next_at) < Date.now());
  await Promise.all(overdue.map(({ id }) => ({ tenant: scope.tenant, id })).map((at) => feedOf(env, at).wake(at)));
  return feeds;
}

/** What the owner should know of the records: feeds that are failing, and products that have grown too old. */
export async function recordNotices(env: Env, scope: TenantDb): Promise<string[]> {
  const settings = parseSettings(env);
  const maxAge = settings.PRODUCTS_MAX_AGE;
  const isOld = or(
    whereOutdated(recordKnownAt(products), maxAge),
    and(isNotNull(products.stock), whereOutdated(stockKnownAt, maxAge)),
  );
  const [feeds, outdated] = await Promise.all([
    watchedFeeds(env, scope),
    scope.db
      .select({ usecase: products.usecase, rows: count() })
      .from(products)
      .where(and(eq(products.tenant, scope.tenant), isOld))
      .groupBy(products.usecase),
  ]);
  return [
    ...feeds
      .filter(({ error }) => error !== null)
      .map(
        ({ id, kind, usecase, refreshed_at, error }) =>
          `The feed ${id} has not refreshed the ${kind} of ${usecase} since ${refreshed_at}. ${error}`,
      ),
    ...outdated
      .filter(({ usecase }) => !shopApiFor(settings, scope.tenant, usecase)?.products)
      .map(
        ({ usecase, rows }) =>
          `In ${usecase}, the price or the stock of ${rows === 1 ? "1 product" : `${rows} products`} is older than ` +
          `PRODUCTS_MAX_AGE (${showDuration(maxAge)}), so customers are not told it. Import the catalogue again.`,
      ),
  ];
}
