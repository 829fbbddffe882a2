import type { ImportedResult, ImportedTool } from "porch";
import { fold } from "../wording.ts";

export type Parameter = ImportedTool["parameters"];
export type Earlier = Pick<ImportedResult, "text" | "data">;

const NUMERAL = /^-?(?:0|[1-9]\d{0,14})(?:\.\d+)?$/;
const RESULT = "(?:the|that|its) (?:result|answer|output)|that|it|this|eso|(?:el|ese|su) resultado|la respuesta";
/** The words that point at an earlier result, or at one field of it. */
export const POINTER = String.raw`(?:${RESULT}|(?:its|su) [\w-]+)\b`;
const WHOLE = new RegExp(`^(?:${RESULT})$`);
const PART = /^(?:its|su) ([\w -]+)$/;
const BOOLEANS = new Map(Object.entries({ true: true, yes: true, si: true, false: false, no: false }));

export const choicesOf = (parameter: Parameter): Parameter[] => parameter.anyOf?.flatMap(choicesOf) ?? [parameter];
export const takes = (parameter: Parameter, ...types: (string | undefined)[]) =>
  choicesOf(parameter).some(({ type }) => types.some((wanted) => wanted === type));

export function fromJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function leavesOf(value: unknown, key = ""): [string, unknown][] {
  if (typeof value !== "object" || value === null) return [[key, value]];
  return Object.entries(value).flatMap(([key, part]) => leavesOf(part, fold(key).replace(/[_-]/g, " ")));
}

/** The one value that "its temperature" or "that" points at. Undefined if there is none, or several. */
function pointedAt(words: string, earlier: Earlier, wantsText: boolean): unknown {
  const sole = (leaves: [string, unknown][]) => (leaves.length === 1 ? leaves[0]?.[1] : undefined);
  const shown = leavesOf((/^[[{]/.test(earlier.text) && fromJson(earlier.text)) || earlier.text);
  const keyed = (key: string) =>
    sole(shown.filter(([own]) => own === key)) ?? sole(leavesOf(earlier.data).filter(([own]) => own === key));
  if (!WHOLE.test(words)) return keyed(PART.exec(words)?.[1]?.replace(/[_-]/g, " ") ?? "");
  const numbers = shown.filter(([, leaf]) => typeof leaf === "number");
  return keyed("result") ?? sole(shown) ?? (wantsText ? earlier.text : sole(numbers));
}

const pointsBack = (words: string) => WHOLE.test(fold(words)) || PART.test(fold(words));

function typed(text: string, parameter: Parameter): unknown {
  const choice = choicesOf(parameter)
    .flatMap((it) => it.enum ?? [])
    .find((it) => fold(String(it)) === fold(text));
  if (choice !== undefined) return choice;
  if (takes(parameter, "number", "integer", undefined) && NUMERAL.test(text)) return Number(text);
  if (takes(parameter, "boolean") && BOOLEANS.has(fold(text))) return BOOLEANS.get(fold(text));
  if (takes(parameter, "array", "object") && /^[[{]/.test(text)) return fromJson(text);
  return takes(parameter, "string", undefined) ? text : undefined;
}

/** One argument as its parameter's type, or undefined. Quoted words are taken as they are, and never point back. */
export function readValue(written: string, parameter: Parameter, earlier: Earlier | null): unknown {
  const text = written.trim();
  const [, ...quoted] = /^(?:"(.*)"|“(.*)”|['‘](.*)['’]|`(.*)`)$/s.exec(text) ?? [];
  const inner = quoted.find((part) => part !== undefined);
  if (inner !== undefined) {
    const literal = fromJson(text) ?? (/["“]/.test(inner) && !text.startsWith("'") ? undefined : inner);
    if (typeof literal !== "string") return undefined;
    return takes(parameter, "string", undefined) && !parameter.enum ? literal : typed(literal, parameter);
  }
  if (!pointsBack(text)) return text && !/(?:^|[\s,])\w+=/.test(text) ? typed(text, parameter) : undefined;
  const value = earlier ? pointedAt(fold(text), earlier, takes(parameter, "string")) : undefined;
  const hasLostDigits = typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER;
  return value === undefined || value === null || hasLostDigits ? undefined : typed(String(value), parameter);
}
