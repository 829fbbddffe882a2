const SHORT = 4;
const LONG = 8;
const LONGEST = 24;
/** A very short word is one slip from many others, so it is taken only for one seen at least this often. */
const COMMON = 8;

/** The word, and the word without each of its letters in turn. The first stays, since it is seldom the slip. */
const formsOf = (word: string) =>
  Array.from({ length: word.length }, (_, at) => word.slice(0, at + 1) + word.slice(at + 2));

/** The word as text-speak has it, with no vowel after its first letter. */
const skeletonOf = (word: string) => word.charAt(0) + word.slice(1).replace(/[aeiou]/g, "");

const lettersOf = (word: string) => [...new Set(word)].sort().join("");

/** Letters that are written for one another by ear, in the order that they are folded. */
const SOUNDALIKES: [RegExp, string][] = [
  [/ph/g, "f"],
  [/(?<![cst])h/g, ""],
  [/c(?=[ei])|z/g, "s"],
  [/qu?|c(?!h)/g, "k"],
  [/g(?=[ei])/g, "j"],
  [/v/g, "b"],
  [/ll|y/g, "i"],
  [/m(?=[bp])/g, "n"],
  [/(.)\1/g, "$1"],
];

/** The same for most spellings of one sound. */
const soundOf = (word: string) => SOUNDALIKES.reduce((sound, [letters, to]) => sound.replace(letters, to), word);

function indexBy(words: Iterable<string>, keysOf: (word: string) => string[]): (key: string) => string[] {
  const index = new Map<string, string[]>();
  for (const word of words) for (const key of keysOf(word)) index.set(key, [...(index.get(key) ?? []), word]);
  return (key) => index.get(key) ?? [];
}

/**
 * Gives a function from an unknown word to the commonest known one that sounds the same, is a slip away or has lost
 * its vowels, or to the two known ones that it runs together, or else to itself.
 */
export function createSpeller(counts: ReadonlyMap<string, number>): (word: string) => string[] {
  const countOf = (word: string) => counts.get(word) ?? 0;
  const commonest = (words: string[]) => words.toSorted((a, b) => countOf(b) - countOf(a))[0];
  const near = indexBy(counts.keys(), (known) => [...formsOf(known), skeletonOf(known)]);
  const soundingLike = indexBy(counts.keys(), (known) => [soundOf(known)]);

  function corrected(word: string): string | undefined {
    const heard = commonest(soundingLike(soundOf(word)));
    if (heard && (word.length >= SHORT || countOf(heard) >= COMMON)) return heard;
    if (word.length < SHORT) {
      return commonest(near(word).filter((known) => skeletonOf(known) === word && countOf(known) >= COMMON));
    }
    // Short words, with a letter changed or added, are usually just other words.
    const isSlip = (known: string) => word.length > SHORT || lettersOf(known) === lettersOf(word);
    // A dropped letter is the likeliest slip: "tckets" lacks one of "tickets", and is two away from "ticket".
    return commonest(near(word)) ?? commonest(formsOf(word).flatMap(near).filter(isSlip));
  }

  /** Many words happen to be two short ones, so a short part must be a common word, and the other a long or common one. */
  function parted(word: string): string[] | undefined {
    const isPart = (part: string) => countOf(part) >= (part.length < SHORT ? COMMON : 1);
    const rarer = (parts: string[]) => Math.min(...parts.map(countOf));
    return Array.from({ length: word.length - 1 }, (_, at) => [word.slice(0, at + 1), word.slice(at + 1)])
      .filter(([first = "", second = ""]) => second.length > 1 && Math.max(first.length, second.length) >= SHORT - 1)
      .filter((parts) => parts.every(isPart) && (word.length >= LONG || rarer(parts) >= COMMON))
      .sort((a, b) => rarer(b) - rarer(a))[0];
  }

  return (word) => {
    if (counts.has(word) || word.length < 2 || word.length > LONGEST) return [word];
    const correction = corrected(word);
    return correction ? [correction] : (parted(word) ?? [word]);
  };
}
