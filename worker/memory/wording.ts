/** A stretch of a message, as it was typed and as patterns see it. */
export interface Wording {
  typed: string;
  /** In lower case, with no accents or apostrophes. */
  plain: string;
  /** The stretch between two places in `plain`. */
  slice(start: number, end?: number): Wording;
}

const FOLDED = /[^\p{M}'’‘ʼ`´]/gu;

function view(typed: string, plain: string, places: number[]): Wording {
  return {
    typed: typed.slice(places[0], places.at(-1)),
    plain,
    slice: (start, end = plain.length) => view(typed, plain.slice(start, end), places.slice(start, end + 1)),
  };
}

export function wordingOf(text: string): Wording {
  const typed = text.normalize("NFC").replace(/[^\S\n]+/g, " ");
  const places: number[] = [];
  let plain = "";
  for (const { 0: letter, index } of typed.matchAll(FOLDED)) {
    const bare = letter.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
    plain += bare;
    for (let unit = 0; unit < bare.length; unit++) places.push(index);
  }
  return view(typed, plain, [...places, typed.length]);
}

/** Without the spaces, punctuation and emoji at its ends. Brackets and quotation marks stay, as they come in pairs. */
export function trimmed(wording: Wording): Wording {
  const isKept = (letter = "") => /[\p{L}\p{N}\p{Sc}()[\]"“”«»#%+]/u.test(letter);
  const { plain } = wording;
  let [start, end] = [0, plain.length];
  while (start < end && !isKept(plain[start])) start++;
  while (end > start && !isKept(plain[end - 1])) end--;
  return wording.slice(start, end);
}

/** What a pattern's named group matched. The pattern needs the `d` flag. */
export function groupOf(wording: Wording, match: RegExpExecArray, name: string): Wording | null {
  const range = match.indices?.groups?.[name];
  return range ? trimmed(wording.slice(...range)) : null;
}

/** Builds a locale's pattern from a template, in which a line break and the indent after it are left out. */
export function pattern(template: TemplateStringsArray, ...parts: string[]): RegExp {
  return new RegExp(String.raw(template, ...parts).replace(/\n */g, ""), "d");
}

/** A pattern's source that matches any of these comma-separated entries. */
export const anyOf = (entries: string) => `(?:${entries.trim().replace(/,\s+/g, "|")})`;

/** A side of life, from the comma-separated words that ask about it and those that tell of it, in singular or plural. */
export function theme(asked: string, told: string) {
  const words = (entries: string) => new RegExp(String.raw`\b${anyOf(entries)}s?\b`);
  return { asked: words(asked), told: words(told) };
}
