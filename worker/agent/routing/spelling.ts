const SHORT = 4;
const LONGEST = 24;
/** A very short word is one slip from many others, so it is taken only for one seen at least this often. */
const COMMON = 8;

/** The word, and the word without each of its letters in turn. The first stays, since it is seldom the slip. */
const formsOf = (word: string) =>
  Array.from({ length: word.length }, (_, at) => word.slice(0, at + 1) + word.slice(at + 2));

/** The word as text-speak has it, with no vowel after its first letter. */
const skeletonOf = (word: string) => word.charAt(0) + word.slice(1).replace(/[aeiou]/g, "");

const lettersOf = (word: string) => [...new Set(word)].sort().join("");

/**
 * Gives a function from an unknown word to the commonest known one that is a slip away or has lost its vowels,
 * or else to itself.
 */
export function createSpeller(counts: ReadonlyMap<string, number>): (word: string) => string {
  const countOf = (word: string) => counts.get(word) ?? 0;
  const commonest = (words: string[]) => words.sort((a, b) => countOf(b) - countOf(a))[0];
  const near = new Map<string, string[]>();
  for (const known of counts.keys()) {
    for (const form of [...formsOf(known), skeletonOf(known)]) near.set(form, [...(near.get(form) ?? []), known]);
  }
  return (word) => {
    if (counts.has(word) || word.length < 2 || word.length > LONGEST) return word;
    const longer = [...(near.get(word) ?? [])];
    if (word.length < SHORT) {
      return commonest(longer.filter((known) => skeletonOf(known) === word && countOf(known) >= COMMON)) ?? word;
    }
    // Short words, with a letter changed or added, are usually just other words.
    const isSlip = (known: string) => word.length > SHORT || lettersOf(known) === lettersOf(word);
    const others = formsOf(word).flatMap((form) => near.get(form) ?? []);
    // A dropped letter is the likeliest slip: "tckets" lacks one of "tickets", and is two away from "ticket".
    return commonest(longer) ?? commonest(others.filter(isSlip)) ?? word;
  };
}
