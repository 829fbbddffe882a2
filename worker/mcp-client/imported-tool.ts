import { z } from "zod";
import type { McpServer } from "../../shared/mcp-file.ts";
import { leavesOf } from "../agent/rewoo/references.ts";
import type { Fact } from "../guards/facts.ts";
import { digest } from "../ids.ts";
import type { Locale, Phrase } from "../locales/locale.ts";
import type { JsonSchema } from "../models/jobs/json.ts";
import { QuotedRefusal } from "../tools/quoted-refusal.ts";
import type { ReadTool, Ruling, ToolContext, WriteTool } from "../tools/tool.ts";
import { type Arguments, argumentsSchema, showArguments } from "./arguments.ts";
import type { Directory } from "./directory.ts";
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

/** Lets a reply repeat these between “ and ”, and proves nothing. */
const quoting = (...quotations: string[]): Fact => ({ kind: "quotation", id: digest(quotations), quotations });

/** The values of a result that the owner vouches for, labelled by their keys. */
function vouchedFor(tool: string, { asked, text, data }: ImportedResult): Fact {
  const fact = { kind: "tool_result", id: `${tool} ${asked}`, names: [text] };
  const [quantities, details, links]: [Map<string, number>, Map<string, string>, Map<string, string>] = [
    new Map(),
    new Map(),
    new Map(),
  ];
  for (const { at, leaf } of leavesOf(data)) {
    const label = at.join(" ").replaceAll("_", " ");
    if (typeof leaf === "number") quantities.set(label, leaf);
    else if (typeof leaf === "string") (/^https?:\/\/\S+$/.test(leaf) ? links : details).set(label, leaf);
  }
  const { fromEntries } = Object;
  return { ...fact, quantities: fromEntries(quantities), details: fromEntries(details), links: fromEntries(links) };
}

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
      imported: failed || text !== clip(text, MAX_QUOTED_CHARACTERS) ? [] : [name, text],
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
      const [confirm, preview] = [
        say("toolQuestion", language, { args: shown }),
        say("toolPreview", language, { args: shown }),
      ];
      return { confirm, preview, facts: [quoting(name, shown)] };
    },
    run: call,
    receipt: tell,
  };
}
