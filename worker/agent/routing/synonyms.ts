import { wordsOf } from "./ngrams.ts";

/** A word or phrase of a message, and the synonym groups that it is in, if any. */
export interface Span {
  text: string;
  groups: number[];
}

/** Finds synonyms among words. The longest entry wins, and one that ends in `*` matches any ending. */
export function indexSynonyms(synonyms: readonly string[][]) {
  const entries = new Map<string, number[]>();
  /** The words that a phrase may go on from. */
  const openings = new Set<string>();
  let longest = 0;
  for (const [group, members] of synonyms.entries()) {
    for (const member of members) {
      const words = wordsOf(member);
      const key = words.join(" ") + (member.endsWith("*") ? "*" : "");
      entries.set(key, [...(entries.get(key) ?? []), group]);
      for (let end = 1; end < words.length; end++) openings.add(words.slice(0, end).join(" "));
      longest = Math.max(longest, key.length);
    }
  }

  function groupsOf(text: string): number[] | undefined {
    let groups = entries.get(text);
    const lastWord = text.lastIndexOf(" ") + 1;
    for (let end = Math.min(text.length, longest); !groups && end > lastWord; end--) {
      groups = entries.get(`${text.slice(0, end)}*`);
    }
    return groups;
  }

  function spansOf(words: string[]): Span[] {
    const phrase = (at: number, length: number) => words.slice(at, at + length).join(" ");
    const spans: Span[] = [];
    for (let at = 0; at < words.length; ) {
      let length = 1;
      while (at + length < words.length && openings.has(phrase(at, length))) length++;
      while (length > 1 && !groupsOf(phrase(at, length))) length--;
      const text = phrase(at, length);
      spans.push({ text, groups: groupsOf(text) ?? [] });
      at += length;
    }
    return spans;
  }

  return { groupsOf, spansOf };
}
