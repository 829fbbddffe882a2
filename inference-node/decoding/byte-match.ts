import type { Match } from "../constraint/match.ts";

/** A match that reads bytes, since a token may end inside a character. */
export type ByteMatch = {
  match: Match;
  /** The bits of the open character so far, how many bytes it lacks, and the least it may come to. */
  open?: { bits: number; lacking: number; least: number };
};

const LEAST_OF_LENGTH = [0, 0x80, 0x800, 0x10000];
const LAST_CODE_POINT = 0x10ffff;

export function stepByte({ match, open }: ByteMatch, byte: number): ByteMatch | undefined {
  if (open)
    return byte >> 6 === 2 ? settle(match, (open.bits << 6) | (byte & 63), open.lacking - 1, open.least) : undefined;
  if (byte < 0x80) return settle(match, byte, 0, 0);
  const lacking = Math.clz32(~(byte << 24)) - 1;
  const least = LEAST_OF_LENGTH[lacking];
  return least ? settle(match, byte & (63 >> lacking), lacking, least) : undefined;
}

function settle(match: Match, bits: number, lacking: number, least: number): ByteMatch | undefined {
  if (lacking === 0) {
    const next = match.step(bits);
    return next && { match: next };
  }
  const [first, last] = [Math.max(least, bits << (6 * lacking)), ((bits + 1) << (6 * lacking)) - 1];
  const isPossible = first <= Math.min(last, LAST_CODE_POINT) && match.admits(first, last);
  return isPossible ? { match, open: { bits, lacking, least } } : undefined;
}

export function stepBytes(start: ByteMatch, bytes: string): ByteMatch | undefined {
  let state: ByteMatch | undefined = start;
  for (let index = 0; state && index < bytes.length; index++) state = stepByte(state, bytes.charCodeAt(index));
  return state;
}
