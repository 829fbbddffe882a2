import { groupingOf, readNumber } from "./numbers.ts";
import { NAMES_NO_GOODS, PLAINLY, ROLES, type Role } from "./price-words.ts";
import { isMoney, isOperation, wordsOf } from "./signs.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** A phrase and its role. A `noun` is a word that is not listed, and the `text` of a number is its digits. */
export interface Piece {
  is: Role | "amount" | "rate" | "heads" | "noun";
  text: string;
}

export interface Clause {
  pieces: Piece[];
  /** The word that joins it to the clause before. */
  lead: Piece["is"];
  /** It is a question, or goes on from one. */
  asks: boolean;
}

const LONGEST_PHRASE = 4;
const MAX_NOUN_WORDS = 3;

export const has = ({ pieces }: Pick<Clause, "pieces">, ...roles: Piece["is"][]) =>
  pieces.some(({ is }) => roles.includes(is));

function phraseAt(words: string[], at: number): [Piece, number] | null {
  for (let end = Math.min(words.length, at + LONGEST_PHRASE); end > at; end--) {
    const text = words.slice(at, end).join(" ");
    const is = ROLES.get(text);
    if (is) return [{ is, text }, end];
  }
  return null;
}

function piecesOf(words: string[], vocabulary: Vocabulary): Piece[] {
  const reading = { groups: groupingOf(words, vocabulary), mayJoin: true };
  const pieces: Piece[] = [];
  for (let at = 0; at < words.length; ) {
    const word = words[at] ?? "";
    const number = readNumber(words, at, vocabulary, reading);
    const [piece, end]: [Piece, number] = number
      ? [{ is: "amount", text: number.digits }, number.end]
      : (phraseAt(words, at) ?? [{ is: "noun", text: word }, at + 1]);
    const last = pieces.at(-1);
    if (piece.is === "percent" && last?.is === "amount") last.is = "rate";
    // Spanish "a" is a preposition, and an article never stands before a bare number.
    else if (word === "a" && piece.is === "the" && vocabulary.dotGroups) pieces.push({ is: "to", text: word });
    else if (!isMoney(word)) pieces.push(piece);
    at = end;
  }
  for (const [at, piece] of pieces.entries()) {
    const before = pieces.slice(0, at).findLast(({ is }) => is !== "the");
    const isCounted = pieces[at + 1]?.is === "people" || before?.is === "among";
    const isSplitBy = /^(?:by|por)$/.test(before?.text ?? "") && has({ pieces: pieces.slice(at - 3, at) }, "split");
    if (piece.is === "amount" && (isCounted || isSplitBy) && !isMoney(words[words.indexOf(piece.text) - 1] ?? ""))
      piece.is = "heads";
  }
  return pieces;
}

/** An unlisted word may only name a thing: after an article or a price, or as the subject of "costs". */
function namesThing(pieces: Piece[], at: number): boolean {
  const text = pieces[at]?.text ?? "";
  const start = pieces.slice(0, at).findLastIndex(({ is }) => is !== "noun") + 1;
  const end = pieces.findIndex(({ is }, place) => place > at && is !== "noun");
  const [before, after] = [pieces[start - 1]?.is ?? "stop", pieces[end]?.is];
  const isSubject = before === "stop" && (after === "is" || after === "was");
  return (
    /^[a-z]+$/.test(text) &&
    !isOperation(text) &&
    !NAMES_NO_GOODS.test(text) &&
    text !== "per" &&
    at - start < MAX_NOUN_WORDS &&
    (isSubject ||
      /^(?:buys?|compro)$/.test(pieces[start - 1]?.text ?? "") ||
      ["the", "amount", "of", "final"].includes(before))
  );
}

/** Splits folded text into clauses, or gives null if it has a word that is neither listed nor the name of a thing. */
export function clausesOf(text: string, vocabulary: Vocabulary): Clause[] | null {
  if (/-\W?\d|\d-(?![a-z])/.test(text)) return null;
  const plain = PLAINLY.reduce((words, [phrase, said]) => words.replace(phrase, said), text);
  const pieces = piecesOf(wordsOf(plain.replace(/(?<=\w)-(?=[a-z])/g, " ")), vocabulary);
  if (pieces.some(({ is }, at) => is === "percent" || (is === "noun" && !namesThing(pieces, at)))) return null;
  let clause: Clause = { pieces: [], lead: "stop", asks: false };
  const clauses = [clause];
  for (const piece of pieces) {
    const { is } = piece;
    const isJoin = is === "stop" || is === "with" || is === "after";
    if (isJoin || (is === "ask" && clause.pieces.length > 0)) {
      const goesOn = is !== "stop" || /^(?:and|y)$/.test(piece.text);
      clause = { pieces: [], lead: isJoin ? is : "stop", asks: clause.asks && goesOn };
      clauses.push(clause);
    }
    if (is === "ask") clause.asks = true;
    if (!isJoin) clause.pieces.push(piece);
  }
  const told = clauses.filter(({ pieces }) => pieces.length > 0);
  // "Total?" needs no question word.
  const last = told.at(-1);
  if (last && has(last, "total", "final", "each") && !has(last, "amount", "rate")) last.asks = true;
  return told;
}
