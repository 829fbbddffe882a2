export interface ClauseLanguage {
  /** A greeting or thanks at either end of a message. Global. */
  courtesy: RegExp;
  /** What separates one request from the next. */
  boundary: RegExp;
  /** A yes or a no that stands as a clause of its own, with its punctuation. Global. */
  verdict: RegExp;
}

const MAX_CLAUSES = 8;

const hasContent = (text: string) => /[\p{L}\p{N}]/u.test(text);

/** The message without the courtesies around it, unless they are all that it says. */
export function withoutCourtesy(message: string, { courtesy }: ClauseLanguage): string {
  const text = message.trim().replace(/[^\S\n]+/g, " ");
  const rest = text.replace(courtesy, "").trim();
  return hasContent(rest) ? rest : text;
}

/** The parts that may each be a request, or none if there is only one. Of a long message, the first and last few. */
export function clausesOf(text: string, { boundary }: ClauseLanguage): string[] {
  const clauses = text
    .split(boundary)
    .map((clause) => clause.trim())
    .filter(hasContent);
  if (clauses.length > MAX_CLAUSES) clauses.splice(MAX_CLAUSES / 2, clauses.length - MAX_CLAUSES);
  return clauses.length > 1 ? clauses : [];
}
