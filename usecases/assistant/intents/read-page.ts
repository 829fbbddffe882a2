import { answer, ask, attempt, defineIntent, type Passage, type Plan, type Request } from "porch";
import { quotedFocus } from "../arithmetic/quoted.ts";
import { namesAResult, namesThePage, pointsBack } from "../cues.ts";
import { readPageExamples } from "../examples/research.ts";
import { linksIn, withoutLinks } from "../links.ts";
import { lookUp } from "../look-up.ts";
import { explain } from "../refusals.ts";
import { research } from "../specialists.ts";
import { loadWebPage, showPage } from "../tools/reads.ts";
import { fold, say, sentences, type Words } from "../wording.ts";

const MAX_LINKS = 3;
const PLACES = [/\b(?:first|1st|top|primer[oa]?)\b/, /\b(?:second|2nd|segund[oa])\b/, /\b(?:third|3rd|tercer[oa]?)\b/];
const A_RESULT = /\b(?:link|result|one|page|enlace|resultado|pagina)\b/;

/** Words that ask for a page to be read, and say nothing of what to look for in it. */
const ASKING = new Set(
  `read open load fetch get visit check look see view go summarize summarise summary sum up tldr tl dr gist overview main
  points key page webpage web site website article post link links url result content contents text say says said mention
  mentions tell show give me us please can could would you i want need like to the a an this that these it its is are s of
  on at in from for about and what whats does do according out here there take quick short brief briefly else more one first
  second third top have with hey hi thanks pages both lee leer leeme abre abrir revisa revisar mira checa visita resume
  resumeme resumir resumen dame hazme haz dime pagina sitio articulo enlace liga resultado contenido dice trata menciona que
  de del el la lo los un una este esta esto ese esa en y por favor puedes sobre segun hay mas primer primero segundo tercer`.split(
    /\s+/,
  ),
);

const WHICH_LINK: Words = { en: "Which page? Send me its link.", es: "¿Qué página? Mándame su enlace." };
const UNREACHABLE: Words = {
  en: "I couldn't read that page: the site didn't answer, or took too long.",
  es: "No pude leer esa página: el sitio no respondió o tardó demasiado.",
};
const NOTHING_ON_THAT: Words = {
  en: "I found nothing there on what you asked.",
  es: "No encontré ahí nada sobre lo que preguntas.",
};
const ONLY_PART: Words = {
  en: "The page is long, so I read only its first part.",
  es: "La página es larga, así que leí solo la primera parte.",
};
const TOO_MANY: Words = {
  en: "I left the other links unread. Send them separately.",
  es: "Dejé sin leer los demás enlaces. Mándalos por separado.",
};

/** The message's links, or else the search result or the page that it points at. */
function linksMeant({ text, focus }: Request): string[] {
  const { links = [], page = [] } = focus;
  const written = linksIn(text);
  if (written.length > 0) return written;
  const place = A_RESULT.test(fold(text)) ? PLACES.findIndex((words) => words.test(fold(text))) : -1;
  return place >= 0 && links.length > 0 ? links.slice(place, place + 1) : page.length > 0 ? page : links.slice(0, 1);
}

/** What to look for, which is nothing for a summary. */
function questionIn(text: string): string {
  const words = withoutLinks(text).match(/[\p{L}\p{N}]+/gu) ?? [];
  const first = words.findIndex((word) => !ASKING.has(fold(word)));
  return first < 0
    ? ""
    : words
        .slice(first)
        .filter((word) => !/^(?:page|site|article|link|say|says)$/i.test(word))
        .join(" ");
}

export const readPage = defineIntent({
  name: "read_page",
  description: "Wants a link read or summarized, or asks about a page that was just read.",
  specialist: research,
  risk: "low",
  examples: readPageExamples,
  *plan(request): Plan {
    const { text, language, confidence } = request;
    const question = questionIn(text);
    const standsAlone =
      question && linksIn(text).length === 0 && !namesThePage(text) && !namesAResult(text) && !pointsBack(text);
    if (standsAlone && confidence < 1) return yield* lookUp(request);
    const links = linksMeant(request);
    if (links.length === 0) return ask(say(language, WHICH_LINK));

    const lines: string[] = [];
    const quotes: Passage[] = [];
    let isAnswered = true;
    for (const url of links.slice(0, MAX_LINKS)) {
      const read = yield* attempt(loadWebPage, { url, question });
      if (!read.ok) {
        lines.push(explain(read.reason, language, UNREACHABLE));
        continue;
      }
      const page = read.output;
      // A question that only came after the page may have nothing to do with it.
      if (standsAlone && !page.relevant) return yield* lookUp(request);
      const isUnanswered = question && !page.relevant && page.excerpts.length > 0;
      if (isUnanswered) isAnswered = false;
      const caveats = isUnanswered ? [NOTHING_ON_THAT, ...(page.truncated ? [ONLY_PART] : [])] : [];
      lines.push(sentences(...caveats.map((words) => say(language, words)), showPage(page, language)));
      quotes.push(...page.excerpts.map((text) => ({ source: page.url, text })));
    }
    if (links.length > MAX_LINKS) lines.push(say(language, TOO_MANY));
    return answer(lines.join("\n"), {
      quotes,
      focus: {
        ...quotedFocus(isAnswered ? quotes : [], withoutLinks(text)),
        page: quotes.slice(-1).map(({ source }) => source),
      },
    });
  },
});
