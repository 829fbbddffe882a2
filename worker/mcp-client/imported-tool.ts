import { z } from "zod";
import type { McpServer } from "../../shared/mcp-file.ts";
import type { Locale, Phrase } from "../locales/locale.ts";
import type { JsonSchema } from "../models/jobs/json.ts";
import { QuotedRefusal } from "../tools/quoted-refusal.ts";
import type { ReadTool, Ruling, ToolContext, WriteTool } from "../tools/tool.ts";
import { type Arguments, argumentsSchema, showArguments } from "./arguments.ts";
import type { Directory } from "./directory.ts";
import { quoting, vouchedFor } from "./facts.ts";
import type { ListedTool } from "./listing.ts";
import { type ImportedResult, readResult } from "./result.ts";
import { clip } from "./screening.ts";

const MAX_QUOTED_CHARACTERS = 1500;
const MAX_ASKED_CHARACTERS = 300;
/** A write's arguments are shown whole, and a person must be able to read them. */
const MAX_CONFIRMED_CHARACTERS = 3000;

interface Origin {
  server: string;
  /** Its arguments' names, types and choices. */
  parameters: JsonSchema;
  /** Keeps the tool's name and its result's text as `imported`, for a later "that". */
  focus(result: ImportedResult): Record<string, string[]>;
}

export type ImportedTool = Origin &
  (
    | (ReadTool<Arguments, ImportedResult> & {
        effect: "read";
        report(result: ImportedResult, language: string): string;
      })
    | (WriteTool<Arguments, ImportedResult> & { effect: "write" })
  );

export const resultSchema = (data: JsonSchema = {}): z.ZodType<ImportedResult> =>
  z.object({ text: z.string(), data: z.unknown().meta({ ...data }), asked: z.string(), failed: z.boolean() });

const quoted = ({ text }: ImportedResult) => clip(text, MAX_QUOTED_CHARACTERS);

interface Parts {
  server: McpServer;
  isUp: boolean;
  directory: Directory;
  locale: Locale;
  locales: readonly Locale[];
}

/** Makes a listed tool one like any other, for the executor to call. */
export function importedTool(listed: ListedTool, { server, isUp, directory, locale, locales }: Parts): ImportedTool {
  const { name } = listed;
  const parameters: JsonSchema = JSON.parse(listed.inputOutline);

  function say(phrase: Phrase, language: string, values: { args?: string; words?: string } = {}): string {
    const { phrases } = locales.find((locale) => locale.language === language) ?? locale;
    const known = new Map(Object.entries({ tool: name, ...values }));
    return phrases[phrase].replace(/\{(\w+)\}/g, (_, key: string) => `“${known.get(key)}”`);
  }

  function tell(result: ImportedResult, language: string): string {
    const outcome = result.failed ? "toolFailed" : result.text ? "toolAnswered" : "toolSilent";
    return say(outcome, language, { args: result.asked, words: quoted(result) });
  }

  async function call(args: Arguments, { signal }: ToolContext): Promise<ImportedResult> {
    const tool = { name: listed.original, inputSchema: JSON.parse(listed.inputSchema) };
    const result = await directory.call(server, tool, args, signal);
    return readResult(result, clip(showArguments(args), MAX_ASKED_CHARACTERS), locales);
  }

  const common = {
    name,
    description: listed.description,
    server: server.name,
    parameters,
    input: argumentsSchema(listed.inputSchema, parameters),
    output: resultSchema(JSON.parse(listed.outputOutline)),
    timeoutMs: 1000 * server.timeoutSeconds,
    available: () => isUp,
    focus: ({ text, failed }: ImportedResult) => ({
      imported: failed || text.length > MAX_QUOTED_CHARACTERS ? [] : [name, text],
    }),
    facts: (result: ImportedResult) => [
      quoting(name, result.asked, quoted(result)),
      ...(listed.isAuthoritative && !result.failed ? [vouchedFor(name, result)] : []),
    ],
  };

  if (listed.effect === "read") {
    return {
      ...common,
      effect: "read",
      async run(args, context) {
        const result = await call(args, context);
        if (!result.failed) return result;
        throw new QuotedRefusal({ text: tell(result, context.language), echoes: [name, result.asked, quoted(result)] });
      },
      passages: (result) => (result.text ? [{ source: name, text: quoted(result) }] : []),
      report: tell,
      asText: ({ text }) => text,
    };
  }

  return {
    ...common,
    effect: "write",
    // Finding a dead server here, before the ledger says `started`, keeps the outcome known.
    async guard(args, { language }): Promise<Ruling> {
      const shown = showArguments(args);
      if (shown.length > MAX_CONFIRMED_CHARACTERS)
        return { refuse: say("toolTooLong", language), facts: [quoting(name)] };
      const { state, tools } = await directory.check(server);
      if (state !== "up" || !tools.some(({ original }) => original === listed.original))
        return { refuse: say("toolAway", language), facts: [quoting(name)] };
      const worded = (phrase: Phrase) => say(phrase, language, { args: shown });
      return { confirm: worded("toolQuestion"), preview: worded("toolPreview"), facts: [quoting(name, shown)] };
    },
    run: call,
    receipt: tell,
  };
}
