import { answer, ask, attempt, call, type Move, miss, type Plan, type Request } from "porch";
import { quotedFocus } from "./arithmetic/quoted.ts";
import { solve, solveAsWritten } from "./arithmetic/solve.ts";
import { isAboutOwnAffairs, namesDocuments, namesOperation, pointsBack, SEARCH_FOR } from "./cues.ts";
import { knowledgeSearch, NOT_IN_DOCUMENTS, showResults, webSearch } from "./tools/reads.ts";
import { attributed, fold, say, type Words } from "./wording.ts";

/** A longer question stands on its own, whatever pronouns it has. */
const MAX_FOLLOW_UP_WORDS = 7;

const ASKS_TO_KNOW =
  /^¿?(?:(?:can|could) you |please |me puedes |puedes )?(?:tell me(?: about)?|find out(?: about)?|do you know|i wonder|i (?:want|need|'d like) to know|(?:quiero|necesito) saber|dime|decir|sabes) /i;
const ASKS_THE_SAME_OF = /^¿?(?:and|what about|how about|y) /i;

export const NO_SEARCH: Words = {
  en: "I can't look that up: web search isn't set up here, and I'd rather not guess. If you send me a link, I can read it.",
  es: "No puedo buscarlo: la búsqueda web no está configurada aquí, y prefiero no adivinar. Si me mandas un enlace, puedo leerlo.",
};
const SEARCH_DOWN: Words = {
  en: "I couldn't search the web: the search service isn't answering. Please try again.",
  es: "No pude buscar en la web: el servicio de búsqueda no responde. Intenta de nuevo.",
};
const FOR_WHAT: Words = { en: "What should I search for?", es: "¿Qué quieres que busque?" };

/** The request without the words that ask for a search. */
export const subjectOf = (text: string) =>
  text
    .slice(SEARCH_FOR.exec(fold(text))?.[0].length ?? 0)
    .replace(ASKS_TO_KNOW, "")
    .replace(/,? (?:please|for me|online|on the web|por favor|en internet)[.!?]?$/i, "")
    .trim();

/** "When was he born?" is searched for together with the query just before it. */
function queryOf({ text, focus, window }: Request): string {
  const subject = subjectOf(text);
  const [before] = focus.query ?? [];
  const wasJustSearched = focus.links?.some((link) => window.at(-1)?.reply.includes(link));
  const isFollowUp =
    (pointsBack(subject) || ASKS_THE_SAME_OF.test(subject)) && subject.split(" ").length <= MAX_FOLLOW_UP_WORDS;
  return before && wasJustSearched && isFollowUp ? `${before} ${subject}` : subject;
}

export function* searchTheWeb(request: Request): Plan {
  const { language, offers } = request;
  if (!offers(webSearch)) return answer(say(language, NO_SEARCH));
  const query = queryOf(request);
  if (!/[\p{L}\p{N}]/u.test(query) || /^(?:something|algo)\W*$/i.test(query)) return ask(say(language, FOR_WHAT));
  const found = yield* attempt(webSearch, { query });
  if (!found.ok) return miss(say(language, SEARCH_DOWN));
  const { results } = found.output;
  const quotes = results.map(({ url, title, snippet }) => ({ source: url, text: snippet || title }));
  return answer(showResults(found.output, language), {
    quotes,
    focus: {
      ...quotedFocus(quotes, query),
      query: [query.slice(0, 200)],
      links: results.map(({ url }) => url),
      page: [],
    },
  });
}

export function* quoteDocuments(query: string): Plan<Move | null> {
  const passages = query ? yield* call(knowledgeSearch, { query }) : [];
  return passages.length > 0
    ? answer(attributed(passages), { quotes: passages, focus: quotedFocus(passages, query) })
    : null;
}

/** Answers a question of any kind. The owner may have uploaded a document on anything, so those come before the web. */
export function* lookUp(request: Request): Plan {
  if (namesOperation(request.text)) return yield* solve(request);
  const { text, language } = request;
  const known = (yield* solveAsWritten(request)) ?? (yield* quoteDocuments(text));
  if (known) return known;
  return isAboutOwnAffairs(text) || namesDocuments(text)
    ? miss(say(language, NOT_IN_DOCUMENTS))
    : yield* searchTheWeb(request);
}
