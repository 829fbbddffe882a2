const VOCABULARY = 30_000;
const DIMENSIONS = 384;
const SENTENCES_A_CHUNK = 4;
const WORDS_A_SENTENCE = 16;
const SYLLABLES = [..."bdfgklmnprtvz"].flatMap((consonant) => [..."aeiou"].map((vowel) => consonant + vowel));
/** The commonest words are real ones, which search widens by their synonyms and translates. */
const COMMONEST = "the order of delivery and refund to price in return with warranty payment item days store".split(
  " ",
);

/** The same numbers from 0 to 1 on every run (mulberry32). */
export function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    const a = Math.imul(state ^ (state >>> 15), state | 1);
    const b = (a + Math.imul(a ^ (a >>> 7), a | 61)) ^ a;
    return ((b ^ (b >>> 14)) >>> 0) / 2 ** 32;
  };
}

const spell = (rank: number) =>
  COMMONEST[rank] ?? `${[0, 1, 2].map((at) => SYLLABLES[Math.floor(rank / 65 ** at) % 65]).join("")}n`;

/** Made-up paragraphs of about 450 characters. Words follow Zipf's law, so the commonest are in nearly all of them. */
export function paragraphs(count: number): string[][] {
  const random = seeded(1);
  const word = () => spell(Math.floor(VOCABULARY ** random()) - 1);
  const sentence = () => `Also ${Array.from({ length: WORDS_A_SENTENCE }, word).join(" ")}.`;
  return Array.from({ length: count }, () => Array.from({ length: SENTENCES_A_CHUNK }, sentence));
}

/** A question of eight words that the sentence answers. */
export const questionOn = (sentence: string) => `What about ${sentence.split(" ").slice(3, 11).join(" ")}?`;

/** The slowest kind of question: each of its words is in a large share of the chunks. */
export const commonQuestion = (random: () => number) =>
  `What about ${Array.from({ length: 5 }, () => spell(Math.floor(random() * COMMONEST.length))).join(" ")}?`;

const directions = new Map<string, Float32Array>();
const noise = seeded(2);

/** Stands in for a model, which would need hours for this many sentences: the sum of a random vector for each word. */
export function embedWords(text: string): Float32Array {
  const sum = new Float32Array(DIMENSIONS);
  for (const word of new Set(text.toLowerCase().match(/\p{L}+/gu) ?? [""])) {
    const direction = directions.get(word) ?? sum.map(() => noise() - 0.5);
    directions.set(word, direction);
    for (let at = 0; at < DIMENSIONS; at++) sum[at] = (sum[at] ?? 0) + (direction[at] ?? 0);
  }
  return sum;
}
