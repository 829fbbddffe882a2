import type { ImportedTool, Quoting } from "porch";
import { say, type Words } from "../wording.ts";
import { usageOf } from "./arguments.ts";

const MAX_LISTED = 20;
const MAX_PROBLEM_CHARACTERS = 200;

export const STOPS_HERE: Words = {
  en: "The next tool needs your yes, so I'll stop after it. Ask me for the rest afterwards.",
  es: "La siguiente herramienta necesita tu sí, así que me detengo ahí. Después me pides el resto.",
};

/** Names that a server chose are given only between “ and ”. */
const quoting = (language: string, words: (...quoted: string[]) => Words, ...echoes: string[]): Quoting => ({
  text: say(language, words(...echoes.map((echo) => `“${echo}”`))),
  echoes,
});

export const howToCall = (tool: ImportedTool, language: string) =>
  quoting(
    language,
    (usage) => ({
      en: `I need that tool's arguments, written like this: ${usage}`,
      es: `Necesito los argumentos de esa herramienta, escritos así: ${usage}`,
    }),
    usageOf(tool),
  );

export const noAnswer = (name: string, language: string) =>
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

/** What the tool's schema has against an argument, in the validator's words. */
export const badArgument = ({ path, message }: { path: PropertyKey[]; message: string }, language: string) =>
  quoting(
    language,
    (problem) => ({
      en: `That tool doesn't take those arguments: ${problem}`,
      es: `Esa herramienta no acepta esos argumentos: ${problem}`,
    }),
    `${path.join(".")}: ${message}`.replace(/[“”]/g, '"').slice(0, MAX_PROBLEM_CHARACTERS).toWellFormed(),
  );
