import * as packs from "porch";
import { type Calculation, defineTool, equationOf, type Page, type SearchResult } from "porch";
import { explain } from "../refusals.ts";
import { attributed, say, sentences } from "../wording.ts";

export const showCalculation = (calculation: Calculation, language: string) =>
  sentences(equationOf(calculation), !calculation.exact && say(language, { en: "(rounded)", es: "(redondeado)" }));

export function showResults({ results }: { results: SearchResult[] }, language: string): string {
  if (results.length === 0)
    return say(language, {
      en: "The web search found nothing that I can quote.",
      es: "La búsqueda en la web no encontró nada que pueda citar.",
    });
  const lines = results.map(({ title, snippet, url }) =>
    sentences("•", title && snippet && `${title}:`, `“${snippet || title}”`, `(${url})`),
  );
  return [say(language, { en: "From a web search:", es: "Según una búsqueda en la web:" }), ...lines].join("\n");
}

export function showPage({ url, title, excerpts, relevant }: Page, language: string): string {
  if (excerpts.length === 0)
    return say(language, {
      en: "That page has no text that I can quote. It may need JavaScript or a login.",
      es: "Esa página no tiene texto que pueda citar. Quizá necesita JavaScript o iniciar sesión.",
    });
  const name = title && `“${title}”`;
  const lead = say(language, {
    en: sentences("The page", name, relevant ? "says:" : "begins:"),
    es: sentences("La página", name, relevant ? "dice:" : "empieza así:"),
  });
  return `${lead}\n${attributed(excerpts.map((text) => ({ source: url, text })))}`;
}

export const NOT_IN_DOCUMENTS = {
  en: "I couldn't find that in the uploaded documents.",
  es: "No encontré eso en los documentos cargados.",
};

// The core's tools, with the assistant's words for their results and refusals.
export const mathSolver = defineTool({ ...packs.mathSolver, report: showCalculation, explain });
export const webSearch = defineTool({ ...packs.webSearch, report: showResults });
export const loadWebPage = defineTool({ ...packs.loadWebPage, report: showPage, explain });
export const llmInference = defineTool({ ...packs.llmInference, explain });
export const knowledgeSearch = defineTool({
  ...packs.knowledgeSearch,
  report: (passages, language) => attributed(passages) || say(language, NOT_IN_DOCUMENTS),
});
