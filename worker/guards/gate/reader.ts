import type { Lexicon, Literal, ShopData } from "./lexicon.ts";
import { type Clause, isAny, type Meaning, type Sentence, type Span } from "./meaning.ts";
import { keyOf, type Token, tokenize } from "./tokens.ts";
import { type Read, readValue } from "./values.ts";

const STOPS = new Set(".!?\n");
const PAUSES = new Set(",;:—–|");

/**
 * Gives each stretch of tokens its meaning. `quoted` maps the first token of each stretch that a passage
 * supports to the token after it.
 */
export function readSpans(tokens: Token[], quoted: Map<number, number>, lexicon: Lexicon, data: ShopData): Span[] {
  const spans: Span[] = [];
  for (let at = 0; at < tokens.length; ) {
    const quoteEnd = quoted.get(at);
    const { meaning, end }: Read =
      quoteEnd === undefined
        ? readSpan(tokens, at, spans.at(-1), lexicon, data)
        : { meaning: { is: "quote" }, end: quoteEnd };
    spans.push({ ...meaning, text: keyOf(tokens.slice(at, end)) });
    at = end;
  }
  return spans;
}

/** The longest reading wins. Of equals, shop data comes first, then a value, then the lexicon. */
function readSpan(tokens: Token[], at: number, previous: Span | undefined, lexicon: Lexicon, data: ShopData): Read {
  const listNumber = readListNumber(tokens, at);
  if (listNumber) return listNumber;
  const phrase = readPhrase(tokens, at, lexicon);
  const literal = readLiteral(tokens, at, previous, phrase, lexicon, data);
  if (literal?.meaning.is === "id" && previous?.text === "#") return literal;
  const value = readValue(tokens, at, lexicon.language, data.currencies);
  const readings = [literal, value, phrase].filter((reading) => reading !== undefined);
  return readings.sort((a, b) => b.end - a.end)[0] ?? { meaning: readLoneToken(tokens, at, lexicon), end: at + 1 };
}

function readListNumber(tokens: Token[], at: number): Read | undefined {
  const startsLine = at === 0 || tokens[at - 1]?.key === "\n";
  const numbered = /^\d\d?[.)]$/.test(`${tokens[at]?.key}${tokens[at + 1]?.key}`) && tokens[at + 2]?.spaced;
  return startsLine && numbered ? { meaning: { is: "mark" }, end: at + 2 } : undefined;
}

function readPhrase(tokens: Token[], at: number, { phrases, adverbs }: Lexicon): Read | undefined {
  const match = phrases.longest(tokens, at, adverbs);
  const first = match?.values[0];
  if (!match || !first) return undefined;
  if (first.is !== "status") return { meaning: first, end: match.end };
  const rules = match.values.flatMap((meaning) => (meaning.is === "status" ? meaning.rules : []));
  return { meaning: { is: "status", rules }, end: match.end };
}

function readLiteral(
  tokens: Token[],
  at: number,
  previous: Span | undefined,
  phrase: Read | undefined,
  lexicon: Lexicon,
  data: ShopData,
): Read | undefined {
  const match = data.literals.longest(tokens, at);
  if (!match) return undefined;
  const { end } = match;
  const rival = phrase?.end === end ? phrase.meaning : undefined;
  const introduced = previous?.text === "#" || previous?.is === "noun";

  const fits = (literal: Literal) => {
    const { is, text, partial } = literal;
    if (is === "id") return introduced || (/\d/.test(text) && !isCount(tokens, at, end, lexicon, data));
    if (partial && !isAny(previous, "determiner")) return false;
    return !rival || is !== "name" || !hidesPhrase(literal, tokens, at, end, lexicon);
  };
  const fitting = match.values.filter(fits);
  const { is } = fitting.find((it) => (it.is === "id") === (previous?.text === "#")) ?? fitting[0] ?? {};
  if (is === undefined) return undefined;
  if (is === "status") return { meaning: rival?.is === "status" ? rival : { is, rules: [] }, end };
  const facts = [...new Set(fitting.filter((it) => it.is === is).map((it) => it.fact))];
  return { meaning: { is, facts }, end };
}

/** Whether a name, shortened or in another case, would hide words that make a claim, as "Gift Refund" would "refund". */
export function hidesPhrase(name: Literal, tokens: Token[], at: number, end: number, lexicon: Lexicon): boolean {
  const written = (some: Token[]) => some.map((token) => token.raw).join(" ");
  if ((readPhrase(tokens, at, lexicon)?.end ?? 0) < end) return false;
  return name.partial === true || written(tokenize(name.text, lexicon.language)) !== written(tokens.slice(at, end));
}

/** Tells the 2 of "2 × Mouse" and "2 orders" from an order whose id is 2. */
function isCount(tokens: Token[], at: number, end: number, lexicon: Lexicon, data: ShopData): boolean {
  if (end !== at + 1 || tokens[at]?.type !== "number") return false;
  const next = readPhrase(tokens, end, lexicon)?.meaning;
  if (next?.is === "multiplier" || (next?.is === "noun" && (next.plural || tokens[at]?.key === "1"))) return true;
  const short = (tokens[at]?.key.length ?? 0) < 3;
  return short && (next?.is === "field" || next?.is === "status" || data.literals.longest(tokens, end) !== undefined);
}

function readLoneToken(tokens: Token[], at: number, { language }: Lexicon): Meaning {
  const { type, key, spaced } = tokens[at] ?? { key: "" };
  if (type === "link") return { is: "link", facts: [] };
  if (/\p{N}/u.test(key)) return { is: "code" };
  if (type === "word") return { is: language.weekdays.some(([name]) => name === key) ? "time" : "unknown" };
  if (STOPS.has(key)) return { is: "stop" };
  return { is: PAUSES.has(key) || (key === "-" && spaced) ? "pause" : "mark" };
}

/** Groups spans into sentences of clauses, dropping the marks between them. */
export function splitSentences(spans: Span[]): Sentence[] {
  const sentences: Sentence[] = [];
  let clauses: Clause[] = [[]];
  let bracketed = false;
  const close = (question: boolean) => {
    const filled = clauses.filter((clause) => clause.length > 0);
    if (filled.length > 0) sentences.push({ clauses: filled, question });
    clauses = [[]];
    bracketed = false;
  };
  for (const span of spans) {
    if (span.text === "(" || span.text === ")") bracketed = span.text === "(";
    // Neither "(Lamp and Mat, $5)" nor "Total: $5" is two clauses.
    const joins =
      span.text === "," || span.is === "conjunction"
        ? bracketed
        : span.text === ":" && isAny(clauses.at(-1)?.at(-1), "field");
    if (joins || span.is === "mark") continue;
    if (span.is === "stop") close(span.text === "?");
    else if (isAny(span, "pause", "conjunction")) clauses.push([]);
    else if (span.is === "condition") clauses.push([span]);
    else clauses.at(-1)?.push(span);
  }
  close(false);
  return sentences;
}
