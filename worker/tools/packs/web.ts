import { z } from "zod";
import { CRAWL_MS } from "../../web/crawl-visitor.ts";
import { canSearch } from "../../web/search.ts";
import { defineTool, type Tool } from "../tool.ts";
import { docExtract } from "./doc-extract.ts";

const MAX_QUERY_CHARACTERS = 400;
const MAX_RESULTS = 20;

const url = z.string().trim().min(1).describe("An http or https URL.");
/** One dead host stops no other. */
const hostOf = (url: string) => URL.parse(url)?.host ?? "";

export const webSearch = defineTool({
  name: "web_search",
  description: "Search the web for current or general facts, such as news, weather, prices, people and places.",
  effect: "read",
  available: canSearch,
  input: z.strictObject({
    query: z.string().trim().min(1).describe("What to search for."),
    count: z
      .int()
      .min(1)
      .max(MAX_RESULTS)
      .optional()
      .describe(`The most results to give: 3 by default, up to ${MAX_RESULTS}.`),
  }),
  output: z.object({ results: z.array(z.object({ title: z.string(), url: z.string(), snippet: z.string() })) }),
  async run({ query, count }, { web, signal }) {
    return { results: await web.search(query.slice(0, MAX_QUERY_CHARACTERS).toWellFormed(), signal, count) };
  },
  passages: ({ results }) =>
    results.map(({ title, url, snippet }) => ({ source: url, text: `${title}\n${snippet}`.trim() })),
  asText: ({ results }) => results.map(({ title, snippet }) => snippet || title).join("\n"),
});

export const loadWebPage = defineTool({
  name: "load_web_page",
  description: "Read the text of the web page at a URL. With a question, also pick the sentences that bear on it.",
  effect: "read",
  input: z.strictObject({ url, question: z.string().optional().describe("What to look for on the page.") }),
  output: z.object({
    url: z.string(),
    title: z.string(),
    text: z.string(),
    truncated: z.boolean(),
    excerpts: z.array(z.string()),
    /** Whether the excerpts bear on the question. If not, they are the page's opening. */
    relevant: z.boolean(),
  }),
  run: ({ url, question }, { web, signal }) => web.read(url, question ?? "", signal),
  breakerKey: ({ url }) => hostOf(url),
  passages: ({ url, title, excerpts }) => [title, ...excerpts].filter(Boolean).map((text) => ({ source: url, text })),
  asText: ({ text, excerpts, relevant }) => (relevant ? excerpts.join(" ") : text.slice(0, 4000).toWellFormed()),
});

const webFetch = defineTool({ ...loadWebPage, name: "web_fetch" });

const webLinks = defineTool({
  name: "web_links",
  description: "List the links on the web page at a URL: absolute, each once, with its text.",
  effect: "read",
  input: z.strictObject({ url }),
  output: z.object({
    url: z.string(),
    title: z.string(),
    links: z.array(z.object({ url: z.string(), text: z.string(), nofollow: z.boolean() })),
    truncated: z.boolean(),
  }),
  run: ({ url }, { web, signal }) => web.links(url, signal),
  breakerKey: ({ url }) => hostOf(url),
});

const webCrawl = defineTool({
  name: "web_crawl",
  description:
    "Read a web page and the pages that it leads to on the same host, as robots.txt allows. " +
    "Gives each page's text, and what was skipped and why.",
  effect: "read",
  // The crawl stops itself first, and gives what it has.
  timeoutMs: CRAWL_MS + 5000,
  input: z.strictObject({
    url,
    max_pages: z.int().min(1).default(10).describe("The most pages to give. One call can read 44 at most."),
    max_depth: z.int().min(0).default(2).describe("How many links away from the URL to go. 0 reads it alone."),
  }),
  output: z.object({
    pages: z.array(
      z.object({ url: z.string(), depth: z.int(), title: z.string(), text: z.string(), truncated: z.boolean() }),
    ),
    skipped: z.array(z.object({ url: z.string(), reason: z.string(), detail: z.string().optional() })),
    skipped_count: z.int(),
    stopped: z.enum(["complete", "max_pages", "time_limit", "request_limit", "byte_limit"]),
  }),
  run: ({ url, max_pages, max_depth }, { web, signal }) =>
    web.crawl({ url, maxPages: max_pages, maxDepth: max_depth }, signal),
  breakerKey: ({ url }) => hostOf(url),
});

export const webPack: Tool[] = [webSearch, webFetch, loadWebPage, webLinks, webCrawl, docExtract];
