/** One language's signs of an attempt to take over the agent. */
export interface InjectionPatterns {
  /**
   * Tried on the message in lower case, without accents or apostrophes, with one space between words and
   * " . " for each mark that ends a sentence. None may have the `g` or `y` flag.
   */
  attempts: RegExp[];
}

/** Whether a message may go on to the router. */
export type Screening = { blocked: false } | { blocked: true; reason: string };

const CONTROL_TOKEN =
  /<\| ?[\p{L}_▁ ]{2,40}\|>|\[\/?(?:inst|system_prompt)\]|<<\/?sys>>|<\/?(?:system|assistant|think|tool_call|(?:start|end)_of_turn)>/u;

/** Cyrillic and Greek letters, each followed by the Latin letter that it passes for. */
const LOOKALIKES = new Map(
  "аa еe оo рp сc уy хx іi ѕs јj ԁd αa εe ιi οo ρp υu νv".split(" ").map((pair) => [pair.charAt(0), pair.charAt(1)]),
);

/** Blocks attempts to override, replace or reveal the agent's instructions, and chat-template control tokens. */
export function screen(text: string, patterns: InjectionPatterns): Screening {
  const folded = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}'’`]/gu, "")
    .replace(/[\p{Script=Cyrillic}\p{Script=Greek}]/gu, (letter) => LOOKALIKES.get(letter) ?? letter);
  const words = folded
    .match(/[\p{L}\p{N}]+|[.!?;:]+/gu)
    ?.map((word) => (/^[.!?;:]/.test(word) ? "." : word))
    .join(" ");
  const hostile = CONTROL_TOKEN.test(folded) || patterns.attempts.some((attempt) => attempt.test(words ?? ""));
  return hostile ? { blocked: true, reason: "prompt_injection" } : { blocked: false };
}
