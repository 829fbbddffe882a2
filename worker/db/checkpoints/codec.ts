import { Buffer } from "node:buffer";
import { DeltaSnapshot } from "@langchain/langgraph-checkpoint";

/** The version of this encoding, stored with each checkpoint. */
export const FORMAT = 1;

/** D1 allows 2,000,000 bytes a row, and the keys need some of them. */
const MAX_BYTES = 1_900_000;

const TAG = "$type";

/**
 * Graph state as JSON text. What JSON lacks is wrapped in a tag, and so is any object that has a tag's key, so no
 * data can pose as a tag. LangGraph's own serializer is not used because it builds classes from marked JSON.
 */
export function encode(value: unknown, label: string): string {
  const text = JSON.stringify(pack(value));
  const bytes = Buffer.byteLength(text);
  if (bytes > MAX_BYTES) {
    throw new RangeError(`Cannot checkpoint ${label}: it takes ${bytes} bytes, and the limit is ${MAX_BYTES}.`);
  }
  return text;
}

/** The inverse of `encode`. An instance of any other class comes back as its plain fields. */
export function decode(text: string): unknown {
  return unpack(JSON.parse(text));
}

const tagged = (type: string, value: unknown) => ({ [TAG]: type, value });

function pack(value: unknown): unknown {
  if (value === undefined) return tagged("undefined", null);
  if (typeof value === "bigint") return tagged("bigint", String(value));
  if (typeof value === "number" && !Number.isFinite(value)) return tagged("number", String(value));
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return Array.from(value, pack);
  if (value instanceof Date) return tagged("date", pack(value.getTime()));
  if (value instanceof Set) return tagged("set", pack([...value]));
  if (value instanceof Map) return tagged("map", pack([...value]));
  if (value instanceof Uint8Array) return tagged("bytes", Buffer.from(value).toString("base64"));
  if (value instanceof Error) return tagged("error", value.message);
  if (value instanceof DeltaSnapshot) return tagged("snapshot", pack(value.value));
  if ("toJSON" in value && typeof value.toJSON === "function") return pack(value.toJSON());
  const fields = mapFields(value, pack);
  return Object.hasOwn(fields, TAG) ? tagged("object", fields) : fields;
}

function unpack(json: unknown): unknown {
  if (typeof json !== "object" || json === null) return json;
  if (Array.isArray(json)) return json.map(unpack);
  if (!(TAG in json && "value" in json)) return mapFields(json, unpack);
  const { [TAG]: type, value } = json;
  if (type === "undefined") return undefined;
  if (type === "bigint") return BigInt(String(value));
  if (type === "number") return Number(value);
  if (type === "date") return new Date(Number(unpack(value)));
  if (type === "set" && Array.isArray(value)) return new Set(value.map(unpack));
  if (type === "map" && Array.isArray(value)) return new Map(value.map(([key, item]) => [unpack(key), unpack(item)]));
  if (type === "bytes") return new Uint8Array(Buffer.from(String(value), "base64"));
  if (type === "error") return new Error(String(value));
  if (type === "snapshot") return new DeltaSnapshot(unpack(value));
  if (type === "object" && typeof value === "object" && value !== null) return mapFields(value, unpack);
  throw new TypeError(`A stored checkpoint holds a value of the unknown type ${JSON.stringify(type)}.`);
}

/** `Object.fromEntries` defines its keys, so a key named `__proto__` stays data. */
function mapFields(object: object, change: (value: unknown) => unknown): Record<string, unknown> {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
}
