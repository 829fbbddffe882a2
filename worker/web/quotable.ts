import { screen } from "../guards/input-guard.ts";
import { splitSentences } from "../knowledge/sentences.ts";
import type { Locale } from "../locales/locale.ts";

/** One language at least. The first splits sentences. */
export type Locales = readonly [Locale, ...Locale[]];

/**
 * A paragraph's sentences, up to the first that the input guard would block, since what follows a planted instruction
 * is usually its payload. Curly double quotes become straight, so that web text cannot close the quotation around it.
 */
export function quotableSentences(paragraph: string, locales: Locales): string[] {
  const isHostile = (text: string) => locales.some(({ injection }) => screen(text, injection).blocked);
  const sentences = splitSentences(paragraph.replace(/[“”]/g, '"'), locales[0].search);
  const first = sentences.findIndex(isHostile);
  const kept = first < 0 ? sentences : sentences.slice(0, first);
  return kept.length > 1 && isHostile(kept.join(" ")) ? [] : kept;
}
