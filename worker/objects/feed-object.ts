import { DurableObject } from "cloudflare:workers";
import PQueue from "p-queue";
import type { Feed } from "../../shared/api/feeds.ts";
import type { ImportResult } from "../../shared/api/orders.ts";
import { Duration } from "../../shared/duration.ts";
import { openTenant } from "../db/database.ts";
import type { Env } from "../env.ts";
import { log } from "../log.ts";
import { feedStore, type Schedule } from "../records/feeds/store.ts";
import { libraryOf } from "./addresses.ts";
import type { Checked } from "./library-object.ts";

const KEY = "v1:feed";
const FIRST_RETRY_MS = 30_000;
/** Longer than a fetch and its import may take. */
const WATCHDOG_MS = 3 * 60_000;

interface Address {
  tenant: string;
  id: string;
}

/** The clock of one feed, whose schedule and standing are in D1. The use-case's library does the fetching. */
export class FeedObject extends DurableObject<Env> {
  readonly #queue = new PQueue({ concurrency: 1 });

  /** Fetches now and, only if that works, from then on. A feed that was there takes the new schedule. */
  start(tenant: string, schedule: Schedule): Promise<Checked<ImportResult>> {
    return this.#queue.add(async () => {
      const address = { tenant, id: schedule.id };
      await this.wake(address, WATCHDOG_MS);
      const result = await this.#fetch(tenant, schedule, 0);
      await this.#follow(address);
      return result;
    });
  }

  /** Ends the feed, once any fetch that is under way has. */
  stop(address: Address): Promise<void> {
    return this.#queue.add(async () => {
      await this.#store(address).remove(address.id);
      await this.#follow(address);
    });
  }

  /** Makes sure that an alarm is due, as after a restore or a crash that lost it. */
  async wake(address: Address, inMs = 0): Promise<void> {
    this.ctx.storage.kv.put(KEY, address);
    await this.ctx.storage.setAlarm(Date.now() + inMs);
  }

  override alarm(): Promise<void> {
    return this.#queue.add(async () => {
      const address = this.ctx.storage.kv.get<Address>(KEY);
      if (!address) return;
      try {
        const feed = await this.#store(address).find(address.id);
        if (feed && Date.parse(feed.next_at) <= Date.now()) await this.#refresh(address, feed);
        await this.#follow(address);
      } catch (error) {
        // The platform would give up after six retries, and the feed with it.
        log("error", `The feed ${address.id} could not reach D1:`, error);
        await this.wake(address, FIRST_RETRY_MS);
      }
    });
  }

  async #refresh(address: Address, { id, usecase, kind, url, options, every, records, failures }: Feed) {
    const everySeconds = Duration.parse(every);
    const schedule = { id, usecase, kind, url, options, everySeconds };
    const { problem } = await this.#fetch(address.tenant, schedule, records).catch((error: unknown) => {
      log("error", `The feed ${id} failed:`, error);
      return { problem: "The import failed. The Worker's log has the cause." };
    });
    const pause = Math.min(1000 * everySeconds, FIRST_RETRY_MS * 2 ** failures);
    if (problem !== null) await this.#store(address).fail(id, problem, Date.now() + pause);
  }

  async #fetch(tenant: string, schedule: Schedule, lastRecords: number) {
    const shelf = { tenant, usecase: schedule.usecase };
    const { date_order: dateOrder, map = [], ...rest } = schedule.options;
    const options = { ...rest, dateOrder, map: [map].flat(), feed: { schedule, lastRecords } };
    return await libraryOf(this.env, shelf).importRecordsAt(shelf, schedule.kind, schedule.url, options);
  }

  /** Sets the alarm to what D1 says. */
  async #follow(address: Address): Promise<void> {
    const feed = await this.#store(address).find(address.id);
    // Local workerd can drop an alarm that is set again to the time that has just rung.
    if (feed) return this.ctx.storage.setAlarm(Math.max(Date.parse(feed.next_at), Date.now() + 100));
    this.ctx.storage.kv.delete(KEY);
    await this.ctx.storage.deleteAlarm();
  }

  #store({ tenant }: Address) {
    return feedStore(openTenant(this.env.DB, tenant));
  }
}
