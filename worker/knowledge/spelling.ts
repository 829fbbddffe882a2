import { isListed, type Lexicon } from "./lexicon.ts";

const VOWEL = /[aeiouy\d]/;

/** The listed word that this one is a slip for, or the word itself. */
export function corrected(word: string, lexicon: Lexicon): string {
  if (lexicon.spellings.has(word) || isListed(lexicon.stem(word), lexicon)) return word;
  for (const right of lexicon.spellings) if (isSlip(word, right)) return right;
  // The lists have few inflected forms, so the slip may be in what is left once the ending is off.
  const stem = lexicon.stem(word);
  if (stem !== word)
    for (const right of lexicon.subjects) if (isSlip(stem, right)) return right + word.slice(stem.length);
  return word;
}

/** Whether one slip of the fingers turns `right` into `typed`. The shorter the word, the fewer slips count. */
function isSlip(typed: string, right: string): boolean {
  if (typed.length < 2 || typed[0] !== right[0] || Math.abs(typed.length - right.length) > 1) return false;
  let at = 1;
  while (at < typed.length && typed[at] === right[at]) at++;
  const sameFrom = (inTyped: number, inRight: number) => typed.slice(inTyped) === right.slice(inRight);
  // A short word that has lost its only vowel cannot be some other word.
  if (typed.length < right.length) return (right.length >= 6 || !VOWEL.test(typed)) && sameFrom(at, at + 1);
  if (typed.length < 3) return false;
  if (typed.length > right.length) return (right.length >= 6 || typed[at] === typed[at - 1]) && sameFrom(at + 1, at);
  const swapped = typed[at] === right[at + 1] && typed[at + 1] === right[at] && sameFrom(at + 2, at + 2);
  return swapped || (right.length >= 7 && sameFrom(at + 1, at + 1));
}
