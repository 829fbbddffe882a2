import type { Locale } from "./locale.ts";

/** The language of a message, among a use-case's. One that shows no clear sign keeps the thread's `current`. */
export function detectLanguage(_text: string, _locales: readonly Locale[], current: string): string {
  return current;
}
