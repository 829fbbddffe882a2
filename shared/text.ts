/** At most `most` UTF-16 units of the text, with an ellipsis if there was more. */
export const clip = (text: string, most: number) =>
  text.length > most ? `${text.slice(0, most).toWellFormed()}…` : text;

/** What was thrown, in words. */
export const causeOf = (error: unknown) => (error instanceof Error ? error.message : String(error));
