import { withoutReasoning } from "./reasoning.ts";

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
