import { answer, detectLanguage, english, type Move, type Passage, quote, type Request, spanish } from "porch";
import { wordingFor } from "./wording/index.ts";

/** Whether a text is in the helpdesk's other language than the customer's. */
export const isForeign = (text: string, { language }: Request) =>
  detectLanguage(text, [english, spanish], language) !== language;

/** Quotes the passages. They are never translated, so if they are in the other language the reply says so first. */
export function quoteFor(request: Request, passages: Passage[]): Move {
  const quoted = quote(passages);
  if (!isForeign(quoted.text, request)) return quoted;
  return answer(`${wordingFor(request).talk.foreignQuote}\n${quoted.text}`, { quotes: passages });
}
