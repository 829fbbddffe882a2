import { defineIntent, miss, type Plan } from "porch";
import { numbersIn } from "../arithmetic/read.ts";
import { solve } from "../arithmetic/solve.ts";
import { asksForSearch, namesDocuments, namesOperation, SURE_OF_INTENT } from "../cues.ts";
import { calculationExamples } from "../examples/calculation.ts";
import { documentQuestionExamples, webQuestionExamples } from "../examples/research.ts";
import { orImportedTools } from "../imported/plan.ts";
import { lookUp, quoteDocuments, searchTheWeb, subjectOf } from "../look-up.ts";
import { openResearch, research as specialist } from "../specialists.ts";
import { NOT_IN_DOCUMENTS } from "../tools/reads.ts";
import { say } from "../wording.ts";

/** Says where to look, and not what for. */
const IN_DOCUMENTS =
  /\b(?:(?:according to|in|from|what (?:do|does)|seg[uú]n|en|qu[eé] dicen?) )?(?:my|our|the|mis?|nuestros?|los|el) (?:uploaded )?(?:documents?|docs?|files?|notes|handbook|knowledge base|documentos?|archivos?|notas|manual)(?: (?:that )?i uploaded| que sub[ií])?(?: says?)?(?: (?:about|for|on|sobre|de))?(?![\p{L}])/iu;
const NAMES_MATHS = /math|calcul|\bsum\b|operaci/i;

export const calculation = defineIntent({
  name: "calculation",
  description: "Asks for arithmetic on numbers that the message gives, or on the last result.",
  specialist: openResearch,
  risk: "low",
  examples: calculationExamples,
  *plan(request): Plan {
    const { text, language, confidence } = request;
    const hasSum = numbersIn(text, language).length > 1 || namesOperation(text) || NAMES_MATHS.test(text);
    return yield* hasSum || confidence === 1 ? solve(request) : lookUp(request);
  },
});

export const webQuestion = defineIntent({
  name: "web_question",
  description: "Asks for a web search, or a question of general knowledge or current events.",
  specialist: openResearch,
  risk: "low",
  examples: webQuestionExamples,
  *plan(request): Plan {
    if (request.adds || asksForSearch(request.text)) return yield* searchTheWeb(request);
    return orImportedTools(request, yield* lookUp(request));
  },
});

export const documentQuestion = defineIntent({
  name: "document_question",
  description: "Asks about the uploaded documents, or about the user's own organization.",
  specialist,
  risk: "low",
  examples: documentQuestionExamples,
  *plan(request): Plan {
    const { text, language, confidence } = request;

    if (confidence < SURE_OF_INTENT && !namesDocuments(text)) return yield* lookUp(request);
    const query = subjectOf(text).replace(IN_DOCUMENTS, " ").trim();
    return (yield* quoteDocuments(query)) ?? miss(say(language, NOT_IN_DOCUMENTS));
  },
});
