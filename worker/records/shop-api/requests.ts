import { PLACEHOLDER, type ShopApi } from "../../../shared/shop-api.ts";
import { withDeadline } from "../../resilience/deadline.ts";
import { readBody } from "../../web/download.ts";
import { valuesAt } from "./fields.ts";

/** A turn on the free plan has 50 subrequests, and reads a list once. */
const MAX_PAGES = 20;
/** For all the pages of one answer. */
const MAX_BYTES = 8_000_000;

/** A use-case's mapping, with what it needs from around it. */
export interface Shop extends ShopApi {
  secrets: Record<string, string>;
  /** For amounts that name none. */
  currency: string;
  /** For phones that have no country code. */
  country: string | undefined;
}

interface Endpoint {
  url: string;
  at?: string | undefined;
  next?: string | undefined;
  not_found: number[];
}

/** The shop's API failed, or answered with something else than was mapped. It names no URL, which may hold a secret. */
export class ShopApiError extends Error {
  override readonly name = "ShopApiError";
}

const fill = (template: string, values: Record<string, string>, encode = (text: string) => text) =>
  template.replace(PLACEHOLDER, (_, name: string) => encode(values[name] ?? ""));

/** Null if a value would climb the path, which encoding does not prevent: `..` stays `..`, and a proxy may decode `%2F`. */
export function urlFor(template: string, values: Record<string, string>): URL | null {
  const [path = ""] = template.split("?");
  const inPath = [...path.matchAll(PLACEHOLDER)].map(([, name = ""]) => values[name] ?? "");
  if (inPath.some((value) => /^$|(?:^|[/\\])\.\.?(?:[/\\;]|$)/.test(value))) return null;
  return new URL(fill(template, values, (text) => encodeURIComponent(text.toWellFormed())));
}

/** Keeps the digits of an id that is too long for a JavaScript number. */
const exactly = (_: string, value: unknown, context?: { source?: string }) =>
  Number.isInteger(value) && !Number.isSafeInteger(value) ? (context?.source ?? value) : value;

async function readPage(shop: Shop, url: URL, { at, not_found }: Endpoint, room: number, signal: AbortSignal) {
  const headers = new Headers({ accept: "application/json", "user-agent": "Porch" });
  for (const [name, value] of Object.entries(shop.headers)) headers.set(name, fill(value, shop.secrets));
  const response = await fetch(url.href, { headers, redirect: "manual", signal });
  const { status } = response;
  if (!response.ok) {
    await response.body?.cancel();
    if (not_found.includes(status)) return null;
    const advice = status < 400 ? " Redirects are not followed, so map the final URL." : "";
    throw new ShopApiError(`${url.host} answered with status ${status}.${advice}`);
  }
  const { bytes, truncated } = await readBody(response, room);
  if (truncated) throw new ShopApiError(`${url.host} answered with over ${MAX_BYTES} bytes.`);
  let body: unknown;
  try {
    body = JSON.parse(new TextDecoder().decode(bytes), exactly);
  } catch {
    throw new ShopApiError(`${url.host} did not answer with JSON.`);
  }
  const records = valuesAt(body, at)
    .flat()
    .filter((record) => record !== null);
  if (records.some((record) => typeof record !== "object"))
    throw new ShopApiError(`${url.host} answered with no records at ${at ?? "the top"}. Check "at" in SHOP_API.`);
  const link = /<([^<>]*)>\s*;\s*rel="?next\b/.exec(response.headers.get("link") ?? "")?.[1];
  return { body, records, link, size: bytes.length };
}

/** Every record of an answer, through all its pages. Null if the API says that there is no such thing. */
export function fetchRecords(shop: Shop, endpoint: Endpoint, given: Record<string, string>): Promise<unknown[] | null> {
  const urlAt = (page: number, offset: number, cursor = "") =>
    urlFor(endpoint.url, { ...shop.secrets, ...given, page: String(page), offset: String(offset), cursor });

  return withDeadline(1000 * shop.timeout_seconds, async (signal) => {
    const records: unknown[] = [];
    let url = urlAt(1, 0);
    let [room, pageSize, previous] = [MAX_BYTES, 0, ""];
    for (let page = 1; url; page++) {
      if (page > MAX_PAGES) throw new ShopApiError(`${url.host} has over ${MAX_PAGES} pages. Ask for larger ones.`);
      const answer = await readPage(shop, url, endpoint, room, signal);
      // Some APIs answer a page past the end with the last one again.
      const first = JSON.stringify(answer?.records[0]);
      if (!answer || first === previous) return page === 1 ? null : records;
      for (const record of answer.records) records.push(record);
      [room, pageSize, previous] = [room - answer.size, Math.max(pageSize, answer.records.length), first];

      const next = endpoint.next ? String(valuesAt(answer.body, endpoint.next)[0] ?? "") : answer.link;
      const isFull = answer.records.length > 0 && answer.records.length === pageSize;
      if (endpoint.url.includes("{cursor}")) url = next ? urlAt(page + 1, records.length, next) : null;
      else if (/\{(?:page|offset)\}/.test(endpoint.url)) url = isFull ? urlAt(page + 1, records.length) : null;
      else url = next ? onSameOrigin(next, url) : null;
    }
    return previous === "" ? null : records;
  });
}

function onSameOrigin(next: string, last: URL): URL {
  const url = URL.parse(next, last.href);
  if (url?.origin === last.origin) return url;
  throw new ShopApiError(`${last.host} puts its next page on another origin, which is not sent the headers.`);
}
