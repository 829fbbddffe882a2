import type { Passage } from "../guards/facts.ts";
import type { SearchLanguage } from "./language.ts";
import type { Hit } from "./relevance.ts";

/** The best sentence, with the one that it leans on and the one that limits it. */
export function excerpt(hits: Hit[], language: SearchLanguage): Passage[] {
  const [best] = hits;
  if (!best?.relevant) return [];
  const { source, sentences } = best.chunk;
  const next = sentences[best.at + 1]?.text ?? "";
  const start = best.at > 0 && language.leansBack.test(sentences[best.at]?.text ?? "") ? best.at - 1 : best.at;
  const end = best.at + (language.limits.test(next) || language.contrasts.test(next) ? 2 : 1);
  return [
    {
      source,
      text: sentences
        .slice(start, end)
        .map(({ text }) => text)
        .join(" "),
    },
  ];
}
