import type { Settings } from "../../shared/settings.ts";
import type { Locale } from "../locales/locale.ts";
import { decodePage } from "./charset.ts";
import { download } from "./download.ts";
import { bearingOn, opening, type Sentence } from "./excerpts.ts";
import { type Locales, quotableSentences } from "./quotable.ts";
import { type Block, readHtml, readPlainText, tidy } from "./readable.ts";
import { type SearchResult, search } from "./search.ts";

const MAX_PAGE_CHARACTERS = 60_000;
const MAX_SNIPPET_CHARACTERS = 400;
const MAX_LINK_CHARACTERS = 500;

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
  search(query: string, signal: AbortSignal): Promise<SearchResult[]>;
  read(url: string, question: string, signal: AbortSignal): Promise<Page>;
}

const clip = (text: string, most: number) => (text.length > most ? `${text.slice(0, most).toWellFormed()}…` : text);

function withinLimit(blocks: Block[]): Block[] {
  let room = MAX_PAGE_CHARACTERS;
  return blocks.flatMap((block) => {
    const kept = room > 0 ? [{ ...block, text: clip(block.text, room) }] : [];
    room -= block.text.length;
    return kept;
  });
}

/** `locale` is the turn's, in which a question is read. Text is screened in `others` too. */
export function openWeb(settings: Settings, locale: Locale, others: readonly Locale[]): Web {
  const locales: Locales = [locale, ...others.filter((other) => other !== locale)];
  const quotable = (text: string) => quotableSentences(clip(tidy(text), MAX_SNIPPET_CHARACTERS), locales).join(" ");

  return {
    async search(query, signal) {
      return (await search(settings, query, signal)).flatMap((result) => {
        const url = URL.parse(result.url);
        if (!url || !/^https?:$/.test(url.protocol) || url.username || url.href.length > MAX_LINK_CHARACTERS) return [];
        const [title, snippet] = [quotable(result.title), quotable(result.snippet)];
        return snippet || (title && !result.snippet) ? [{ title, url: url.href, snippet }] : [];
      });
    },

    async read(address, question, signal) {
      const { url, bytes, contentType, truncated } = await download(address, settings, signal);
      const source = decodePage(bytes, contentType);
      const isHtml = contentType ? contentType.includes("html") : source.trimStart().startsWith("<");
      const page = isHtml ? await readHtml(source) : readPlainText(source);
      const blocks = withinLimit(page.blocks);
      const paragraphs = blocks.map(({ text, heading }) =>
        quotableSentences(text, locales).map((text): Sentence => ({ text, heading: heading.slice(0, 200) })),
      );
      const sentences = paragraphs.flat();
      const found = question ? bearingOn(question, sentences, locale.search) : [];
      return {
        url,
        title: quotable(page.title),
        text: paragraphs
          .map((paragraph) => paragraph.map(({ text }) => text).join(" "))
          .filter(Boolean)
          .join("\n"),
        truncated: truncated || page.truncated || blocks.at(-1)?.text !== page.blocks.at(-1)?.text,
        excerpts: found.length > 0 ? found : opening(sentences),
        relevant: found.length > 0,
      };
    },
  };
}
