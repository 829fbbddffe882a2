import type { Token } from "../wire/transcript.ts";

/** A JSON key with its colon, or a value. */
const SCALAR = /"(?:[^"\\]|\\.)*"(\s*:)?|true|false|null|-?\d[\d.eE+-]*/g;

/** Every value that the schema offers as an option, as JSON. */
function optionsIn(schema: unknown): string[] {
  if (typeof schema !== "object" || schema === null) return [];
  return Object.entries(schema).flatMap(([key, value]) => {
    if (key === "const") return [JSON.stringify(value)];
    return key === "enum" && Array.isArray(value) ? value.map((option) => JSON.stringify(option)) : optionsIn(value);
  });
}

/**
 * The probability of what a JSON answer chose: its options and booleans or, with none, all its values.
 * Keys, spacing and the wording of a free text beside the choice say nothing of how sure the model was.
 */
export function probabilityOf(json: string, schema: unknown, tokens: Token[]): number | null {
  if (tokens.length === 0) return null;
  const options = new Set([...optionsIn(schema), "true", "false"]);
  const values = [...json.matchAll(SCALAR)].filter(([, colon]) => !colon);
  const choices = values.filter(([value]) => options.has(value));
  const written = tokens.map(({ token }) => token).join("");

  // A token that splits a character is misspelt, so each value is looked for, from the end, where the answer is.
  const spans: { start: number; end: number }[] = [];
  const offset = written.lastIndexOf(json);
  for (const { 0: value, index } of (choices.length > 0 ? choices : values).toReversed()) {
    const start = offset >= 0 ? offset + index : written.lastIndexOf(value, (spans.at(-1)?.start ?? Infinity) - 1);
    // The token with the closing quote counts, as it tells "order" from "order_status".
    if (start >= 0) spans.push({ start: start + Number(value.startsWith('"')), end: start + value.length });
  }

  let [sum, at] = [0, 0];
  for (const { token, logprob } of tokens) {
    const next = at + token.length;
    if (spans.length === 0 || spans.some(({ start, end }) => at < end && next > start)) sum += logprob;
    at = next;
  }
  return Math.min(1, Math.exp(sum));
}
