const BROKEN = /(\p{L}+)[-‐]?$/u;
const REST = /^\p{Ll}+/u;
const WORDS = /\p{L}+(?:-\p{L}+)*/gu;
const LONGEST_WORD = 40;
/** Word processors and browsers break a line at a hyphen that was typed, and add none unless they are told to. */
const ADDS_NO_HYPHENS = /Microsoft|Office|Skia|Google|Quartz/;

/** The last word of one line and the first of the next, which may be halves of one. */
const halves = (above: string, below: string) => [
  BROKEN.exec(above.slice(-LONGEST_WORD))?.[1]?.toLowerCase(),
  REST.exec(below)?.[0],
];

export type JoinLines = (above: string, below: string) => string;

/** Joins wrapped lines. Whether a hyphen at the end of one belongs to its word is judged from the document's other words. */
export function lineJoiner(lines: string[], producer: string): JoinLines {
  const known = new Set<string>();
  // A line's first and last words may be halves.
  for (const line of lines) for (const word of line.toLowerCase().match(WORDS)?.slice(1, -1) ?? []) known.add(word);
  const prefixes = new Set([...known].flatMap((word) => /^\p{L}{3,}(?=-)/u.exec(word) ?? []));
  const breaksKnownWord = (line: string, at: number) => {
    const [start, rest] = halves(line, lines[at + 1] ?? "");
    return /[-‐]$/.test(line) && start && rest && known.has(start + rest);
  };
  const allAreTyped = ADDS_NO_HYPHENS.test(producer) && !lines.some(breaksKnownWord);

  return (above, below) => {
    const tail = above.slice(-LONGEST_WORD);
    const [start, rest] = halves(above, below);
    if (!/\S[-‐]$|\/\/\S*\/$/.test(tail)) {
      // PDF.js drops a hyphen that is marked as soft.
      const isOneWord = start && rest && known.has(start + rest) && !(known.has(start) && known.has(rest));
      return isOneWord && (start + rest).length > 6 ? above + below : `${above} ${below}`;
    }
    if (!start || !rest || /[-/@]\S*.$/.test(tail)) return above + below;
    const isCompound =
      allAreTyped ||
      known.has(`${start}-${rest}`) ||
      start.length === 1 ||
      (rest.length > 3 && (known.has(rest) || prefixes.has(start)));
    return isCompound && !known.has(start + rest) ? above + below : above.slice(0, -1) + below;
  };
}
