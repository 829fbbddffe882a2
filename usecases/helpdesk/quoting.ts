import { answer, detectLanguage, english, type Move, type Passage, quote, type Request, spanish } from "porch";
import { wordingFor } from "./wording/index.ts";

/** Quotes the passages. They are never translated, so if they are in the other language the reply says so first. */
export function quoteFor(request: Request, passages: Passage[]): Move {
  const quoted = quote(passages);
  const { language } = request;
  if (detectLanguage(quoted.text, [english, spanish], language) === language) return quoted;
  return answer(`${wordingFor(request).talk.foreignQuote}\n${quoted.text}`, { quotes: passages });
}
