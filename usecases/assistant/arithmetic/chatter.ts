import { isOperation, type Sign } from "./signs.ts";
import { SMALL_TALK } from "./small-talk.ts";

/** Signs that join words, and mean nothing where there is no number. */
const JOINERS = new Set("? ; , ! and that take of by to into from on with at is por".split(" "));
const BREAKS = new Set([";", ",", "!"]);
/** After one of these, what follows belongs to the words before it, as in "the reciprocal of 2/3". */
const GOVERNS = new Set(["of", "by", "from", "and", "por"]);
const COMMANDS = new Set(["add", "subtract", "multiply", "divide"]);
const MAX_WORDS_AFTER = 8;
const MAX_PURPOSE_WORDS = 2;
/** A longer lead-in may be what "it" stands for. */
const MAX_WORDS_BEFORE_FOLLOW_UP = 2;

/** Words that change what is asked of a sum, and that the reader has no form for. */
const CHANGES_THE_SUM = new RegExp(
  `^(?:${`not no without except sin up down binar hex octal roman fraction fraccion decimal scientific cientific word letra
  negat nega invert inver recipro opposite opuest deriv integra prime primo factori simplif conver quadrupl cuadrupl
  quintupl exponent compound compuest interest interes annual anual yearly monthly mensual weekly daily digit cifra even odd
  ratio range variance varianza deviation desviacion mode moda area volum perimet radius radio circumf includ inclu before antes
  hour hours day days week weeks month months year years hora mes meses ano anos semana both ambos pm miles`
    .split(/\s+/)
    .map((stem) => (stem.length > 4 ? `${stem}.*` : stem))
    .join("|")})$`,
);

const isHarmless = ({ is, word = "" }: Sign) =>
  JOINERS.has(is) &&
  (is !== "?" || (!CHANGES_THE_SUM.test(word) && !isOperation(word) && !/[\d\p{Sm}]|illion|^[nxyz]$/u.test(word)));

const isUnlisted = ({ is, word = "" }: Sign) => is === "?" && /\p{L}/u.test(word) && !SMALL_TALK.has(word);

/** Any words may set the scene for a request that stands on its own, but only small talk may share its clause. */
function isLeadIn(signs: Sign[], isCommand: boolean): boolean {
  const between = signs.slice(signs.findLastIndex(isUnlisted) + 1);
  const pause = between.findIndex(({ is }) => BREAKS.has(is) || is === "and");
  const asks = isCommand || between.some(({ is, opensRequest }) => opensRequest || is === "?");
  return !signs.some(isUnlisted) || (pause >= 0 && asks);
}

/** Words after a sum may not convert it ("in miles"), work on it ("negate it") or be a misspelt operation ("sqared"). */
function isAfterthought(signs: Sign[]): boolean {
  const worksOnIt = signs.some(({ is }, at) => is === "that" && signs[at - 1]?.is === "?");
  const converts = signs.some(({ is, word }) => is === "into" || word === "in" || word === "as");
  const isParticiple = /(?:ed|[ai]do)$/.test(signs[0]?.word ?? "");
  const goesOn = GOVERNS.has(signs[0]?.is ?? "") || signs[0]?.is === "to";
  // Only what it is for, as in "for my geometry class", may be in words that are not small talk.
  const purpose = signs.findIndex(({ is }) => is === "on");
  const isPurpose = (at: number) =>
    purpose >= 0 &&
    at > purpose &&
    at <= purpose + MAX_PURPOSE_WORDS &&
    signs.slice(purpose + 1, at).every(({ is }) => is === "?");
  if (signs.some((sign, at) => isUnlisted(sign) && !isPurpose(at))) return false;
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
  const pause = lead.findLastIndex(({ is, opensRequest }) => BREAKS.has(is) || (is === "and" && opensRequest));
  const isCommand = start > 0 && COMMANDS.has(signs[first]?.is ?? "") && lead.every(({ is }) => is !== "that");
  const opening = signs.slice(isCommand ? first : start + pause + 1, end);
  const opener = opening[0]?.is ?? "";
  // In "the temperature minus 5" the words before the sign are one of its sides.
  const isOperand = start > 0 && pause < 0 && (GOVERNS.has(opener) || "+-".includes(opener));
  if (first < 0 || isOperand || !isLeadIn(signs.slice(0, first), isCommand) || !isAfterthought(signs.slice(end)))
    return null;
  const words = signs.slice(0, start).filter(({ is }) => !BREAKS.has(is));
  return {
    signs: start > 0 && ["to", "with", "on", "at"].includes(opener) ? opening.slice(1) : opening,
    mayFollowUp: start === 0 || (pause >= 0 && words.length <= MAX_WORDS_BEFORE_FOLLOW_UP),
  };
}
