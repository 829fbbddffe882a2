import type { Imported, ImportedTool } from "porch";
import { fold } from "../wording.ts";

/** A tool that a message asks for, and the words after its name. */
export interface Mention {
  tool: ImportedTool;
  rest: string;
}

const VERB =
  "use|using|call|run|invoke|execute|try|with|usa|usar|utiliza|utilizar|llama|llamar|ejecuta|ejecutar|corre|con";
const FILLER =
  "please|now|first|just|can|could|would|you|i|want|need|to|the|mcp|tool|server|por|favor|ahora|primero|puedes|podrias|quiero|a|la|el|herramienta";
const LEAD = String.raw`(?:(?:${VERB}|${FILLER})\b[\s,:]*)*`;
const OPENING = new RegExp(String.raw`^[\s¿¡]*${LEAD}[\x60*]*$`);
const THEN = String.raw`(?:[,;.]\s*|\s)(?:(?:and|y) )?(?:then|next|after that|luego|despues)\b[\s,]*|(?:,\s*|\s)(?:and|y) |[;.]\s+|\n\s*`;
const JOINT = new RegExp(String.raw`(?:${THEN})${LEAD}[\x60*]*$`);
const HAS_VERB = new RegExp(String.raw`\b(?:${VERB})\b`);
const NAME = /[a-z\d][\w-]*(?:\.[a-z][\w-]*)*/g;
/** Enough to hold any run of leading words, and it bounds the search for them. */
const LEAD_CHARACTERS = 120;
const MAX_STEPS = 6;

/** The text with each quotation blanked, letter for letter, so that nothing in one is read as a name or a joint. */
export const outsideQuotes = (text: string) =>
  fold(text).replace(/"(?:[^"\\]|\\.)*"|“[^”]*”|(?<![\p{L}\d])['‘][^']*'(?![\p{L}\d])/gu, (found) =>
    "§".repeat(found.length),
  );

const keyOf = (name: string) => name.toLowerCase().replace(/[.-]/g, "_");
const ownName = ({ name, server }: ImportedTool) => name.slice(server.length + 1);

function only(tools: ImportedTool[], word: string, nameOf: (tool: ImportedTool) => string) {
  const [tool, another] = tools.filter((tool) => keyOf(nameOf(tool)) === keyOf(word));
  return another ? undefined : tool;
}

/** The tool that a word names in full. */
const named = (tools: ImportedTool[], word: string) =>
  tools.find(({ name }) => name === word) ?? only(tools, word, ({ name }) => name);

/**
 * The calls that a message plainly asks for, in order: it opens with a tool's name, and each later name follows a
 * "then" or an "and". A name needs no server before it if it is called a tool, or could be no ordinary word.
 */
export function mentionsIn(text: string, { tools }: Imported): Mention[] {
  const plain = outsideQuotes(text);
  const found: { tool: ImportedTool; from: number; to: number }[] = [];
  for (const { 0: word, index } of plain.matchAll(NAME)) {
    const to = index + word.length;
    const inFull = named(tools, text.slice(index, to));
    const tool = inFull ?? only(tools, word, ownName);
    if (!tool) continue;
    const last = found.at(-1);
    const start = last ? Math.max(last.to, index - LEAD_CHARACTERS) : 0;
    const before = plain.slice(start, index);
    const lead = last ? JOINT.exec(before) : index <= LEAD_CHARACTERS && OPENING.exec(before);
    if (!lead) continue;
    const isCalledTool = /(?:tool|herramienta)\W+$/.test(before) || /^\W+tool\b/.test(plain.slice(to));
    const isNextStep = last?.tool.server === tool.server && /then|next|after|luego|despues/.test(lead[0]);
    if (inFull || isCalledTool || isNextStep || (/[_-]/.test(word) && HAS_VERB.test(lead[0])))
      found.push({ tool, from: start + lead.index, to });
  }
  if (found.length > MAX_STEPS) return [];
  return found.map(({ tool, to }, at) => ({ tool, rest: text.slice(to, found[at + 1]?.from) }));
}

/** Each word that begins as a server's tools do, with its tool if there is such a one now. */
export function prefixedIn(text: string, { servers, tools }: Imported) {
  const longestFirst = servers.toSorted((a, b) => b.length - a.length);
  const words = outsideQuotes(text).replace(/\S*(?:[@/]|\.(?:com|org|net)\b)\S*/g, " ");
  return (words.match(NAME) ?? []).flatMap((word) => {
    const server = longestFirst.find((name) => word.startsWith(`${name.toLowerCase()}_`));
    return server ? [{ server, tool: tools.find(({ name }) => keyOf(name) === keyOf(word)) }] : [];
  });
}

/** Words that are in too many tools' names to say which is meant. */
const COMMON = new Set(["list", "search", "find", "read", "show", "what", "with", "from", "tool"]);

/** Whether a message shares a word with a tool's name, so that a model might plan it with that tool. */
export function bearsOnTools(text: string, { tools }: Imported): boolean {
  const stemsOf = (words: string) =>
    (fold(words).match(/[a-z]{4,}/g) ?? []).filter((word) => !COMMON.has(word)).map((word) => word.replace(/s$/, ""));
  const said = new Set(stemsOf(text));
  return tools.some((tool) =>
    stemsOf(ownName(tool).replace(/(?<=[a-z])(?=[A-Z])/g, " ")).some((stem) => said.has(stem)),
  );
}
