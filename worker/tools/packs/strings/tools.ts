import { z } from "zod";
import { defineTool, type Tool } from "../../tool.ts";
import { Refusal } from "../refusal.ts";
import { charactersOf, isSame, partsAround } from "./characters.ts";

const MAX_TEXT = 100_000;
const MAX_SEARCH = 2000;
const MAX_JOINED = 1000;
const MAX_RESULT = 1_000_000;

const Text = z.string().max(MAX_TEXT);
const Search = z.string().max(MAX_SEARCH);
const text = Text.describe("The text.");
const ignore_case = z.boolean().default(false).describe("Whether upper and lower case count as the same.");

/** Measures the result before building it. */
function join(parts: string[], between: string): string {
  const length = parts.reduce((sum, part) => sum + part.length, (parts.length - 1) * between.length);
  if (length > MAX_RESULT)
    throw new Refusal("too_long", `The result would have ${length} characters, and may have ${MAX_RESULT} at most.`);
  return parts.join(between);
}

const conversion = (name: string, description: string, convert: (text: string) => string) =>
  defineTool({
    name,
    description,
    effect: "read",
    input: z.strictObject({ text }),
    output: z.string(),
    run: async ({ text }) => convert(text),
  });

const utilLength = defineTool({
  name: "util_length",
  description: "Count a text's characters as a reader sees them: an emoji or an accented letter is one.",
  effect: "read",
  input: z.strictObject({ text }),
  output: z.int(),
  run: async ({ text }) => charactersOf(text).length,
});

const utilConcat = defineTool({
  name: "util_concat",
  description: "Join a text with one or more others.",
  effect: "read",
  input: z.strictObject({
    text: Text.describe("The first text."),
    other: z
      .union([Text, z.array(Text).max(MAX_JOINED)], "Expected a text, or a list of texts")
      .describe("The text to add after it, or a list of texts."),
    separator: Search.default("").describe("What to put between the texts."),
  }),
  output: z.string(),
  run: async ({ text, other, separator }) => join([text, other].flat(), separator),
});

const utilContains = defineTool({
  name: "util_contains",
  description: "Tell whether a text contains another.",
  effect: "read",
  input: z.strictObject({ text, search: Search.describe("The literal text to look for."), ignore_case }),
  output: z.boolean(),
  run: async ({ text, search, ignore_case }) => search === "" || partsAround(text, search, ignore_case).length > 1,
});

const utilReplace = defineTool({
  name: "util_replace",
  description: "Replace every occurrence of a literal text with another.",
  effect: "read",
  input: z.strictObject({
    text,
    search: Search.min(1).describe("The literal text to replace. It is not a regular expression."),
    replacement: Text.describe("The literal text to put in its place. Empty deletes it."),
    ignore_case,
  }),
  output: z.string(),
  run: async ({ text, search, replacement, ignore_case }) => join(partsAround(text, search, ignore_case), replacement),
});

const utilSubstring = defineTool({
  name: "util_substring",
  description: "Take the characters of a text from start up to, but not including, end.",
  effect: "read",
  input: z.strictObject({
    text,
    start: z.int().default(0).describe("The first character's position, from 0. A negative one counts from the end."),
    end: z.int().optional().describe("The position to stop before. By default, the end of the text."),
  }),
  output: z.string(),
  run: async ({ text, start, end }) => charactersOf(text).slice(start, end).join(""),
});

const utilSplit = defineTool({
  name: "util_split",
  description: "Split a text into a list of parts.",
  effect: "read",
  input: z.strictObject({
    text,
    separator: Search.optional().describe(
      "The literal text between parts. Empty splits into characters. By default, any run of white space.",
    ),
  }),
  output: z.array(z.string()),
  async run({ text, separator }) {
    if (separator === undefined) return text.match(/\S+/g) ?? [];
    return separator === "" ? charactersOf(text) : partsAround(text, separator);
  },
});

const utilStartsWith = defineTool({
  name: "util_starts_with",
  description: "Tell whether a text starts with a prefix.",
  effect: "read",
  input: z.strictObject({ text, prefix: Text.describe("The literal text to look for at the start."), ignore_case }),
  output: z.boolean(),
  async run({ text, prefix, ignore_case }) {
    const sought = charactersOf(prefix);
    return isSame(charactersOf(text).slice(0, sought.length), sought, ignore_case);
  },
});

const utilEndsWith = defineTool({
  name: "util_ends_with",
  description: "Tell whether a text ends with a suffix.",
  effect: "read",
  input: z.strictObject({ text, suffix: Text.describe("The literal text to look for at the end."), ignore_case }),
  output: z.boolean(),
  async run({ text, suffix, ignore_case }) {
    const sought = charactersOf(suffix);
    return suffix === "" || isSame(charactersOf(text).slice(-sought.length), sought, ignore_case);
  },
});

export const stringTools: Tool[] = [
  conversion("util_uppercase", "Put a text in upper case.", (text) => text.toUpperCase()),
  conversion("util_lowercase", "Put a text in lower case.", (text) => text.toLowerCase()),
  utilLength,
  conversion("util_trim", "Remove white space from both ends of a text.", (text) => text.trim()),
  utilConcat,
  utilContains,
  utilReplace,
  utilSubstring,
  utilSplit,
  utilStartsWith,
  utilEndsWith,
];
