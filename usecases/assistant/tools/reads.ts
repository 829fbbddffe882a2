import * as packs from "porch";
import { defineTool } from "porch";
import { attributed, say, sentences } from "../wording.ts";

export const mathSolver = defineTool({
  ...packs.mathSolver,
  report: (calculation, language) =>
    sentences(
      packs.equationOf(calculation),
      !calculation.exact && say(language, { en: "(rounded)", es: "(redondeado)" }),
    ),
});

export const webSearch = defineTool({
  ...packs.webSearch,
  report({ results }, language) {
    if (results.length === 0)
      return say(language, { en: "The web search found nothing.", es: "La búsqueda en la web no encontró nada." });
    const lines = results.map(({ title, snippet, url }) =>
      sentences("•", title && snippet && `${title}:`, `“${snippet || title}”`, `(${url})`),
    );
    return [say(language, { en: "From a web search:", es: "Según una búsqueda en la web:" }), ...lines].join("\n");
  },
});

export const loadWebPage = defineTool({
  ...packs.loadWebPage,
  report({ url, title, excerpts, relevant }, language) {
    if (excerpts.length === 0)
      return say(language, {
        en: "That page has no text that I can quote. It may need JavaScript or a login.",
        es: "Esa página no tiene texto que pueda citar. Quizá necesita JavaScript o iniciar sesión.",
      });
    const name = title && `“${title}”`;
    const lead = relevant
      ? { en: sentences("The page", name, "says:"), es: sentences("La página", name, "dice:") }
      : { en: sentences("The page", name, "begins:"), es: sentences("La página", name, "empieza así:") };
    return `${say(language, lead)}\n${attributed(excerpts.map((text) => ({ source: url, text })))}`;
  },
});

export const knowledgeSearch = defineTool({
  ...packs.knowledgeSearch,
  report: (passages, language) =>
    attributed(passages) ||
    say(language, {
      en: "I couldn't find that in the uploaded documents.",
      es: "No encontré eso en los documentos cargados.",
    }),
});

export const llmInference = packs.llmInference;
