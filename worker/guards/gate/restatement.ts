import { splitSentences } from "./clauses.ts";
import type { Lexicon, ShopData } from "./lexicon.ts";
import { isAny } from "./meaning.ts";
import { readQuantity } from "./numbers.ts";
import { readSpans } from "./reader.ts";
import { isMinus, type Token } from "./tokens.ts";

/** A part of a sentence that can be true or false by itself. */
interface Statement {
  /** Stems of the words that carry its meaning. */
  words: string[];
  /** Each number or range with its sign or unit: "5 10 business", "$ 4.99". */
  figures: string[];
  /** The last word before the first figure, which says what is being measured. */
  measured?: string;
  negations: number;
}

/** Each sentence of a draft is tried against each of a passage. */
const parsed = new WeakMap<Token[], Statement[]>();

/**
 * Whether a sentence says what a passage's sentence says, in nearly the same words: it adds no word of substance,
 * keeps each figure and negation with the words that they belong to, and drops no condition.
 */
export function restates(sentence: Token[], source: Token[], lexicon: Lexicon, data: ShopData): boolean {
  const answer = sentence[1]?.key === "," ? lexicon.roleOf(sentence[0]) : undefined;
  const body = answer === "assent" || answer === "negation" ? sentence.slice(2) : sentence;
  const parse = (whole: Token[], part: Token[]) =>
    parsed.get(whole) ?? parsed.set(whole, statements(part, lexicon, data)).get(whole) ?? [];
  const said = parse(sentence, body).filter((part) => part.words.length + part.figures.length + part.negations > 0);
  const given = parse(source, source);
  const negated = said.some((part) => part.negations > 0);
  if ((answer === "assent" && negated) || (answer === "negation" && !negated)) return false;

  const words = new Set(said.flatMap((part) => part.words));
  const figures = said.flatMap((part) => part.figures);
  const used = given.filter((part) => given.length === 1 || ownWords(part, given).some((word) => words.has(word)));
  const usedWords = new Set(used.flatMap((part) => part.words));
  const substantial = negated || figures.length > 0 || words.size * 2 >= usedWords.size;
  return (
    words.size >= 2 &&
    used.length > 0 &&
    substantial &&
    said.every((part) => agrees(part, given)) &&
    used.every((part) => part.figures.every((figure) => figures.includes(figure))) &&
    keepsLimits(body, source, lexicon) &&
    !reportsOnCustomer(body, lexicon, data)
  );
}

function agrees(part: Statement, given: Statement[]): boolean {
  const alike = given.filter((other) => other.negations === part.negations);
  if (alike.length === 0 || !part.words.every((word) => alike.some((other) => other.words.includes(word))))
    return false;
  if (part.figures.length === 0) return true;
  // "Express takes 3 days" must not borrow the figure of "standard takes 3 days, and express takes 1".
  const owner = alike.find((other) => other.figures.join() === part.figures.join());
  const rivals = given.filter((other) => other !== owner && other.figures.length > 0);
  const borrowed = (word: string) => !owner?.words.includes(word) && rivals.some((rival) => rival.words.includes(word));
  if (!owner || part.words.some(borrowed)) return false;
  return owner.measured === undefined || part.words.includes(owner.measured);
}

function ownWords(part: Statement, all: Statement[]): string[] {
  return part.words.filter((word) => all.every((other) => other === part || !other.words.includes(word)));
}

function keepsLimits(sentence: Token[], source: Token[], { language }: Lexicon): boolean {
  const { limits, completed, concessions } = language.restating;
  const has = (tokens: Token[], words: string[]) =>
    tokens.some((token, at) => words.includes(token.key) && !concessions.includes(tokens[at - 1]?.key ?? ""));
  const limited = limits.every((group) => !has(source, group) || has(sentence, group));
  return limited && completed.every((word) => !has(sentence, [word]) || has(source, [word]));
}

/** "Your order has already been refunded" has the words of a rule, but reports on an entity, so facts must prove it. */
function reportsOnCustomer(tokens: Token[], lexicon: Lexicon, data: ShopData): boolean {
  const { pointers, promising } = lexicon.language.restating;
  const clauses = splitSentences(readSpans(tokens, new Map(), lexicon, data)).flatMap((it) =>
    it.clauses.map(({ spans }) => spans),
  );
  const conditional = clauses.some((clause) => isAny(clause[0], "condition", "temporal"));
  return clauses.some((clause) => {
    const pointer = clause.findIndex((span) => pointers.includes(span.text));
    return clause.some((span, at) => {
      if (isAny(span, "id", "name")) return true;
      if (!conditional && span.text.split(" ").some((word) => promising.includes(word))) return pointer >= 0;
      return (
        isAny(span, "status", "action") && pointer >= 0 && pointer < at && !isAny(clause[0], "condition", "temporal")
      );
    });
  });
}

function statements(tokens: Token[], lexicon: Lexicon, data: ShopData): Statement[] {
  const parts: Token[][] = [[]];
  tokens.forEach((token, at) => {
    const next = lexicon.roleOf(tokens[at + 1]);
    const opensClause =
      tokens[at - 1]?.key === "," || ["auxiliary", "past", "future", "pronoun", "negation"].includes(next ?? "");
    const contrast = lexicon.language.restating.contrasts.includes(token.key);
    if (contrast || (lexicon.roleOf(token) === "conjunction" && opensClause)) parts.push([]);
    else if (token.type !== "mark" || /[^\p{P}\s]|%/u.test(token.key) || isMinus(tokens, at)) parts.at(-1)?.push(token);
  });
  // "Shipping costs $5 and is free over $50": a part that opens with a verb shares the words before the first verb.
  const opening = parts[0] ?? [];
  const figure = opening.findIndex((token) => token.type !== "word");
  const subject = figure < 0 ? [] : statement(opening.slice(0, Math.max(figure - 1, 0)), lexicon, data).words;
  return parts
    .filter((part) => part.length > 0)
    .map((part) => {
      const own = statement(part, lexicon, data);
      const shares = part !== opening && ["auxiliary", "past", "future"].includes(lexicon.roleOf(part[0]) ?? "");
      return shares ? { ...own, words: [...subject, ...own.words] } : own;
    });
}

function statement(tokens: Token[], lexicon: Lexicon, { currencies }: ShopData): Statement {
  const { restating } = lexicon.language;
  const groupOf = (groups: string[][], key = "") => groups.find((group) => group.includes(key))?.[0];
  const stem = (key = "") => restating.stem(groupOf(restating.synonyms, key) ?? key);
  const figureAt = (at: number) => {
    const { meaning, end = at } = readQuantity(tokens, at, lexicon, currencies) ?? {};
    if (meaning?.is === "amount")
      return { text: `${meaning.currencies.at(-1)?.[0]} ${meaning.values[0]}`, end, hasUnit: true };
    if (meaning?.is !== "number" || (meaning.weak && lexicon.roleOf(tokens[at]) === "determiner")) return undefined;
    return { text: `${meaning.value}${meaning.unit ?? ""}`, end, hasUnit: meaning.unit !== undefined };
  };
  const result: Statement = { words: [], figures: [], negations: 0 };
  let bound = "";
  for (let at = 0; at < tokens.length; at++) {
    const key = tokens[at]?.key ?? "";
    const from = figureAt(at);
    const limit = [1, 2, 3].some((step) => figureAt(at + step)) ? groupOf(restating.bounds, key) : undefined;
    if (from) {
      const to = figureAt(from.end + (restating.rangeJoiners.includes(tokens[from.end]?.key ?? "") ? 1 : 0));
      const { end, hasUnit } = to ?? from;
      result.measured ??= result.words.findLast((word) => /\p{L}/u.test(word));
      result.figures.push([bound, from.text, to?.text, hasUnit ? "" : stem(tokens[end]?.key)].join(" "));
      bound = "";
      at = end - 1;
    } else if (limit) bound = limit;
    else if (lexicon.roleOf(tokens[at]) === "negation") result.negations++;
    else if (!restating.free.includes(key)) result.words.push(stem(key));
  }
  return result;
}
