import { Refusal } from "../refusal.ts";

/** Each character of a script without spaces stands alone, and a word keeps the signs that make it `c++` or `c#`. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{Extended_Pictographic}\p{Sc}`;
const WORD = new RegExp(String.raw`[${UNSPACED}]|(?<!\p{L})\p{L}(?:\+\+|#)|(?:(?![${UNSPACED}])[\p{L}\p{N}])+`, "gu");
const MAX_TERM_WORDS = 20;

/** Words and emoji without case, accents, invisible characters, apostrophes or a final 's. */
export function wordsIn(text: string): string[] {
  const folded = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .replace(/(?<=\p{L})['’ʼ](?:s(?!\p{L})|(?=\p{L}))/gu, "");
  return folded.match(WORD) ?? [];
}

/** A term that a text holds, from the word at `at` for `length` words. */
export interface Match<Value> {
  term: string;
  value: Value;
  at: number;
  length: number;
}

/**
 * Gives a function that finds terms among a text's words: whole, and the longest at each place. A final `*` stands for
 * any ending. With `stem`, other forms of a term's words match too.
 */
export function indexTerms<Value>(entries: [term: string, value: Value][], stem = (word: string) => word) {
  const keyed = entries.map(([term, value]) => {
    const words = wordsIn(term);
    if (words.length === 0 || words.length > MAX_TERM_WORDS)
      throw new Refusal(
        "bad_term",
        `The term ${JSON.stringify(term)} must have 1 to ${MAX_TERM_WORDS} words or emoji.`,
      );
    const key = term.endsWith("*") ? `${words.join(" ")}*` : words.map(stem).join(" ");
    return { term, value, key, length: words.length };
  });
  const byKey = Map.groupBy(keyed, ({ key }) => key);
  const lengths = [...new Set(keyed.map(({ length }) => length))].sort((a, b) => b - a);
  const open = keyed.filter(({ key }) => key.endsWith("*"));
  const cuts = [...new Set(open.map(({ key }) => key.length - 1))].sort((a, b) => b - a);

  function termsFor(words: string[], stems: string[]) {
    const phrase = words.join(" ");
    const fitting = cuts.filter((cut) => cut <= phrase.length && cut > phrase.lastIndexOf(" "));
    const keys = [stems.join(" "), ...fitting.map((cut) => `${phrase.slice(0, cut)}*`)];
    return keys.map((key) => byKey.get(key)).find(Boolean) ?? [];
  }

  return (words: string[]): Match<Value>[] => {
    const stems = words.map(stem);
    const matches: Match<Value>[] = [];
    for (let at = 0; at < words.length; ) {
      const found = lengths
        .map((length) => termsFor(words.slice(at, at + length), stems.slice(at, at + length)))
        .find((terms) => terms.length > 0);
      // Two spellings of one term count once.
      const distinct = new Map(found?.map(({ term, value, length }) => [value, { term, value, at, length }]));
      matches.push(...distinct.values());
      at += found?.[0]?.length ?? 1;
    }
    return matches;
  };
}
