import type { Settings } from "../../shared/settings.ts";
import { fetchDocument } from "../documents/fetch-document.ts";
import { type Locale, spokenFirst } from "../locales/locale.ts";
import { type Crawl, type CrawlRequest, crawl } from "./crawl.ts";
import { type Download, download } from "./download.ts";
import { bearingOn, opening } from "./excerpts.ts";
import { type Link, linksOf } from "./links.ts";
import { parsePage, quotableLine, quotablePage } from "./page.ts";
import { type SearchResult, search } from "./search.ts";

const MAX_PAGE_CHARACTERS = 60_000;
const MAX_LINK_CHARACTERS = 500;
const DEFAULT_RESULTS = 3;

export interface Page {
  /** After redirects. */
  url: string;
  title: string;
  text: string;
  /** The page goes on beyond `text`. */
  truncated: boolean;
  excerpts: string[];
  /** Whether the excerpts bear on the question. If not, they are the page's opening. */
  relevant: boolean;
}

/** The public web. What comes back is other people's text, less any sentence that the input guard would block. */
export interface Web {
  /** At most `count` results, by default three. */
  search(query: string, signal: AbortSignal, count?: number): Promise<SearchResult[]>;
  read(url: string, question: string, signal: AbortSignal): Promise<Page>;
  links(url: string, signal: AbortSignal): Promise<Pick<Page, "url" | "title" | "truncated"> & { links: Link[] }>;
  /** A whole file of any type, as it is served. Nothing in it is screened. */
  file(url: string, signal: AbortSignal): Promise<Download>;
  crawl(request: CrawlRequest, signal: AbortSignal): Promise<Crawl>;
}

/** `locale` is the turn's, in which a question is read. Text is screened in `others` too. */
export function openWeb(settings: Settings, locale: Locale, others: readonly Locale[]): Web {
  const locales = spokenFirst({ locale, locales: others });
  const quotable = (text: string) => quotableLine(text, locales);

  return {
    async search(query, signal, count = DEFAULT_RESULTS) {
      const results = (await search(settings, query, count, signal)).flatMap((result) => {
        const url = URL.parse(result.url);
        if (!url || !/^https?:$/.test(url.protocol) || url.username || url.href.length > MAX_LINK_CHARACTERS) return [];
        const [title, snippet] = [quotable(result.title), quotable(result.snippet)];
        return snippet || (title && !result.snippet) ? [{ title, url: url.href, snippet }] : [];
      });
      return results.slice(0, count);
    },

    async read(address, question, signal) {
      const file = await download(address, settings, signal);
      const { sentences, ...page } = quotablePage(await parsePage(file), locales, MAX_PAGE_CHARACTERS);
      const found = question ? bearingOn(question, sentences, locale.search) : [];
      const relevant = found.length > 0;
      return { url: file.url, ...page, excerpts: relevant ? found : opening(sentences), relevant };
    },

    async links(address, signal) {
      const file = await download(address, settings, signal);
      const page = await parsePage(file);
      const { links, truncated } = page.document ? linksOf(page.document, file.url) : { links: [], truncated: false };
      return {
        url: file.url,
        title: quotable(page.title),
        links: links.map((link) => ({ ...link, text: quotable(link.text) })),
        truncated: truncated || page.truncated,
      };
    },

    file: (url, signal) => fetchDocument(url, settings, signal),
    crawl: (request, signal) => crawl(request, { settings, locales }, signal),
  };
}
