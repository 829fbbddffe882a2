import { en } from "./en/synonyms.ts";
import { es } from "./es/synonyms.ts";

/**
 * One group for each concept, in both languages. An entry that ends in `*` matches any ending, the longest phrase
 * wins, and an entry may be in several groups.
 */
export const synonyms: string[][] = [
  ...Map.groupBy([...Object.entries(en), ...Object.entries(es)], ([concept]) => concept).values(),
].map((lists) => lists.flatMap(([, list]) => list.trim().split(/\s*,\s*/)));
