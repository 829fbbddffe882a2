import { z } from "zod";
import { canSearch } from "../../web/search.ts";
import { defineTool, type Tool } from "../tool.ts";

const MAX_QUERY_CHARACTERS = 400;
const RESULTS_QUOTED = 3;

export const webSearch = defineTool({
  name: "web_search",
  description: "Search the web for current or general facts, such as news, weather, prices, people and places.",
  effect: "read",
  available: canSearch,
  input: z.object({ query: z.string().trim().min(1) }),
  output: z.object({ results: z.array(z.object({ title: z.string(), url: z.string(), snippet: z.string() })) }),
  async run({ query }, { web, signal }) {
    const results = await web.search(query.slice(0, MAX_QUERY_CHARACTERS).toWellFormed(), signal);
    return { results: results.slice(0, RESULTS_QUOTED) };
  },
  passages: ({ results }) =>
    results.map(({ title, url, snippet }) => ({ source: url, text: `${title}\n${snippet}`.trim() })),
  asText: ({ results }) => results.map(({ title, snippet }) => snippet || title).join("\n"),
});

export const loadWebPage = defineTool({
  name: "load_web_page",
  description: "Read the text of the web page at a URL. With a question, also pick the sentences that bear on it.",
  effect: "read",
  input: z.object({ url: z.string().trim().min(1), question: z.string().optional() }),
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
  breakerKey: ({ url }) => URL.parse(url)?.host ?? "",
  passages: ({ url, title, excerpts }) => [title, ...excerpts].filter(Boolean).map((text) => ({ source: url, text })),
  asText: ({ text, excerpts, relevant }) => (relevant ? excerpts.join(" ") : text.slice(0, 4000).toWellFormed()),
});

export const webPack: Tool[] = [webSearch, loadWebPage];
