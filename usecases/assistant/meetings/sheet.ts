import { ENGLISH } from "../arithmetic/english.ts";
import { own } from "../arithmetic/numbers.ts";
import { SPANISH } from "../arithmetic/spanish.ts";
import { fold } from "../wording.ts";

/** Stands where words have been read. */
export const GAP = "¦";

const UNITS = "one|two|three|four|five|six|seven|eight|nine";
const NUMBER_WORD = new RegExp(
  String.raw`\b(?:(twenty|thirty|forty|fifty)[ -](${UNITS})|(treinta|cuarenta|cincuenta) y (cinco)|[a-z]+)\b`,
  "g",
);

const SPANISH_ONE = /(?<=\bla )una\b|\buna?(?= (?:hora|semana|dia)\b)|\bprimero(?= de)/g;

const RANKS = `first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
  fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`.split(/\s+/);
const MONTH_NAME = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}";
const RANK = `(?:(twenty|thirty)[ -])?(${RANKS.join("|")}|thirtieth)`;
/** Only where it is a date, so that "the first interview" keeps its name. */
const RANK_WORD = new RegExp(
  String.raw`(?<=\b${MONTH_NAME} (?:the )?)${RANK}\b|\b${RANK}(?= of ${MONTH_NAME}\b)|(?<=\bthe )${RANK}(?= at\b|\W*$)`,
  "g",
);

function rankInDigits(words: string): string {
  const [last = "", tens] = words.split(/[ -]/).reverse();
  return `${(worth(tens) ?? 0) + (RANKS.indexOf(last) + 1 || 30)}th`.padEnd(words.length);
}

const worth = (word?: string) => own(ENGLISH.numbers, word) ?? own(SPANISH.numbers, word);

/** A message whose words are struck out as they are read, so that none is read twice and the rest can be seen. */
export class Sheet {
  /** Folded, with number words as digits. Each place in it is the same place in the message. */
  rest: string;
  readonly #message: string;

  constructor(message: string) {
    this.#message = message.replace(/[^\S\n]+/g, " ").replaceAll(GAP, "|");
    this.rest = fold(this.#message)
      .replace(RANK_WORD, rankInDigits)
      .replace(SPANISH_ONE, (word) => "1".padEnd(word.length))
      .replace(NUMBER_WORD, (word, ...parts: (string | undefined)[]) => {
        const value = worth(word) ?? parts.slice(0, 4).reduce((sum, part) => sum + (worth(part) ?? 0), 0);
        return value ? String(value).padEnd(word.length) : word;
      });
  }

  strike(index: number, length: number): void {
    this.rest = this.rest.slice(0, index) + GAP.repeat(length) + this.rest.slice(index + length);
  }

  /** Strikes out the first match, and gives its named groups. */
  take(pattern: RegExp): Record<string, string | undefined> | null {
    const match = pattern.exec(this.rest);
    if (match) this.strike(match.index, match[0].length);
    return match && { ...match.groups };
  }

  /** As `take`, for a pattern with the `d` flag, giving its group `words` as the customer wrote it. */
  takeWords(pattern: RegExp, fitting = /^/): string | null {
    const match = pattern.exec(this.rest);
    const place = match?.indices?.groups?.words;
    const words = place && this.#message.slice(...place).trim();
    if (!match || !words || !fitting.test(words)) return null;
    this.strike(match.index, match[0].length);
    return words;
  }
}

/** A pattern in which a space stands for any few, since a number word's digits are padded to its length. */
export const spaced = (source: string, flags = "") =>
  new RegExp(source.replace(/ \?/g, "\\s{0,12}").replaceAll(" ", "\\s{1,12}"), flags);
