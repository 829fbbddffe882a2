import { isOperation, type Sign } from "./signs.ts";

/** Signs that join words, and mean nothing where there is no number. */
const JOINERS = new Set("? ; , ! and that take of by to into from on with at is por".split(" "));
const BREAKS = new Set([";", ",", "!"]);
/** After one of these, what follows belongs to the words before it, as in "the reciprocal of 2/3". */
const GOVERNS = new Set(["of", "by", "from", "and", "por"]);
const COMMANDS = new Set(["add", "subtract", "multiply", "divide"]);
const MAX_WORDS_AFTER = 8;
/** A longer lead-in may be what "it" stands for. */
const MAX_WORDS_BEFORE_FOLLOW_UP = 2;

/** Words that change what is asked of a sum, and that the reader has no form for. */
const CHANGES_THE_SUM = new RegExp(
  `^(?:${`not no without except sin up down binar hex octal roman fraction fraccion decimal scientific cientific word letra
  negat nega invert inver recipro opposite opuest deriv integra prime primo factori simplif conver quadrupl cuadrupl
  quintupl exponent compound compuest interest interes annual anual yearly monthly mensual weekly daily digit cifra even odd
  ratio range variance varianza deviation desviacion mode moda area volum perimet radius radio circumf includ inclu before antes`
    .split(/\s+/)
    .map((stem) => (stem.length > 4 ? `${stem}.*` : stem))
    .join("|")})$`,
);

const isHarmless = ({ is, word = "" }: Sign) =>
  JOINERS.has(is) &&
  (is !== "?" || (!CHANGES_THE_SUM.test(word) && !isOperation(word) && !/[\d\p{Sm}]|illion|^[nxyz]$/u.test(word)));

/** Words after a sum may not convert it ("in miles"), work on it ("negate it") or be a misspelt operation ("sqared"). */
function isAfterthought(signs: Sign[]): boolean {
  const worksOnIt = signs.some(({ is }, at) => is === "that" && signs[at - 1]?.is === "?");
  const converts = signs.some(({ is, word }) => is === "into" || word === "in" || word === "as");
  const isParticiple = /(?:ed|[ai]do)$/.test(signs[0]?.word ?? "");
  const goesOn = GOVERNS.has(signs[0]?.is ?? "") || signs[0]?.is === "to";
  return signs.length <= MAX_WORDS_AFTER && !worksOnIt && !converts && !isParticiple && !goesOn;
}

/**
 * The sum inside a chatty message, or null if the words around it could matter. It never leaves out a number or an
 * operation, nor any word between two of those.
 */
export function withoutChatter(signs: Sign[]): { signs: Sign[]; mayFollowUp: boolean } | null {
  const first = signs.findIndex((sign) => !isHarmless(sign));
  const last = signs.findLastIndex((sign) => !isHarmless(sign));
  const start = signs.slice(0, Math.max(first, 0)).findLastIndex(({ is }) => is === "?") + 1;
  const unknownAfter = signs.findIndex(({ is }, at) => at > last && is === "?");
  const stop = signs.findIndex(({ is }, at) => at > last && (is === "?" || is === "on" || BREAKS.has(is)));
  const end = unknownAfter < 0 ? signs.length : stop;

  const lead = signs.slice(start, first);
  const pause = lead.findLastIndex(({ is }) => BREAKS.has(is));
  const isCommand = start > 0 && COMMANDS.has(signs[first]?.is ?? "") && lead.every(({ is }) => is !== "that");
  const opening = signs.slice(isCommand ? first : start + pause + 1, end);
  const opener = opening[0]?.is ?? "";
  // In "the temperature minus 5" the words before the sign are one of its sides.
  const isOperand = start > 0 && pause < 0 && (GOVERNS.has(opener) || "+-".includes(opener));
  if (first < 0 || isOperand || !isAfterthought(signs.slice(end))) return null;
  const words = signs.slice(0, start).filter(({ is }) => !BREAKS.has(is));
  return {
    signs: start > 0 && ["to", "with", "on", "at"].includes(opener) ? opening.slice(1) : opening,
    mayFollowUp: start === 0 || (pause >= 0 && words.length <= MAX_WORDS_BEFORE_FOLLOW_UP),
  };
}
