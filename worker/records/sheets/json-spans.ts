import { InputError } from "../../input-error.ts";

// `JSON.parse` would hold a whole export as objects. This finds where each value lies, so that one is parsed at a time.

const byteOf = (character: string) => character.charCodeAt(0);
const QUOTE = byteOf('"');
const BACKSLASH = byteOf("\\");
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [..."[]{}"].map(byteOf);
const [COMMA, COLON] = [...",:"].map(byteOf);
const SPACE = byteOf(" ");

export interface Span {
  kind: "list" | "object" | "scalar";
  bytes: Uint8Array;
}

export const inside = ({ bytes }: Span) => bytes.subarray(1, -1);

/** The values that follow one another in UTF-8 JSON: a file's, a list's, or an object's keys and values in turn. */
export function* spansOf(bytes: Uint8Array): Generator<Span> {
  let at = 0;
  while (at < bytes.length) {
    const first = bytes[at];
    if (isBetween(first)) {
      at += 1;
      continue;
    }
    const end = endOf(bytes, at);
    const kind = first === OPEN_LIST ? "list" : first === OPEN_OBJECT ? "object" : "scalar";
    yield { kind, bytes: bytes.subarray(at, end) };
    at = end;
  }
}

const isBetween = (byte = 0) => byte <= SPACE || byte === COMMA || byte === COLON;

function endOf(bytes: Uint8Array, start: number): number {
  let depth = 0;
  for (let at = start; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) {
      for (at += 1; at < bytes.length && bytes[at] !== QUOTE; at++) if (bytes[at] === BACKSLASH) at += 1;
      if (depth === 0 && at < bytes.length) return at + 1;
    } else if (byte === OPEN_LIST || byte === OPEN_OBJECT) depth += 1;
    else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) {
      if (--depth <= 0) return at + 1;
    } else if (depth === 0 && isBetween(bytes[at + 1])) return at + 1;
  }
  throw new InputError(
    "The JSON is cut short, or has a bracket or quotation mark that is not closed. Export it again.",
  );
}
