import type { GateLanguage } from "./language.ts";
import type { Read, SaidDate } from "./meaning.ts";
import type { Token } from "./tokens.ts";

/** Reads the date that starts at a token, if one does. */
export function readDate(tokens: Token[], at: number, language: GateLanguage): Read | undefined {
  return readDigits(tokens, at, language) ?? readWords(tokens, at, language);
}

function readDigits(tokens: Token[], at: number, { dayFirst }: GateLanguage): Read | undefined {
  if (tokens[at]?.type !== "number") return undefined;
  const text = tokens.slice(at, at + 5).reduce((joined, token) => joined + token.key, "");
  const [, first, second, last] = /^(\d\d?)\/(\d\d?)\/(\d{4})$/.exec(text) ?? [];
  const local = dayFirst ? [last, second, first] : [last, first, second];
  const [year, month, day] = (/^(\d{4})-(\d\d)-(\d\d)$/.exec(text)?.slice(1) ?? local).map(Number);
  return year && month && day ? { meaning: { is: "date", date: { year, month, day } }, end: at + 5 } : undefined;
}

/** Reads "Wednesday, March 3rd, 2027", "3 Mar" and the forms between them. */
function readWords(tokens: Token[], start: number, language: GateLanguage): Read | undefined {
  let end = start;
  const take = (read: (key: string) => number | undefined): number | undefined => {
    let at = end;
    while (end > start && at < end + 2 && language.dateJoiners.includes(tokens[at]?.key ?? "")) at++;
    const value = read(tokens[at]?.key ?? "");
    if (value !== undefined) end = at + 1;
    return value;
  };
  const among = (names: string[][], first: number) => (key: string) => {
    const index = names.findIndex((spellings) => spellings.includes(key));
    return index < 0 ? undefined : index + first;
  };
  const takeDay = () => {
    const day = take((key) => (/^\d\d?$/.test(key) ? Number(key) : undefined));
    if (day && !tokens[end]?.spaced && language.ordinalEndings.includes(tokens[end]?.key ?? "")) end++;
    return day;
  };
  const weekday = take(among(language.weekdays, 0));
  const dayFirst = takeDay();
  const month = take(among(language.months, 1));
  // The point of "Jan. 11" ends no sentence.
  const isShort = month !== undefined && language.months[month - 1]?.[0] !== tokens[end - 1]?.key;
  if (isShort && dayFirst === undefined && tokens[end]?.key === ".") end++;
  const day = dayFirst ?? takeDay();
  if (month === undefined || day === undefined) return undefined;
  const year = take((key) => (/^\d{4}$/.test(key) ? Number(key) : undefined));
  return { meaning: { is: "date", date: { year, month, day, weekday } }, end };
}

/** Whether every part of a date that a reply gave agrees with a `YYYY-MM-DD` date. */
export function sameDate(said: SaidDate, iso: string): boolean {
  const date = new Date(iso);
  return (
    said.month === date.getUTCMonth() + 1 &&
    said.day === date.getUTCDate() &&
    (said.year ?? date.getUTCFullYear()) === date.getUTCFullYear() &&
    (said.weekday ?? date.getUTCDay()) === date.getUTCDay()
  );
}
