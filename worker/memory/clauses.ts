import type { MemoryLanguage } from "./language.ts";
import { trimmed, type Wording } from "./wording.ts";

/** A piece of a sentence that could stand alone. */
export interface Clause {
  /** With its punctuation. */
  whole: Wording;
  /** Which of the message's sentences it is in. */
  sentence: number;
}

function cut(wording: Wording, places: number[]): Wording[] {
  return [0, ...places].map((start, at) => wording.slice(start, places[at])).filter(({ plain }) => plain !== "");
}

function sentencesOf(message: Wording, { abbreviations, asks }: MemoryLanguage): Wording[] {
  const { plain } = message;
  const ends = [...plain.matchAll(/[.!?;] |\n|.(?=¿)/g)].filter(({ 0: mark, index }) => {
    if (mark !== ". ") return true;
    const word = /[a-z]*$/.exec(plain.slice(Math.max(0, index - 10), index))?.[0] ?? "";
    const isShortened = word.length === 1 || abbreviations.includes(word);
    return !isShortened || asks.test(plain.slice(index + 2, index + 40));
  });
  return cut(
    message,
    ends.map(({ 0: mark, index }) => index + mark.length),
  );
}

/** The clauses of a message. Together they are the whole of it. */
export function clausesOf(message: Wording, language: MemoryLanguage): Clause[] {
  return sentencesOf(message, language).flatMap((wording, sentence) => {
    const starts = [...wording.plain.matchAll(language.boundary)].map(({ index }) => index);
    return cut(wording, starts).map((whole) => ({ whole, sentence }));
  });
}

/** A clause without its punctuation, or the courtesies and joining words around it. */
export function coreOf(clause: Wording, { opening, closing }: MemoryLanguage): Wording {
  const inner = trimmed(clause);
  const rest = trimmed(inner.slice(opening.exec(inner.plain)?.[0].length ?? 0));
  return trimmed(rest.slice(0, closing.exec(rest.plain)?.index));
}
