import { detectLanguage } from "../locales/detect.ts";
import type { Locale } from "../locales/locale.ts";
import type { Embedder } from "../models/embedder.ts";
import type { ChunkStore } from "./chunk-store.ts";
import type { SearchLanguage } from "./language.ts";
import { foldedWords, isListed, lexiconOf } from "./lexicon.ts";
import { readMeaning, withTopics } from "./meaning-signals.ts";
import { type Hit, rank } from "./relevance.ts";
import { readQuery } from "./terms.ts";
import { translate } from "./translation.ts";
import type { VectorIndex } from "./vector-index.ts";

export type SearchLocale = Pick<Locale, "language" | "signs" | "search">;

/** The sentences of the documents in one language, best first. */
export interface Ranking {
  language: SearchLanguage;
  hits: Hit[];
}

interface Collection {
  locales: readonly SearchLocale[];
  embed: Embedder;
  index: VectorIndex;
  store: ChunkStore;
}

/** How much better a sentence in another language must score to come before one that the customer can read. */
const FOREIGN_MARGIN = 0.15;
const SAMPLE_CHARS = 2000;

/** The locale that a text is written in. With no clear sign, it is the first of those that list most of its words. */
export function localeOf(text: string, locales: readonly SearchLocale[]): SearchLocale {
  const language = detectLanguage(text, locales, "");
  const words = foldedWords(text.slice(0, SAMPLE_CHARS));
  const listed = ({ search }: SearchLocale) => {
    const lexicon = lexiconOf(search);
    return words.filter((word) => lexicon.spellings.has(word) || isListed(lexicon.stem(word), lexicon)).length;
  };
  const locale =
    locales.find((one) => one.language === language) ?? locales.toSorted((a, b) => listed(b) - listed(a))[0];
  if (!locale) throw new Error("Search needs at least one locale.");
  return locale;
}

/** Weighs the documents of each language against the query as it is put in that language. The best ranking is first. */
export async function rankByLanguage(query: string, limit: number, collection: Collection): Promise<Ranking[]> {
  if (!query.trim()) return [];
  const { locales, embed, index, store } = collection;
  const spoken = localeOf(query, locales);
  const own = readQuery(query, spoken.search);
  const wordings = locales.map((locale) => ({
    locale,
    reading: locale === spoken ? { ...own, text: query } : translate(own, spoken.search, locale.search),
  }));

  const whole = await readMeaning(own.plain ?? query, embed);
  const near = whole ? await index.nearest(whole.model, whole.vector, limit) : [];
  const terms = wordings.flatMap(({ reading }) => reading.terms);
  const forms = terms.map((term) => [...term.forms.keys()]);
  const found = await store.candidates([...forms, terms.flatMap((term) => term.hints)], near, limit);

  const rankings = wordings.map(async ({ locale, reading }) => {
    const chunks = found.chunks.filter(({ language }) => language === locale.language);
    const frequencies = reading.terms.map((term) => found.frequencies[terms.indexOf(term)] ?? 0);
    const meaning = whole && chunks.length > 0 ? await withTopics(whole, reading.terms, embed) : null;
    const hits = rank({ ...reading, meaning }, { ...found, chunks, frequencies }, locale.search);
    return { language: locale.search, hits, merit: (hits[0]?.score ?? 0) - (locale === spoken ? 0 : FOREIGN_MARGIN) };
  });
  return (await Promise.all(rankings)).sort((a, b) => b.merit - a.merit);
}
