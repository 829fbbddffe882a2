import { z } from "zod";
import type { Settings } from "../../shared/settings.ts";
import { Outage } from "../tools/outage.ts";
import { readBody } from "./download.ts";

export interface SearchResult {
  title: string;
  url: string;
  snippet: string;
}

/** Some results are dropped as unquotable, so a few more are asked for than are wanted. */
const SPARE_RESULTS = 5;

const Text = z.string().catch("");
const Serper = z.object({
  answerBox: z.object({ title: Text, link: Text, answer: Text, snippet: Text }).optional().catch(undefined),
  organic: z.array(z.object({ title: Text, link: Text, snippet: Text })).default([]),
});
const Searxng = z.object({ results: z.array(z.object({ title: Text, url: Text, content: Text })) });

export const canSearch = ({ SERPER_API_KEY, SEARXNG_URL }: Settings) => Boolean(SERPER_API_KEY || SEARXNG_URL);

/** A redirect is a failure here, as following it would hand the key to another host. */
async function askService(name: string, url: string, request: RequestInit, hint = ""): Promise<unknown> {
  const response = await fetch(url, { ...request, redirect: "manual" });
  const { bytes } = await readBody(response);
  if (!response.ok) throw new Outage(`${name} answered with status ${response.status}. ${hint}`.trim());
  return JSON.parse(new TextDecoder().decode(bytes));
}

async function serper(
  base: string,
  key: string,
  query: string,
  num: number,
  signal: AbortSignal,
): Promise<SearchResult[]> {
  const headers = { "X-API-KEY": key, "Content-Type": "application/json" };
  const request = { method: "POST", headers, body: JSON.stringify({ q: query, num }), signal };
  const url = `${base.replace(/\/search$/, "")}/search`;
  const { answerBox: box, organic } = Serper.parse(await askService("Serper", url, request));
  const results = organic.map(({ title, link, snippet }) => ({ title, url: link, snippet }));
  if (!box?.answer && !box?.snippet) return results;
  // An answer box without a link is the search engine's own word.
  const source = box.link || `https://www.google.com/search?${new URLSearchParams({ q: query })}`;
  return [{ title: box.title, url: source, snippet: box.answer || box.snippet }, ...results];
}

async function searxng(base: string, query: string, most: number, signal: AbortSignal): Promise<SearchResult[]> {
  const url = `${base.replace(/\/search$/, "")}/search?${new URLSearchParams({ q: query, format: "json" })}`;
  const hint = "A 403 means that json is not among search.formats in its settings.";
  const { results } = Searxng.parse(await askService("SearXNG", url, { signal }, hint));
  return results.slice(0, most).map(({ title, url, content }) => ({ title, url, snippet: content }));
}

/** Asks Serper if it is set up, and otherwise SearXNG. Both addresses are the owner's own, so they may be private. */
export async function search(
  settings: Settings,
  query: string,
  count: number,
  signal: AbortSignal,
): Promise<SearchResult[]> {
  const { SERPER_API_KEY, SERPER_URL, SEARXNG_URL } = settings;
  if (SERPER_API_KEY) return serper(SERPER_URL, SERPER_API_KEY, query, count + SPARE_RESULTS, signal);
  if (SEARXNG_URL) return searxng(SEARXNG_URL, query, count + SPARE_RESULTS, signal);
  throw new Error("Web search needs SERPER_API_KEY or SEARXNG_URL.");
}
