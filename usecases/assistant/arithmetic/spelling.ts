import { isOneSlip } from "porch";
import { ROLES } from "./price-words.ts";
import { isListed } from "./signs.ts";
import { SMALL_TALK } from "./small-talk.ts";

const words = (text: string) => text.split(/\s+/);

/** The only words that a slip is mended to. A number is never guessed at. */
const OPERATORS = words(
  `plus minus times divide divided multiply multiplied subtract subtracted square squared cube cubed root power percent
  percentage average median double triple factorial remainder increase increased decrease decreased reduce difference
  product discount logarithm menos entre suma resta divide dividido multiplica multiplicado multiplicalo dividelo raiz
  cuadrado cuadrada cubica elevado potencia ciento porciento porcentaje promedio doble mitad aumenta disminuye descuento
  propina redondea`,
);

/** Real words that are one slip from an operator. */
const OTHER_WORDS = new Set(
  words(
    `plum plug plugs pus plush pls minis mines minds mints minks menus sinus linus time timed timer timers tides tiles tires
    limes dimes tames tomes items divine divined divider dividers divides dividend multiple multiples multiplex multiplier
    multiplies squire squired cub cubs cute cure cured tube tubes cuba cuber cued foot boot boots hoot loot room roof rook
    riot rot roost robot tower lower mower poker powder poser powers percept medium medial media meridian doable doubles
    tripe tripled trifle tipple deduce seduce reduced produce products deceased decease discounts viscount reminder
    manos monos memos menor meros entra entro entree centre suya sumo fuma puma suda cuma renta reta recta resto cesta
    fiesta reza siesta raid maiz cuadrados cuadradas cuadra cuadro cubito elevador siento viento cierto cuento cinto
    noble roble dable doblez mirad propia`,
  ),
);

/** Shorter words have too many neighbours to be mended unless the message cannot be read as it is. */
const MIN_SURE_LETTERS = 6;
const MAX_SPELLINGS = 8;

function meantBy(word: string): string[] {
  const meant = [...new Set(OPERATORS.filter((operator) => isOneSlip(word, operator)))];
  const isWord = () => isListed(word) || SMALL_TALK.has(word) || ROLES.has(word) || OTHER_WORDS.has(word);
  return meant.length > 0 && !isWord() ? meant : [];
}

/**
 * Every way to mend the misspelt operators of folded text, which is none if it has none. With `isSure`, a long word is
 * among them, and the text as it stands must not be read: it would take that word for the name of a thing.
 */
export function respellings(text: string): { texts: string[]; isSure: boolean } {
  let texts = [""];
  let isSure = false;
  for (const part of text.split(/((?<![a-z'])[a-z]{3,14}(?![a-z']))/)) {
    const meant = /^[a-z]+$/.test(part) ? meantBy(part) : [];
    isSure ||= meant.some(({ length }) => length >= MIN_SURE_LETTERS);
    texts = texts.flatMap((start) => (meant.length > 0 ? meant : [part]).map((word) => start + word));
    if (texts.length > MAX_SPELLINGS) return { texts: [], isSure };
  }
  return { texts: texts.filter((mended) => mended !== text), isSure };
}
