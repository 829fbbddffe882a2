import { digest } from "../ids.ts";
import { log } from "../log.ts";
import { CONNECTING, type Listing, listingOf } from "../mcp-client/listing.ts";
import { ServerProblem, serversOf, targetOf } from "../mcp-client/servers.ts";
import { isTimeout, withDeadline } from "../resilience/deadline.ts";
import { UsecaseObject } from "./usecase-object.ts";

const KEY = "v1:listing";
const LEAST_LISTING_SECONDS = 10;
const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 60_000;
/** About a day of them. After that, only a turn or `/health` has it tried again. */
const MAX_RETRIES = 1500;

interface Address {
  usecase: string;
  server: string;
}

/** How old a listing may be before the server is asked again, and how long to wait for that. By default, to the end. */
export interface Patience {
  maxAgeMs: number;
  waitMs?: number;
}

interface Stored {
  address: Address;
  /** Covers the server's entry and credentials, so that a listing never outlives a change to either. */
  setup: string;
  listing: Listing;
  checkedAt: number;
  failures: number;
}

/** Keeps one MCP server's tools, so that no turn waits for a listing. It tries a server that is down until it is back. */
export abstract class McpObject extends UsecaseObject {
  #refreshing: Promise<void> | null = null;

  async listing(address: Address, { maxAgeMs, waitMs }: Patience): Promise<Listing> {
    const stored = this.#stored(address);
    if (stored && Date.now() - stored.checkedAt < maxAgeMs) return stored.listing;
    const refreshing = this.#refresh(address);
    this.ctx.waitUntil(refreshing);
    if (waitMs === undefined) await refreshing;
    else if (waitMs > 0) await withDeadline(waitMs, () => refreshing).catch(() => {});
    return this.#stored(address)?.listing ?? CONNECTING;
  }

  override async alarm(): Promise<void> {
    const stored = this.ctx.storage.kv.get<Stored>(KEY);
    if (stored?.listing.state === "down") await this.#refresh(stored.address);
  }

  #find(address: Address) {
    const usecase = this.usecases.all.find(({ name }) => name === address.usecase);
    const servers = usecase ? serversOf(this.env, usecase) : [];
    const server = servers.find(({ name }) => name === address.server);
    if (!usecase || !server) return null;
    const names = { ownTools: [...usecase.tools.keys()], servers: servers.map(({ name }) => name) };
    let target: unknown = null;
    try {
      target = targetOf(this.env, server);
    } catch {
      // Asking the server meets the same problem, and records it.
    }
    return { server, around: { ...names, locales: usecase.locales }, setup: digest(server, target, names) };
  }

  #stored(address: Address): Stored | undefined {
    const stored = this.ctx.storage.kv.get<Stored>(KEY);
    return stored?.setup === this.#find(address)?.setup ? stored : undefined;
  }

  #refresh(address: Address): Promise<void> {
    this.#refreshing ??= this.#ask(address).finally(() => {
      this.#refreshing = null;
    });
    return this.#refreshing;
  }

  async #ask(address: Address): Promise<void> {
    const found = this.#find(address);
    if (!found) return this.ctx.storage.deleteAll();
    const { server, around, setup } = found;
    const before = this.#stored(address);
    const seconds = Math.max(server.timeoutSeconds, LEAST_LISTING_SECONDS);
    let [listing, failures] = [CONNECTING, 0];
    try {
      const { listTools } = await import("../mcp-client/session.ts");
      const offered = await withDeadline(1000 * seconds, (signal) => listTools(targetOf(this.env, server), signal));
      listing = listingOf(server, offered, around);
    } catch (error) {
      const other = isTimeout(error) ? `It did not answer within ${seconds} s.` : "Its list of tools cannot be read.";
      const problem = error instanceof ServerProblem ? error.message : other;
      if (problem !== before?.listing.problem) log("warn", `The MCP server ${server.name} is down. ${problem}`);
      listing = { ...(before?.listing ?? CONNECTING), state: "down", problem };
      failures = (before?.failures ?? 0) + 1;
    }
    this.ctx.storage.kv.put<Stored>(KEY, { address, setup, listing, failures, checkedAt: Date.now() });
    if (failures > 0 && failures <= MAX_RETRIES)
      await this.ctx.storage.setAlarm(Date.now() + Math.min(FIRST_RETRY_MS * 2 ** (failures - 1), LAST_RETRY_MS));
  }
}
