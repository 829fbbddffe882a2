import {
  answer,
  attempt,
  type Imported,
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
import { say } from "../wording.ts";
import { GOES_ON, readArguments } from "./arguments.ts";
import { bearsOnTools, mentionsIn, outsideQuotes, prefixedIn } from "./mentions.ts";
import type { Earlier } from "./values.ts";
import { badArgument, howToCall, listTools, noAnswer, STOPS_HERE } from "./words.ts";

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
  const stop = ({ text, echoes }: Quoting) => miss([...lines, text].join("\n"), { echoes, quotes });
  /** A model may read what code could not, as long as nothing has run. */
  const unread = (usage: Quoting) =>
    lines.length > 0 ? stop(usage) : (missingTool(request) ?? improvise(usage.text, { echoes: usage.echoes }));
  if (mentions.length === 0) {
    const tool = prefixedIn(text, imported)[0]?.tool;
    return tool ? unread(howToCall(tool, language)) : missingTool(request);
  }

  let [earlier, focus] = [lastResult(request), {}];
  for (const mention of mentions) {
    const { tool } = mention;
    const args = readArguments(mention, earlier);
    const [issue] = tool.input.safeParse(args).error?.issues ?? [];
    if (!args || issue?.path.length === 0) return unread(howToCall(tool, language));
    if (issue) return stop(badArgument(issue, language));
    if (tool.effect === "write") {
      const lead = [...lines, ...(mention === mentions.at(-1) ? [] : [say(language, STOPS_HERE)])].join("\n");
      return propose(tool, args, { lead, quotes });
    }
    const result = yield* attempt(tool, args);
    if (!result.ok) return stop(result.quoting ?? noAnswer(tool.name, language));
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
  const mayBear = imported.tools.length > 0 && (GOES_ON.test(outsideQuotes(text)) || bearsOnTools(text, imported));
  return givesUp && mayBear ? improvise(move.text) : move;
}
