import type { LanguageSigns, Locale } from "./locale.ts";

const MAX_CHARS = 2000;
const HALF = 0.5;
/** A language takes over only with this many times the signs of any other. */
const LEAD = 2;

/** Links, addresses, codes, masked data and quotations, which may be in any language. */
const ASIDE = /(?<!\S)\S*(?:[@_\d]|:\/\/|\w\.\w{2,}\/|\.com\b)\S*|\[\w+\]|"[^"\n]{1,200}"|“[^”\n]{1,200}”/g;
const WORD = /[\p{L}\p{M}'’]+/gu;
const NAME = /(?<=[\p{L},] +)\p{Lu}\p{Ll}[\p{L}'’]*/gu;

/** What the writer chose: a capitalised one inside a sentence is a name, unless they all are. */
function ownProse(text: string): string {
  const prose = text.slice(0, MAX_CHARS).normalize("NFC").replace(ASIDE, " ").replace(/ +/g, " ");
  const isTitled = !/(?<![\p{L}'’])\p{Ll}/u.test(prose) && (prose.match(WORD)?.length ?? 0) > 3;
  return (isTitled ? prose : prose.replace(NAME, " ")).toLowerCase();
}

function weigh(word: string, { words, hints, spelling }: LanguageSigns): number {
  const plain = word.normalize("NFD").replace(/[\p{M}'’]/gu, "");
  const forms = [plain, plain.replace(/(.)\1{2,}|(.)\2$/g, "$1$2")];
  if (forms.some((form) => words.has(form))) return 1;
  return hints.has(plain) || spelling.test(word) ? HALF : 0;
}

/** The language of a message, among a use-case's. One that shows no clear sign keeps the thread's `current`. */
export function detectLanguage(
  text: string,
  locales: readonly Pick<Locale, "language" | "signs">[],
  current: string,
): string {
  const prose = ownProse(text);
  const words = [...new Set(prose.match(WORD))];
  const [best, next] = locales
    .map(({ language, signs }) => {
      const weights = [...words.map((word) => weigh(word, signs)), Number(signs.turns?.test(prose) ?? false)];
      const score = weights.reduce((sum, weight) => sum + weight, 0);
      // Two hints may be one borrowed name, as in "chile con limón".
      return { language, score, isClear: weights.includes(1) || score >= 3 * HALF };
    })
    .sort((a, b) => b.score - a.score);
  return best?.isClear && best.score >= LEAD * (next?.score ?? 0) ? best.language : current;
}
