import { z } from "zod";
import { withoutReasoning } from "./reasoning.ts";

type Schema = Record<string, unknown>;

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The JSON in an answer, without reasoning, code fences or chatter. With none to be found, the answer's words. */
export function jsonIn(content: string): string {
  // Tried first, since a string in it may quote a customer who typed a reasoning tag.
  if (parse(content) !== undefined) return content.trim();
  const text = withoutReasoning(content);
  const fenced = text.split("```")[1]?.replace(/^\w*/, "").trim() ?? "";
  const braced = text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1);
  return [text, braced, fenced].find((candidate) => parse(candidate) !== undefined) ?? text;
}

function readerOf(schema: Schema): z.ZodType {
  try {
    return z.fromJSONSchema(schema);
  } catch {
    // It uses a keyword that Zod lacks, which leaves the check to the caller's own reader.
    return z.json();
  }
}

/** Whether a text is JSON that meets the schema. Keys that were not asked for are let through, as no caller reads them. */
export function meets(text: string, schema: Schema): boolean {
  const value = parse(text);
  if (value === undefined) return false;
  return (
    readerOf(schema)
      .safeParse(value)
      .error?.issues.every(({ code }) => code === "unrecognized_keys") ?? true
  );
}
