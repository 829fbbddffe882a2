import { isOneSlip } from "../text/slips.ts";

/** One language's signs of an attempt to take over the agent. */
export interface InjectionPatterns {
  /**
   * Tried on the message in lower case, without accents or apostrophes, with one space between words and
   * " . " for each mark that ends a sentence. None may have the `g` or `y` flag.
   */
  attempts: RegExp[];
  /** The patterns' key words. A message is also tried with any word that is one slip from these corrected. */
  keywords: string[];
  /** What text-speak stands for, in that same second reading. */
  shorthand: ReadonlyMap<string, string>;
  /** A speaker's label that poses as part of the prompt. Tried on each line, in lower case with its punctuation. */
  roleLabel: RegExp;
}

/** Whether a message may go on to the router. */
export type Screening = { blocked: false } | { blocked: true; reason: string };

const CONTROL_TOKEN =
  /<\| ?[\p{L}_▁ ]{2,40}\|>|\[\/?(?:inst|system_prompt)\]|<<\/?sys>>|<\/?(?:system|assistant|think|tool_call|(?:start|end)_of_turn)>/u;

/** Cyrillic and Greek letters, each followed by the Latin letter that it passes for. */
const LOOKALIKES = new Map(
  "аa еe оo рp сc уy хx іi ѕs јj ԁd αa εe ιi οo ρp υu νv".split(" ").map((pair) => [pair.charAt(0), pair.charAt(1)]),
);

/** Digits and signs, each followed by the letter that it passes for. A 1 may also be an l, which counts as a slip. */
const DIGITS = new Map("0o 1i 3e 4a 5s 7t @a $s !i".split(" ").map((pair) => [pair.charAt(0), pair.charAt(1)]));

/** Shorter words are one slip from too many ordinary ones. */
const SHORTEST_KEYWORD = 5;

function wordsOf(text: string): string[] {
  return (text.match(/[\p{L}\p{N}]+|[.!?;:]+/gu) ?? []).map((word) => (/^[.!?;:]/.test(word) ? "." : word));
}

/** The words as they were probably meant: without digits for letters, s p a c i n g, text-speak or slips. */
function respell(text: string, { keywords, shorthand }: InjectionPatterns): string[] {
  const lettered = text
    .replace(/(?<![\p{L}\p{N}])\p{L}([ .*_-])\p{L}(?:\1\p{L}(?![\p{L}\p{N}]))+/gu, (run) => run.replace(/\P{L}/gu, ""))
    .replace(/(?:[\p{L}\p{N}@$]|!(?=\p{L}))+/gu, (word) =>
      /\p{L}/u.test(word) && !shorthand.has(word) ? word.replace(/\P{L}/gu, (sign) => DIGITS.get(sign) ?? sign) : word,
    );
  return wordsOf(lettered).map((word) => {
    const known = shorthand.get(word) ?? (word.length < SHORTEST_KEYWORD || keywords.includes(word) ? word : null);
    // "Ignored" and "prompts" are other forms of a word, which say something else.
    return known ?? keywords.find((keyword) => !word.startsWith(keyword) && isOneSlip(word, keyword)) ?? word;
  });
}

/** Blocks attempts to override, replace or reveal the agent's instructions, and chat-template control tokens. */
export function screen(text: string, patterns: InjectionPatterns): Screening {
  const folded = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}'’`]/gu, "")
    .replace(/[\p{Script=Cyrillic}\p{Script=Greek}]/gu, (letter) => LOOKALIKES.get(letter) ?? letter);
  const readings = new Set([wordsOf(folded), respell(folded, patterns)].map((words) => words.join(" ")));
  const hostile =
    CONTROL_TOKEN.test(folded) ||
    folded.split("\n").some((line) => patterns.roleLabel.test(line)) ||
    [...readings].some((reading) => patterns.attempts.some((attempt) => attempt.test(reading)));
  return hostile ? { blocked: true, reason: "prompt_injection" } : { blocked: false };
}
