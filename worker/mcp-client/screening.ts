import { screen } from "../guards/input-guard.ts";
import type { Locale } from "../locales/locale.ts";
import { quotableSentences } from "../web/quotable.ts";
import { tidy } from "../web/readable.ts";

export const isHostile = (text: string, locales: readonly Locale[]) =>
  locales.some(({ injection }) => screen(text, injection).blocked);

/**
 * A server's text, screened as a web page's is. A paragraph that the input guard lets through keeps its spacing, since
 * a later step may need it as it was.
 */
export function screened(text: string, locales: readonly Locale[]): string {
  const [first, ...others] = locales;
  return text
    .toWellFormed()
    .replace(/[^\P{Cc}\n\t]|[^\P{Cf}\u200d]/gu, "")
    .replace(/[“”]/g, '"')
    .split(/\n\s*?\n/)
    .map((part) =>
      first && isHostile(part, locales) ? quotableSentences(tidy(part), [first, ...others]).join(" ") : part,
    )
    .filter((part) => part.trim())
    .join("\n\n")
    .trim();
}
