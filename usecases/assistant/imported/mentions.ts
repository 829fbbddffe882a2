import type { Imported, ImportedTool } from "porch";
import { fold } from "../wording.ts";
import { POINTER } from "./values.ts";

/** A tool that a message asks for, and the words after its name. */
export interface Mention {
  tool: ImportedTool;
  rest: string;
  /** What came before its name, in "add 2 and 3 with …". */
  values: string;
}

const VERB =
  "use|using|call|run|invoke|execute|try|with|usa|usar|utiliza|utilizar|llama|llamar|ejecuta|ejecutar|corre|con";
const FILLER =
  "please|now|first|just|can|could|would|you|i|want|need|to|the|mcp|tool|server|por|favor|ahora|primero|puedes|podrias|quiero|a|la|el|herramienta";
const LEAD = String.raw`(?:(?:${VERB}|${FILLER})\b[\s,:]*)*`;
const OPENING = new RegExp(String.raw`^[\s¿¡]*${LEAD}[\x60*]*$`);
const THEN = String.raw`(?:[,;.]\s*|\s)(?:(?:and|y) )?(?:then|next|after that|luego|despues)\b[\s,]*|(?:,\s*|\s)(?:and|y) |[;.]\s+|\n\s*`;
const JOINT = new RegExp(String.raw`(?:${THEN})${LEAD}[\x60*]*$`);
/** Words between two numbers that leave them in their order, as "from" would not. */
export const IN_ORDER = "by|plus|por|entre|m[aá]s";
const VALUE = String.raw`(?:§+|-?\d+(?:\.\d+)*|${POINTER})`;
const ACTION = "(?:(?:what['’]?s|what is|cual es|[a-z]+) (?:the|la|el) [a-z]+ (?:of|de)|[a-z]+)";
const MEANS = "(?: back)?(?:[?.,]? (?:with|using|use|via|con|usando|usa)| (?:to|into|through|a)) ";
/** "Add 2 and 3 with …" or "pass the result to …": any one verb, and then its values. */
const VALUES = String.raw`${LEAD}${ACTION} (${VALUE}(?:(?:,? (?:and|y|${IN_ORDER}) |, )${VALUE})*?)${MEANS}${LEAD}[\x60*]*$`;
const VALUES_FIRST = new RegExp(String.raw`^[\s¿¡]*${VALUES}`, "d");
const VALUES_NEXT = new RegExp(`(?:${THEN})${VALUES}`, "d");
const TAKES_RESULT = new RegExp(`^ ${POINTER}`);
const ASKED_FOR = /\b(?:use|using|call|run|then|tool|usa|llama|ejecuta|luego|herramienta)\W+(?:(?:the|a)\W+)?$/;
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

/** The tool that a word names in full, in any case and with any of `_`, `-` and `.` between its parts. */
function named(tools: ImportedTool[], word: string): ImportedTool | undefined {
  const alike = tools.filter(({ name }) => name.length === word.length && keyOf(name) === keyOf(word));
  return alike.length === 1 ? alike[0] : alike.find(({ name }) => name === word);
}

/** The tool that a word names with no server. Of several, that of the server in `hints`. */
function namedBare(tools: ImportedTool[], word: string, hints: string[]): ImportedTool | undefined {
  const alike = tools.filter((tool) => ownName(tool).length === word.length && keyOf(ownName(tool)) === keyOf(word));
  const meant = alike.length > 1 ? alike.filter(({ server }) => hints.includes(server.toLowerCase())) : alike;
  return meant.length === 1 ? meant[0] : undefined;
}

/**
 * The calls that a message plainly asks for, in order. Each is a tool's name, or a verb and its values and then "with"
 * the name, and each but the first follows a "then" or an "and". A name needs no server before it if it is called a
 * tool, could be no ordinary word, or is the next step on the same server.
 */
export function mentionsIn(text: string, { tools }: Imported): Mention[] {
  const plain = outsideQuotes(text);
  const words = [...plain.matchAll(NAME)];
  const hints = words.map(([word]) => word);
  const found: { tool: ImportedTool; from: number; bareAt?: number; to: number; values: string }[] = [];
  for (const { 0: word, index } of words) {
    const last = found.at(-1);
    if (!last && index > LEAD_CHARACTERS) break;
    const to = index + word.length;
    const inFull = named(tools, text.slice(index, to));
    const tool =
      inFull ?? namedBare(tools, word, hints) ?? namedBare(tools, word, [last?.tool.server.toLowerCase() ?? ""]);
    if (!tool) continue;
    // In "then echo that with lab_echo", what was taken for a tool's name is the verb.
    if (inFull && last?.bareAt && !last.values && VALUES_FIRST.test(plain.slice(last.bareAt, index))) found.pop();
    const previous = found.at(-1);
    const start = previous ? Math.max(previous.to, index - LEAD_CHARACTERS) : 0;
    const before = plain.slice(start, index);
    const [bare, withValues] = previous ? [JOINT, VALUES_NEXT] : [OPENING, VALUES_FIRST];
    const lead = bare.exec(before) ?? withValues.exec(before);
    if (!lead) continue;
    const [valuesFrom = 0, valuesTo = 0] = lead.indices?.[1] ?? [];
    const values = text.slice(start + valuesFrom, start + valuesTo);
    const isCalledTool = /(?:tool|herramienta)\W+$/.test(before) || /^\W+tool\b/.test(plain.slice(to));
    const goesOn = /then|next|after|luego|despues/.test(lead[0]) || TAKES_RESULT.test(plain.slice(to));
    const isNextStep = previous?.tool.server === tool.server && goesOn;
    if (inFull || isCalledTool || isNextStep || (/[_-]/.test(word) && HAS_VERB.test(lead[0])))
      found.push({ tool, from: start + lead.index, ...(!inFull && { bareAt: index }), to, values });
  }
  const mentions = found.map(({ tool, to, values }, at) => ({
    tool,
    values,
    rest: text.slice(to, found[at + 1]?.from),
  }));
  return mentions.length > MAX_STEPS ? [] : mentions;
}

/**
 * The words that begin as a server's tools do, each with its tool. One that is no tool's now counts only where a call
 * is asked for, since a server named "order" must not take every message that holds "order_id".
 */
export function prefixedIn(text: string, { servers, tools }: Imported) {
  const longestFirst = servers.toSorted((a, b) => b.length - a.length);
  const plain = outsideQuotes(text).replace(/\S+/g, (run) => (/[@/]/.test(run) ? "§".repeat(run.length) : run));
  return [...plain.matchAll(NAME)].flatMap(({ 0: word, index }) => {
    const server = longestFirst.find((name) => word.startsWith(`${name.toLowerCase()}_`));
    if (!server) return [];
    const tool = named(tools, text.slice(index, index + word.length));
    const before = plain.slice(Math.max(0, index - LEAD_CHARACTERS), index);
    return tool || OPENING.test(before) || ASKED_FOR.test(before) ? [{ server, tool }] : [];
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
