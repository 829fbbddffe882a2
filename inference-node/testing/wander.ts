import { Match } from "../constraint/match.ts";
import { seeded } from "./random.ts";

const ALPHABET = [...Array(128).keys(), ...[..."ñÉ荷€\u2028🦜"].map((character) => character.codePointAt(0))];
const TERMINATORS = ["\n</parameter>", '<|"|>'];
const CLOSERS = [...'"]}<\n'].map((character) => character.codePointAt(0));

/** A text of the rule, written by a model that knows nothing. Throws at a dead end, and gives up on an endless one. */
export function wander(rule, seed: number): string | undefined {
  const random = seeded(seed);
  let [match, text] = [Match.of(rule), ""];
  while (text.length < 3000) {
    if (match.complete && (match.finished || random() < 0.3)) return text;
    const allowed = ALPHABET.filter((codePoint) => match.step(codePoint));
    if (allowed.length === 0 && match.finished) throw new Error(`Nothing can follow ${text}`);
    if (allowed.length === 0) return undefined;
    // A bare string ends only at its whole terminator, which chance would never spell.
    const ending = TERMINATORS.find(
      (terminator) => match.ordinaryRoom > 0 && match.read(terminator)?.ordinaryRoom === 0,
    );
    if (ending && random() < 0.1) {
      [match, text] = [match.read(ending), text + ending];
      continue;
    }
    const closers = allowed.filter((codePoint) => CLOSERS.includes(codePoint));
    const among = closers.length > 0 && random() < 0.15 + text.length / 600 ? closers : allowed;
    const picked = among[Math.floor(random() * among.length)];
    text += String.fromCodePoint(picked);
    match = match.step(picked);
  }
  return undefined;
}
