import type { SearchLanguage } from "./language.ts";

const MAX_SENTENCE_CHARS = 700;
const BOUNDARY = /(?<=[.!?…]["'”’)\]]{0,2}) (?!\p{Ll})|(?<=[。！？])/u;
const INITIALS = /^(?:\p{Lu}|(?:\p{Lu}\.)+\p{Lu}|\d)$/u;
const RUN = new RegExp(`\\S.{0,${MAX_SENTENCE_CHARS - 1}}(?= |$)|\\S{${MAX_SENTENCE_CHARS}}`, "gu");

/** Whether the text closes with a full stop or its like. */
export const endsSentence = (text: string) => /[.!?…。！？]["'”’)\]]{0,2}$/.test(text);

/** Splits one line of text. A question stays with its answer, and a run too long to be a sentence is cut between words. */
export function splitSentences(line: string, { abbreviations }: SearchLanguage): string[] {
  const sentences: string[][] = [];
  let open = false;
  for (const piece of line.split(BOUNDARY)) {
    if (open) sentences.at(-1)?.push(piece);
    else sentences.push([piece]);
    const lastWord = piece.slice(piece.lastIndexOf(" ") + 1, -1).replace("(", "");
    const isInitial = INITIALS.test(lastWord) && (piece.length === 2 || !/\d/.test(lastWord));
    open =
      piece.endsWith("?") || (piece.endsWith(".") && (isInitial || abbreviations.includes(lastWord.toLowerCase())));
  }
  return sentences.flatMap((pieces) => pieces.join(" ").match(RUN) ?? []);
}
