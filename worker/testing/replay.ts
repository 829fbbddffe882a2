import written from "./replayed-answers.json";

/** A prompt without the line that gives the date. */
const keyOf = (user) => user.replace(/^It is .*\n/, "");

/** The answer that a model wrote to this prompt. One with none is printed whole, to have it answered. */
export function replayed({ schemaName = "text", system, user, schema }) {
  const found = written.prompts.find((known) => known.kind === schemaName && known.user === keyOf(user));
  if (found) return found.answer;
  console.log(`UNANSWERED ${JSON.stringify({ kind: schemaName, key: keyOf(user), system, user, schema })}`);
  return { text: "", cut: true };
}
