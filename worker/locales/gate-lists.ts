/** Phrases, separated by commas. */
export const list = (text: string) => text.split(",").map((phrase) => phrase.trim().replace(/\s+/g, " "));

/** Groups of words, separated by commas. */
export const spellings = (text: string) => list(text).map((entry) => entry.split(" "));

/** Words for `first` and the numbers that follow it at intervals of `step`. */
export const numbered = (text: string, first: number, step: number) =>
  Object.fromEntries(spellings(text).flatMap((words, index) => words.map((word) => [word, first + index * step])));

export const DOLLARS = ["USD", "CAD", "AUD", "NZD", "SGD", "HKD"];
export const PESOS = ["MXN", "ARS", "CLP", "COP", "PHP"];
