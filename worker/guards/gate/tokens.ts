import type { GateLanguage } from "./language.ts";

/** A word, a number, a link or a single mark. */
export interface Token {
  type: "word" | "number" | "link" | "mark";
  /** The form that is compared: lower case and without accents, except for a link, whose path is case-sensitive. */
  key: string;
  /** As written, after Unicode normalisation. */
  raw: string;
  /** Whether space or the start of the text precedes it. */
  spaced: boolean;
}

const TOKEN =
  /(?<url>(?:https?:\/\/|www\.)[^\s<>"[\]]+)|(?<number>\d+(?:[.,]\d+)*(?=\p{L}{0,3}(?![\p{L}\p{N}])))|(?<word>x(?=\d)|[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:(?:['@]|\.(?=\p{L}{2}))[\p{L}\p{N}]+)*)|[^\s*_`]|\n/giu;
const AFTER_URL = new Set(".,;:!?)'*_`");

/** The text as a reader sees it: without invisible characters, and with one form of each digit, quote and dash. */
function normalise(text: string): string {
  return text
    .replace(/(?<=\d)(?=[¼½¾])/g, " ")
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[‐‑−]/g, "-")
    .replace(/⁄/g, "/");
}

/** Splits text into tokens, spelling out contractions and dropping Markdown's emphasis and the hyphens of compounds. */
export function tokenize(text: string, language: GateLanguage): Token[] {
  const source = normalise(text);
  const tokens: Token[] = [];
  for (const { 0: raw, index, groups } of source.matchAll(TOKEN)) {
    const spaced = index === 0 || /\s/.test(source.charAt(index - 1));
    if (raw === "-" && /^\p{L}-\p{L}$/u.test(source.slice(index - 1, index + 2))) continue;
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
  const whole = own(contractions, word);
  if (whole !== undefined) return whole.split(" ");
  const ending = word.includes("'") ? Object.keys(contractions).find((it) => word.endsWith(it.replace(/^-/, ""))) : "";
  if (ending?.startsWith("-")) return [fold(word.slice(0, 1 - ending.length)), contractions[ending] ?? ""];
  return [fold(word)];
}

/** Whether a token is the minus of a figure, and not a bullet or the dash of a range. */
export function isMinus(tokens: Token[], at: number): boolean {
  const [previous, token, next] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (token?.key !== "-" || !next || next.spaced) return false;
  const opens = token.spaced || previous?.key === "(" || (previous?.key === '"' && previous.spaced);
  return opens && (next.type === "number" || /^\p{Sc}$/u.test(next.key));
}

/** A word without its accents. */
export function fold(word: string): string {
  return word.normalize("NFD").replace(/[\u0300-\u036f]/g, "");
}

/** A record's own entry, since a reply may hold the word "constructor". */
export function own<T>(record: Record<string, T> | undefined, key: string): T | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

/** The keys of some tokens as one string, for comparing two stretches of text. */
export function keyOf(tokens: Token[]): string {
  return tokens.map((token) => token.key).join(" ");
}
