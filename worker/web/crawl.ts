import type { Settings } from "../../shared/settings.ts";
import { isTimeout } from "../resilience/deadline.ts";
import { checkAddress } from "./address.ts";
import { Avoided, type Clock, CRAWL_MS, type Limit, LimitReached, openVisitor } from "./crawl-visitor.ts";
import { statusOf } from "./download.ts";
import { type Link, linksOf } from "./links.ts";
import { parsePage, quotablePage } from "./page.ts";
import type { Locales } from "./quotable.ts";
import { directivesOf } from "./robots.ts";
import { WebRefusal } from "./web-refusal.ts";

const MAX_PAGE_CHARACTERS = 10_000;
const MAX_QUEUED = 2000;
const MAX_SKIPS_LISTED = 100;
/** Not worth one of the few requests. */
const NOT_A_PAGE = /\.(?:avif|css|docx?|gif|gz|ico|jpe?g|js|mov|mp[34]|pdf|png|pptx?|svg|web[mp]|woff2?|xlsx?|zip)$/i;

export interface CrawlRequest {
  url: string;
  maxPages: number;
  /** The first page is at depth 0. */
  maxDepth: number;
}

interface Skip {
  url: string;
  reason: string;
  detail?: string;
}

export interface Crawl {
  pages: { url: string; depth: number; title: string; text: string; truncated: boolean }[];
  /** The first of them: addresses that were tried, then links that were not. */
  skipped: Skip[];
  skipped_count: number;
  stopped: "complete" | "max_pages" | Limit;
}

const CLOCK: Clock = { now: () => Date.now(), sleep: (ms) => new Promise((resolve) => setTimeout(resolve, ms)) };

function whyUnread(error: unknown): Omit<Skip, "url"> {
  if (error instanceof Avoided || error instanceof WebRefusal) return { reason: error.reason, detail: error.message };
  if (isTimeout(error)) return { reason: "timeout" };
  const status = statusOf(error);
  return { reason: "failed", detail: status ? `It answered with status ${status}.` : "The request failed." };
}

/** Reads one host's pages, nearest first. Only the failure of the first page is thrown. */
export async function crawl(
  { url: written, maxPages, maxDepth }: CrawlRequest,
  { settings, locales, clock = CLOCK }: { settings: Settings; locales: Locales; clock?: Clock },
  signal: AbortSignal,
): Promise<Crawl> {
  const start = checkAddress(written, settings.FETCH_ALLOW_HOSTS);
  const deadline = clock.now() + CRAWL_MS;
  const { visit, isHome } = openVisitor(start.host, settings, signal, clock);
  /** Each address with its depth. A map's iterator also reaches what is added meanwhile. */
  const queue = new Map([[start.href, 0]]);
  const pages: Crawl["pages"] = [];
  const tried: Skip[] = [];
  const passed = new Map<string, string>();
  const reached = new Set<string>();
  let stopped: Crawl["stopped"] = "complete";

  function objection({ url, nofollow }: Link, depth: number): string | null {
    const address = new URL(url);
    if (!isHome(address)) return "other_host";
    if (nofollow) return "nofollow";
    if (NOT_A_PAGE.test(address.pathname)) return "not_text";
    if (depth > maxDepth) return "max_depth";
    return queue.size < MAX_QUEUED ? null : "request_limit";
  }

  async function read(address: string, depth: number) {
    const file = await visit(new URL(address));
    const page = await parsePage(file);
    const { noindex, nofollow } = directivesOf(file.robotsTag, page.document);
    reached.add(file.url);
    if (noindex) tried.push({ url: file.url, reason: "noindex" });
    else {
      const { title, text, truncated } = quotablePage(page, locales, MAX_PAGE_CHARACTERS);
      pages.push({ url: file.url, depth, title, text, truncated });
    }
    for (const link of page.document ? linksOf(page.document, file.url).links : []) {
      if (queue.has(link.url)) continue;
      const reason = objection({ ...link, nofollow: link.nofollow || nofollow }, depth + 1);
      if (reason) passed.set(link.url, reason);
      else queue.set(link.url, depth + 1);
    }
  }

  for (const [url, depth] of queue) {
    if (reached.has(url)) continue;
    if (stopped === "complete" && pages.length >= maxPages) stopped = "max_pages";
    passed.delete(url);
    try {
      if (stopped === "complete") await read(url, depth);
    } catch (error) {
      if (error instanceof LimitReached) stopped = error.limit;
      else if (depth === 0 && !(error instanceof Avoided)) throw error;
      else if (isTimeout(error) && clock.now() >= deadline) stopped = "time_limit";
      else tried.push({ url, ...whyUnread(error) });
    }
    if (stopped !== "complete") passed.set(url, stopped);
  }

  const untried = [...passed].filter(([url]) => !reached.has(url)).map(([url, reason]) => ({ url, reason }));
  const skipped = [...tried, ...untried];
  return { pages, skipped: skipped.slice(0, MAX_SKIPS_LISTED), skipped_count: skipped.length, stopped };
}
