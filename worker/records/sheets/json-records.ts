import { causeOf } from "../../../shared/text.ts";
import { InputError } from "../../input-error.ts";
import { inside, type Span, spansOf } from "./json-spans.ts";
import { MAX_ROW_LENGTH, type Shape } from "./sheet.ts";

const MAX_WRAPPERS = 5;
const MAX_KEYS = 100_000;
const decoder = new TextDecoder();

export interface JsonRecord {
  number: number;
  value: unknown;
  /** Its key, in an object that holds records by id. */
  key: string | null;
}

type Member = [key: string | null, value: Span];

/** The records of a list, of JSON Lines, of a wrapper such as `{"orders": [...]}`, or of an object keyed by id. */
export function* jsonRecords(bytes: Uint8Array, shape: Shape): Generator<JsonRecord> {
  let number = 0;
  const [, second] = spansOf(bytes);
  for (const top of spansOf(bytes)) {
    for (const [key, span] of unwrap(top, shape, second === undefined, 0)) {
      number += 1;
      yield { number, key, value: parse(span, `Record ${number}`) };
    }
  }
}

/** A line of JSON Lines is a record unless a key says otherwise. A file's only value may be any kind of wrapper. */
function* unwrap(span: Span, shape: Shape, isAlone: boolean, depth: number): Generator<Member> {
  if (span.kind === "list") {
    for (const item of spansOf(inside(span))) yield [null, item];
    return;
  }
  const members = span.kind === "object" && depth < MAX_WRAPPERS ? membersOf(span) : [];
  const isRecord = shape.fits(members.map(([key]) => key));
  const holders = isRecord ? [] : members.filter(([, { kind }]) => kind !== "scalar");
  const named = largest(holders.filter(([key]) => shape.wraps(key)));
  if (named) return yield* unwrap(named, shape, isAlone, depth + 1);

  const inner = isAlone ? largest(holders) : undefined;
  if (!inner) yield [null, span];
  else if (isKeyedById(members)) yield* members;
  else yield* unwrap(inner, shape, isAlone, depth + 1);
}

const isKeyedById = (members: [string, Span][]) =>
  members.every(([, { kind }]) => kind === "object") && (members.length > 3 || members.some(([key]) => /\d/.test(key)));

const largest = (members: [string, Span][]) =>
  members.map(([, span]) => span).sort((a, b) => b.bytes.length - a.bytes.length)[0];

function membersOf(object: Span): [string, Span][] {
  const members: [string, Span][] = [];
  let key: string | null = null;
  for (const span of spansOf(inside(object))) {
    if (key === null) key = decoder.decode(inside(span));
    else if (members.push([key, span]) > MAX_KEYS)
      throw new InputError(`The JSON has over ${MAX_KEYS} keys in one object.`);
    else key = null;
  }
  return members;
}

function parse({ bytes }: Span, what: string): unknown {
  if (bytes.length > MAX_ROW_LENGTH) throw new InputError(`${what} of the JSON is over ${MAX_ROW_LENGTH} bytes.`);
  const text = withoutNaN(decoder.decode(bytes));
  try {
    return /[:,[]\s*\d{16}/.test(text) ? JSON.parse(text, keepingLongIds) : JSON.parse(text);
  } catch (error) {
    throw new InputError(`${what} is not valid JSON: ${causeOf(error)}.`);
  }
}

/** Python writes a missing number as `NaN`, which JSON does not have. */
const withoutNaN = (text: string) =>
  text.includes("NaN") ? text.replace(/"(?:[^"\\]|\\.)*"?|NaN/gs, (found) => (found === "NaN" ? "null" : found)) : text;

/** A double would change the last digits of an id such as 9007199254740993. */
function keepingLongIds(_key: string, value: unknown, context?: { source?: string }): unknown {
  return typeof value === "number" && /^\d{16,}$/.test(context?.source ?? "") ? context?.source : value;
}
