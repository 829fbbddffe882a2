/** Stands for every id and amount. */
export const NUMBER = "1234";

/**
 * A text as it is embedded. Long numbers are ids and amounts, which say nothing of what is wanted, so each reads as
 * the same one. It is in lower case, because an embedding model may take a word in capitals for a different word.
 */
export const maskNumbers = (text: string) =>
  text
    .toLowerCase()
    .replace(/#?\b(?:\p{L}{1,4}-?)?\d[\p{L}\d-]*/gu, (id) => (/^#|\d\D*\d\D*\d/.test(id) ? NUMBER : id));

/** The words and emoji of a text, without case, accents, apostrophes or drawn-out letters. */
export function wordsOf(text: string): string[] {
  const folded = maskNumbers(text)
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’`]/gu, "")
    .replace(/(\p{L})\1{2,}/gu, "$1$1");
  return folded.match(/[\p{L}\p{N}]+|\p{Extended_Pictographic}/gu) ?? [];
}

/** A word's runs of 3 to 5 characters, which survive typos and endings. */
export function ngramsOf(word: string): string[] {
  const padded = ` ${word === NUMBER ? "#" : word} `;
  const grams: string[] = [];
  for (let size = 3; size <= 5; size++) {
    for (let at = 0; at + size <= padded.length; at++) grams.push(padded.slice(at, at + size));
  }
  return grams;
}
