import type { Settings } from "../../shared/settings.ts";
import { withDeadline } from "../resilience/deadline.ts";
import { type Download, download, PAGE, statusOf, type Wanted } from "./download.ts";
import { MAX_ROBOTS_BYTES, NO_RULES, type Robots, readRobots } from "./robots.ts";
import { WebRefusal } from "./web-refusal.ts";

/** The free plan allows 50 subrequests, and the breaker needs a few. */
const MAX_REQUESTS = 45;
export const CRAWL_MS = 25_000;
const MAX_CRAWL_BYTES = 10_000_000;
/** For one page, with its redirects and not counting `Crawl-delay`. */
const PAGE_MS = 8000;

export interface Clock {
  now(): number;
  sleep(ms: number): Promise<void>;
}

export type Limit = "time_limit" | "request_limit" | "byte_limit";

/** The crawl may make no more requests. */
export class LimitReached extends Error {
  readonly limit: Limit;

  constructor(limit: Limit) {
    super(limit);
    this.limit = limit;
  }
}

/** An address that the crawl chooses not to request. */
export class Avoided extends Error {
  readonly reason: "other_host" | "robots" | "robots_unreachable" | "duplicate";

  constructor(reason: Avoided["reason"], message: string) {
    super(message);
    this.reason = reason;
  }
}

const withoutWww = (host: string) => host.replace(/^www\./, "");

/**
 * Makes one crawl's requests, one at a time: to its host alone, as robots.txt allows, and within its limits. Its host is
 * that of the first page, which may redirect to the same name with or without `www.`.
 */
export function openVisitor(firstHost: string, settings: Settings, outer: AbortSignal, clock: Clock) {
  const deadline = clock.now() + CRAWL_MS;
  const robotsByOrigin = new Map<string, Robots | Avoided>();
  const requested = new Set<string>();
  let [requests, bytes, lastAt] = [0, 0, -Infinity];
  let host: string | undefined;
  const isHome = (url: URL) => (host ? url.host === host : withoutWww(url.host) === withoutWww(firstHost));

  function checkLimits(waitMs = 0) {
    outer.throwIfAborted();
    if (clock.now() + waitMs >= deadline) throw new LimitReached("time_limit");
    if (requests >= MAX_REQUESTS) throw new LimitReached("request_limit");
    if (bytes >= MAX_CRAWL_BYTES) throw new LimitReached("byte_limit");
  }

  async function fetchInTime(url: URL, wanted: Wanted, delayMs = 0): Promise<Download> {
    const ms = Math.min(PAGE_MS + 2 * delayMs, deadline - clock.now());
    const file = await withDeadline(ms, (signal) =>
      download(url.href, settings, AbortSignal.any([signal, outer]), wanted),
    );
    bytes += file.bytes.length;
    return file;
  }

  /** RFC 9309: a missing file allows everything, and one that cannot be reached allows nothing. */
  async function fetchRobots(origin: string): Promise<Robots | Avoided> {
    async function beforeRequest() {
      checkLimits();
      requests++;
    }
    const wanted: Wanted = { types: "any", maxBytes: MAX_ROBOTS_BYTES, beforeRequest };
    try {
      return readRobots(origin, await fetchInTime(new URL("/robots.txt", origin), wanted));
    } catch (error) {
      const status = statusOf(error);
      const isLoop = error instanceof WebRefusal && error.reason === "too_many_redirects";
      if (isLoop || (status && status < 500 && status !== 429)) return NO_RULES;
      // A host that does not answer at all is a failure, which its breaker counts.
      if (!status) throw error;
      return new Avoided("robots_unreachable", `robots.txt answered with status ${status}, so nothing may be read.`);
    }
  }

  /** Throws unless the address may be requested. */
  async function rulesFor(url: URL): Promise<Robots> {
    if (!isHome(url)) throw new Avoided("other_host", `It redirects to ${url.href}, on another host.`);
    const robots = robotsByOrigin.get(url.origin) ?? (await fetchRobots(url.origin));
    robotsByOrigin.set(url.origin, robots);
    if (robots instanceof Avoided) throw robots;
    if (!robots.allows(url)) throw new Avoided("robots", `robots.txt disallows ${url.pathname}${url.search}`);
    return robots;
  }

  async function visit(url: URL): Promise<Download> {
    // A Worker's clock moves only when it waits, and matching a long robots.txt takes time.
    await clock.sleep(0);
    checkLimits();
    const { delayMs } = await rulesFor(url);
    const chain = new Set<string>();

    async function beforeRequest(hop: URL) {
      if (requested.has(hop.href) && !chain.has(hop.href)) throw new Avoided("duplicate", "It was read already.");
      const waitMs = Math.max(0, lastAt + (await rulesFor(hop)).delayMs - clock.now());
      checkLimits(waitMs);
      await clock.sleep(waitMs);
      requests++;
      lastAt = clock.now();
      requested.add(hop.href);
      chain.add(hop.href);
    }
    const file = await fetchInTime(url, { ...PAGE, beforeRequest }, delayMs);
    host ??= new URL(file.url).host;
    return file;
  }

  return { visit, isHome };
}
