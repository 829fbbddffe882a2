const SHORTEST = 4;
const LONGEST = 24;

/** The word, and the word without each of its letters in turn. The first stays, since it is seldom the slip. */
const formsOf = (word: string) =>
  Array.from({ length: word.length }, (_, at) => word.slice(0, at + 1) + word.slice(at + 2));

const lettersOf = (word: string) => [...new Set(word)].sort().join("");

/** Gives a function from an unknown word to the commonest known one that is a slip away, or else to itself. */
export function createSpeller(counts: ReadonlyMap<string, number>): (word: string) => string {
  const near = new Map<string, string[]>();
  for (const known of counts.keys()) {
    for (const form of formsOf(known)) near.set(form, [...(near.get(form) ?? []), known]);
  }
  return (word) => {
    if (counts.has(word) || word.length < SHORTEST || word.length > LONGEST) return word;
    // The shortest words, with a letter changed or added, are usually just other words.
    const isSlip = (known: string) =>
      word.length > SHORTEST || known.length > word.length || lettersOf(known) === lettersOf(word);
    const candidates = formsOf(word).flatMap((form) => near.get(form) ?? []);
    return candidates.filter(isSlip).sort((a, b) => (counts.get(b) ?? 0) - (counts.get(a) ?? 0))[0] ?? word;
  };
}
