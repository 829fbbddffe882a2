import { dereference, type OutputUnit, validate } from "@cfworker/json-schema";

/** References can make a short schema take exponential time. Real arguments follow a few for each value. */
const MAX_REFERENCES = 5000;
/** Under one of these, a part that has lost its pattern could refuse what the server would take. */
const NEGATING = ["oneOf", "not", "if", "contains"];

/** Nothing can interrupt a regular expression, so only one that is anchored and can hardly backtrack is run. */
function isQuick(pattern: string): boolean {
  const bare = pattern.replace(/\\[^1-9k]|\[(?:[^\]\\]|\\.)*\]/gs, "x");
  if (!bare.startsWith("^") || /[(|\\]/.test(bare) || bare.split(/[*+?]|\{\d+,/).length > 3) return false;
  try {
    return Boolean(new RegExp(pattern, "u"));
  } catch {
    return false;
  }
}

/** The schema less what is left for the server to check. Where that cannot be taken out alone, the outline. */
function checkable(schemaText: string, outlineText: string) {
  const negates = NEGATING.some((keyword) => schemaText.includes(`"${keyword}":`));
  const delicate = negates ? [...NEGATING, "$defs", "definitions"] : [];
  const loosened = new WeakSet<object>();
  let isUnfit = schemaText.includes('"patternProperties":');
  const schema = JSON.parse(schemaText, function (this: object, key, value) {
    // The validator's own expression for `url` backtracks.
    const isSlow =
      key === "pattern" ? typeof value === "string" && !isQuick(value) : key === "format" && value === "url";
    if (!isSlow && !loosened.has(value)) return value;
    loosened.add(this);
    isUnfit ||= delicate.includes(key);
    return isSlow ? undefined : value;
  });
  return isUnfit ? JSON.parse(outlineText) : schema;
}

/** Makes the check of a value against a server's schema. Both throw if the schema cannot be used. */
export function checkerOf(schemaText: string, outlineText: string): (value: unknown) => OutputUnit[] {
  const schema = checkable(schemaText, outlineText);
  const draft = /draft-0([47])/.exec(String(schema.$schema))?.[1];
  const parts = dereference(schema);
  return (value) => {
    let room = MAX_REFERENCES;
    const counted = new Proxy(parts, {
      get(target, uri: string) {
        if (room-- <= 0) throw new Error("The schema follows too many references.");
        return target[uri];
      },
    });
    return validate(value, schema, draft === "4" || draft === "7" ? draft : "2020-12", counted, false).errors;
  };
}
