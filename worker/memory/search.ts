import type { SearchLanguage } from "../knowledge/language.ts";
import { foldedWords, lexiconOf } from "../knowledge/lexicon.ts";
import { cosine, packVector } from "../knowledge/vectors.ts";
import type { Embedder } from "../models/embedder.ts";
import { type Remembered, withVectors } from "./store.ts";

/** A likeness is 0 for unrelated text and 1 for the same. One under this says nothing. */
const ALIKE = 0.3;
/** A model that finds unrelated texts this alike tells nothing apart. */
const MAX_FLOOR = 0.99;
/** How many memories that lack a vector from today's model are given one in a turn. */
const MAX_CAUGHT_UP = 16;
const COMMON_WEIGHT = 0.4;
/** A memory that scores under this share of the best is left out. */
const NEAR_BEST = 0.75;

export interface Match {
  memory: Remembered;
  /** The share of the topic's words that it has, by weight. */
  words: number;
  /** 0 unless one model embedded both. */
  likeness: number;
}

/** The share of a topic's words that each text has, counting stems and synonyms. */
export function matchWords(topic: string, language: SearchLanguage): (text: string) => number {
  const { stems, stop, common, synonyms } = lexiconOf(language);
  const all = [...new Set(stems(topic).split(" "))].filter(Boolean);
  const telling = all.filter((stem) => !stop.has(stem));
  const terms = (telling.length > 0 ? telling : all).map((stem) => ({
    forms: [stem, ...(synonyms.get(stem) ?? [])],
    weight: common.has(stem) ? COMMON_WEIGHT : 1,
  }));
  const weightOf = (some: typeof terms) => some.reduce((sum, { weight }) => sum + weight, 0);
  return (text) => {
    const said = ` ${stems(foldedWords(text).join(" "))} `;
    return (
      weightOf(terms.filter(({ forms }) => forms.some((form) => said.includes(` ${form} `)))) / (weightOf(terms) || 1)
    );
  };
}

/**
 * The memories that bear on a topic, best first and then newest first. `caughtUp` are those that got a vector from
 * today's model on the way, for the caller to store.
 */
export async function searchMemories(
  topic: string,
  memories: Remembered[],
  { embed, language }: { embed: Embedder; language: SearchLanguage },
): Promise<{ matches: Match[]; caughtUp: Remembered[] }> {
  const embeddings = memories.length > 0 ? await embed([topic, ...language.unrelated]) : null;
  const [query, ...unrelated] = embeddings?.vectors ?? [];
  const stale = memories.filter(({ model }) => embeddings && model !== embeddings.model).slice(0, MAX_CAUGHT_UP);
  const caughtUp = await withVectors(stale, embed);

  // Each model has its own scale, which its cosines with unrelated sentences show.
  const floor = query
    ? unrelated.reduce((sum, other) => sum + cosine(query, packVector(other)), 0) / unrelated.length
    : 1;
  const likenessOf = ({ model, vector }: Remembered) =>
    query && vector && model === embeddings?.model && floor <= MAX_FLOOR
      ? Math.max(0, (cosine(query, vector) - floor) / (1 - floor))
      : 0;

  const wordsOf = matchWords(topic, language);
  const score = ({ words, likeness }: Match) => words + likeness;
  const found = memories
    .map((memory) => ({
      memory,
      words: wordsOf(`${memory.text} ${memory.value}`),
      // A name means nothing, and so is a little like everything.
      likeness: memory.kind === "name" ? 0 : likenessOf(caughtUp[stale.indexOf(memory)] ?? memory),
    }))
    .filter(({ words, likeness }) => words > 0.5 || likeness >= ALIKE)
    .sort((a, b) => score(b) - score(a));
  const [best] = found;
  return { matches: found.filter((match) => best && score(match) >= NEAR_BEST * score(best)), caughtUp };
}
