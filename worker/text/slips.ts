/** Whether one letter added, dropped or changed, or two swapped, turns a word into the other. */
export function isOneSlip(word: string, other: string): boolean {
  if (Math.abs(word.length - other.length) > 1) return false;
  let at = 0;
  while (at < word.length && word[at] === other[at]) at++;
  const agreeAfter = (ours: number, theirs: number) => word.slice(at + ours) === other.slice(at + theirs);
  const isSwap = word[at] === other[at + 1] && word[at + 1] === other[at] && agreeAfter(2, 2);
  return isSwap || agreeAfter(1, 1) || agreeAfter(1, 0) || agreeAfter(0, 1);
}
