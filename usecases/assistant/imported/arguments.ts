import type { ImportedTool } from "porch";
import { fold } from "../wording.ts";
import { IN_ORDER, type Mention, outsideQuotes } from "./mentions.ts";
import { choicesOf, type Earlier, fromJson, type Parameter, POINTER, readValue, takes } from "./values.ts";

type Arguments = Record<string, unknown>;
type Written = [name: string, words: string][];

const INTRODUCTION =
  /^[\s:,]*(?:(?:with|using|on|for|con|sobre|en|para(?! [a-z]+[aei]r\b))\b(?: (?:the |these |los |el )?(?:arguments?|args|parameters?|inputs?|argumentos?|parametros?)\b)?[\s:]*)?/;
const PURPOSE =
  /^(?:to (?:say|echo(?: back)?|repeat|search for|look up)|saying|para (?:decir|repetir|buscar)|diciendo)\b[\s:]*/;
/** Any other verb is passed over only before numbers, a quotation or "that", where it cannot be part of the value. */
const OTHER_PURPOSE = new RegExp(
  String.raw`^(?:to [a-z]+|para [a-z]+[aei]r)[\s:]+(?=[-\d§]|${POINTER}(?:\W*$| (?:and|y|${IN_ORDER}) ))`,
);
const CLOSING = /(?:[\s,]+(?:please|por favor))?[\s.?]*$/;
const SEPARATOR = String.raw`\s*,\s*(?:(?:and|y)\s+)?|\s+(?:and|y)\s+`;
/** A request that goes on after the arguments is not plain, since its next step would be taken for a value. */
export const GOES_ON = /\b(?:and then|y luego|y despues)\b|[,;.] (?:then|luego|despues)\b/;

const escaped = (text: string) => text.replace(/\W/g, "\\$&");

function parametersOf({ parameters }: ImportedTool): [string, Parameter][] {
  return Object.entries(parameters.properties ?? {}).map(([name, part]) => [
    name,
    typeof part === "object" ? part : {},
  ]);
}

function withoutFrame({ tool, rest, values }: Mention): string {
  const origin = String.raw`(?: (?:from|on|of|in|de|del) (?:the )?(?:servidor )?${escaped(fold(tool.server))}\b(?: mcp)?(?: server)?)?`;
  let text = rest;
  for (const frame of [
    new RegExp(String.raw`^[\x60*]*(?: (?:mcp )?tool\b)?${origin}`),
    INTRODUCTION,
    PURPOSE,
    OTHER_PURPOSE,
  ])
    text = text.slice(frame.exec(outsideQuotes(text))?.[0].length);
  const after = text.slice(0, CLOSING.exec(fold(text))?.index).replace(/^\((.*)\)$/s, "$1");
  return `${values} ${after}`.trim();
}

/** "a=2, b=3", "a: 2 and b: 3" or "the message hello". */
function byName(text: string, names: string[]): Written | null {
  if (names.length === 0) return null;
  const key = names.map((name) => escaped(fold(name)).replaceAll("_", "[_ ]")).join("|");
  const article = String.raw`(?:(?:the|el|la)\s+)?`;
  const label = new RegExp(
    String.raw`(?:^|${SEPARATOR})${article}(${key})(?:\s*[=:]\s*|\s+(?:(?:is|set to|es)\s+)?)|\s+(${key})\s*[=:]\s*`,
    "g",
  );
  const labels = [...outsideQuotes(text).matchAll(label)];
  if (labels[0]?.index !== 0) return null;
  return labels.map(({ 0: whole, 1: first, 2: later, index }, at) => [
    names.find((name) => fold(name).replaceAll("_", " ") === (first ?? later)?.replaceAll("_", " ")) ?? "",
    text.slice(index + whole.length, labels[at + 1]?.index),
  ]);
}

/** The one argument that a tool needs, or its numbers in their declared order. */
function byPlace(text: string, needed: [string, Parameter][]): Written | null {
  if (/^(?:to|para) /.test(fold(text))) return null;
  if (needed.length === 1) return needed.map(([name]) => [name, text]);
  // The comma of 1,500 parts nothing.
  const parts = /\d,\d{3}\b/.test(text)
    ? []
    : text.split(new RegExp(String.raw`${SEPARATOR}|\s+(?:${IN_ORDER})\s+|\s+(?=-?\d)`, "i"));
  const isNumeric = needed.every(([, parameter]) => takes(parameter, "number", "integer"));
  return isNumeric && parts.length === needed.length ? needed.map(([name], at) => [name, parts[at] ?? ""]) : null;
}

/** A call's arguments, or null unless every word has a plain place among them. `earlier` is what "that" means. */
export function readArguments(mention: Mention, earlier: Earlier | null): Arguments | null {
  const text = withoutFrame(mention);
  if (text === "" || /^(?:no arguments|sin argumentos)$/i.test(text)) return {};
  if (text.startsWith("{")) {
    const json = fromJson(text) ?? fromJson(text.replace(/[“”]/g, '"'));
    return typeof json === "object" && json ? { ...json } : null;
  }
  if (GOES_ON.test(outsideQuotes(text))) return null;

  const parameters = parametersOf(mention.tool);
  const required = parameters.filter(([name]) => mention.tool.parameters.required?.includes(name));
  const names = parameters.map(([name]) => name);
  const written = byName(text, names) ?? byPlace(text, required.length > 0 ? required : parameters);
  if (!written || new Set(written.map(([name]) => name)).size < written.length) return null;
  const values = written.map(([name, words]) => [name, readValue(words, new Map(parameters).get(name) ?? {}, earlier)]);
  return values.some(([, value]) => value === undefined) ? null : Object.fromEntries(values);
}

/** How to write a call: `everything_get-sum a=<number> b=<number>`, with what may be left out in brackets. */
export function usageOf(tool: ImportedTool): string {
  const shown = parametersOf(tool).map(([name, parameter]) => {
    const kinds = choicesOf(parameter).flatMap((it) => (it.enum ?? [it.type ?? "value"]).map(String));
    const one = `${name}=<${kinds.filter((kind) => kind !== "null").join("|")}>`;
    return tool.parameters.required?.includes(name) ? one : `[${one}]`;
  });
  return [tool.name, ...shown].join(" ").replace(/[“”]/g, '"');
}
