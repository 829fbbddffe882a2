import { inLanguage, type Passage } from "porch";

/** The same words in each of the assistant's languages. */
export type Words = { en: string; es: string };

export const say = (language: string, words: Words) => inLanguage(language, words);

export const sentences = (...parts: (string | false | null | undefined)[]) => parts.filter(Boolean).join(" ");

export const joined = (language: string, parts: string[]) => new Intl.ListFormat(language).format(parts);

/** Other people's words are only ever given like this: in quotation marks, with where they came from. */
export const attributed = (passages: Passage[]) =>
  [...Map.groupBy(passages, ({ source }) => source)]
    .map(([source, same]) => `${same.map(({ text }) => `“${text}”`).join("\n")} (${source})`)
    .join("\n");

/** Lower case with no accents, letter for letter, so that a place in it is the same place in the text. */
export const fold = (text: string) =>
  text.replace(/[A-Z\u00c0-\u017f’]/g, (letter) =>
    letter === "’" ? "'" : letter.normalize("NFD").charAt(0).toLowerCase().charAt(0),
  );
