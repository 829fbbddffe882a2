import {
  answer,
  attempt,
  type Imported,
  type ImportedTool,
  improvise,
  type Move,
  miss,
  type Passage,
  type Plan,
  propose,
  type Quoting,
  type Request,
} from "porch";
import { NO_SEARCH } from "../look-up.ts";
import { say, type Words } from "../wording.ts";
import { readArguments, usageOf } from "./arguments.ts";
import { bearsOnTools, mentionsIn, prefixedIn } from "./mentions.ts";
import type { Earlier } from "./values.ts";

const MAX_LISTED = 20;

const STOPS_HERE: Words = {
  en: "The next tool needs your yes, so I'll stop after it. Ask me for the rest afterwards.",
  es: "La siguiente herramienta necesita tu sí, así que me detengo ahí. Después me pides el resto.",
};

/** Names that a server chose are given only between “ and ”. */
const quoting = (language: string, words: (...quoted: string[]) => Words, ...echoes: string[]): Quoting => ({
  text: say(language, words(...echoes.map((echo) => `“${echo}”`))),
  echoes,
});

const howToCall = (tool: ImportedTool, language: string) =>
  quoting(
    language,
    (usage) => ({
      en: `I need that tool's arguments, written like this: ${usage}`,
      es: `Necesito los argumentos de esa herramienta, escritos así: ${usage}`,
    }),
    usageOf(tool),
  );

const noAnswer = (name: string, language: string) =>
  quoting(
    language,
    (name) => ({
      en: `I can't reach ${name} right now. Please try again shortly.`,
      es: `Ahora no puedo comunicarme con ${name}. Inténtalo de nuevo en un momento.`,
    }),
    name,
  );

/** The imported tools by name, for "what can you do?". Null if there are none. */
export function listTools(tools: ImportedTool[], language: string): Quoting | null {
  const names = tools.slice(0, MAX_LISTED).map(({ name }) => name);
  const words = (list: string) => ({
    en: `I can run these tools if you name one: ${list}`,
    es: `Puedo ejecutar estas herramientas si me nombras una: ${list}`,
  });
  return names.length > 0
    ? quoting(language, words, names.join(", ") + (tools.length > MAX_LISTED ? ", …" : ""))
    : null;
}

/** Whether a message names an imported tool, or what would be one. */
export const namesImportedTool = (text: string, imported: Imported) =>
  imported.servers.length > 0 && (prefixedIn(text, imported).length > 0 || mentionsIn(text, imported).length > 0);

/** The reply to a name that is no tool's now, if the message has one. */
function missingTool({ text, imported, language }: Request): Move | null {
  const named = prefixedIn(text, imported).find(({ tool }) => !tool);
  if (!named) return null;
  if (imported.away.includes(named.server)) {
    const { text, echoes } = noAnswer(named.server, language);
    return miss(text, { echoes });
  }
  const others = listTools(
    imported.tools.filter(({ server }) => server === named.server),
    language,
  );
  const lack = say(language, {
    en: "I have no tool of that name.",
    es: "No tengo ninguna herramienta con ese nombre.",
  });
  return miss([lack, others?.text].filter(Boolean).join(" "), { echoes: others?.echoes ?? [] });
}

/** The result that the last reply gave, if it gave one. */
function lastResult({ focus, window }: Request): Earlier | null {
  const [tool, text] = focus.imported ?? [];
  return tool && text && window.at(-1)?.reply.includes(`“${tool}”`) ? { text, data: null } : null;
}

/**
 * Runs the imported tools that a message names, in order, each with the last one's result at hand. A write ends the
 * plan with its question. Null if the message names none.
 */
export function* runNamedTools(request: Request): Plan<Move | null> {
  const { imported, language, message } = request;
  // Routing evens out a message's spaces, and a value must keep its own.
  const text = message.trim().replace(/[^\S\n]+/g, " ") === request.text ? message.trim() : request.text;
  const mentions = mentionsIn(text, imported);
  const [lines, quotes]: [string[], Passage[]] = [[], []];
  const stop = ({ text, echoes }: Quoting) =>
    lines.length > 0 ? miss([...lines, text].join("\n"), { echoes, quotes }) : improvise(text, { echoes });
  if (mentions.length === 0) {
    const tool = prefixedIn(text, imported)[0]?.tool;
    return missingTool(request) ?? (tool ? stop(howToCall(tool, language)) : null);
  }

  let [earlier, focus] = [lastResult(request), {}];
  for (const mention of mentions) {
    const { tool } = mention;
    const args = readArguments(mention, earlier);
    if (!args || !tool.input.safeParse(args).success)
      return (lines.length === 0 && missingTool(request)) || stop(howToCall(tool, language));
    if (tool.effect === "write") {
      const lead = [...lines, ...(mention === mentions.at(-1) ? [] : [say(language, STOPS_HERE)])].join("\n");
      return propose(tool, args, { lead, quotes });
    }
    const result = yield* attempt(tool, args);
    if (!result.ok) {
      const { text, echoes } = result.quoting ?? noAnswer(tool.name, language);
      return miss([...lines, text].join("\n"), { echoes, quotes });
    }
    earlier = result.output;
    focus = tool.focus(result.output);
    lines.push(tool.report(result.output, language));
    quotes.push(...(tool.passages?.(result.output) ?? []));
  }
  return answer(lines.join("\n"), { quotes, focus });
}

/** Gives a model the request that the assistant was about to give up on, if an imported tool may bear on it. */
export function orImportedTools({ text, imported, language }: Request, move: Move): Move {
  const givesUp = move.kind === "miss" || move.text === say(language, NO_SEARCH);
  return givesUp && bearsOnTools(text, imported) ? improvise(move.text) : move;
}
