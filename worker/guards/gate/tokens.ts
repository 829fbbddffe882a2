import type { GateLanguage } from "./language.ts";

/** A word, a number, a link or a single mark. */
export interface Token {
  type: "word" | "number" | "link" | "mark";
  /** The form that is compared: lower case, except for a link, whose path is case-sensitive. */
  key: string;
  /** As written, after Unicode normalisation. */
  raw: string;
  /** Whether space or the start of the text precedes it. */
  spaced: boolean;
}

const TOKEN =
  /(?<url>(?:https?:\/\/|www\.)[^\s<>"[\]]+)|(?<number>\d+(?:[.,]\d+)*(?:(?![\p{L}\p{N}])|(?=x\s)))|(?<word>[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:(?:['@]|\.(?=\p{L}{2}))[\p{L}\p{N}]+)*)|[^\s*_`]|\n/giu;
const AFTER_URL = new Set(".,;:!?)'*_`");

/** The text as a reader sees it: without invisible characters, and with one form of each digit, quote and dash. */
function normalise(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[‐‑−]/g, "-");
}

/** Splits text into tokens, spelling out contractions and dropping Markdown's emphasis marks. */
export function tokenize(text: string, language: GateLanguage): Token[] {
  const source = normalise(text);
  const tokens: Token[] = [];
  for (const { 0: raw, index, groups } of source.matchAll(TOKEN)) {
    const spaced = index === 0 || /\s/.test(source.charAt(index - 1));
    if (groups?.url) tokens.push(...splitUrl(raw, spaced));
    else if (groups?.number) tokens.push({ type: "number", key: raw, raw, spaced });
    else if (!groups?.word) tokens.push({ type: "mark", key: raw, raw, spaced });
    else if (/[.@]/.test(raw)) tokens.push({ type: "link", key: raw.toLowerCase(), raw, spaced });
    else for (const key of spellOut(raw.toLowerCase(), language)) tokens.push({ type: "word", key, raw, spaced });
  }
  return tokens;
}

function splitUrl(raw: string, spaced: boolean): Token[] {
  let end = raw.length;
  while (AFTER_URL.has(raw.charAt(end - 1))) end--;
  const url = raw.slice(0, end);
  const marks = [...raw.slice(end).replace(/[*_`]/g, "")];
  return [
    { type: "link", key: url, raw: url, spaced },
    ...marks.map((mark): Token => ({ type: "mark", key: mark, raw: mark, spaced: false })),
  ];
}

function spellOut(word: string, { contractions }: GateLanguage): string[] {
  for (const [short, long] of Object.entries(contractions)) {
    if (short === word) return long.split(" ");
    if (short.startsWith("-") && word.endsWith(short.slice(1))) return [word.slice(0, 1 - short.length), long];
  }
  return [word];
}

/** The keys of some tokens as one string, for comparing two stretches of text. */
export function keyOf(tokens: Token[]): string {
  return tokens.map((token) => token.key).join(" ");
}
