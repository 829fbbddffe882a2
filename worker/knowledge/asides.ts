import type { SearchLanguage } from "./language.ts";
import { lexiconOf } from "./lexicon.ts";

/** What a run of words does in its message. A `condition` is a case put to the question, and a `story` anything else. */
export type Role = "question" | "condition" | "reason" | "story";

/** A run of lower-case words that has one role. */
export interface Part {
  text: string;
  role: Role;
}

const MAX_SUBJECT_WORDS = 3;

/** Parts a clause, as it is run together in a chat, into its question and what is said around that. */
export function partsOf(clause: string, isAsked: boolean, language: SearchLanguage): Part[] {
  const { asides } = language;
  const start = isAsked ? questionStart(clause, language) : 0;
  const lead = clause.slice(0, start);
  const [main, reason] = cutAt(clause.slice(start), asides.reason);
  const [unconditional, condition] = cutAt(main, asides.condition);
  const [question, story] = cutAt(unconditional, asides.runOn);
  const parts: Part[] = [
    { text: lead, role: asides.condition.test(lead) ? "condition" : "story" },
    { text: question, role: isAsked ? "question" : "story" },
    { text: story, role: "story" },
    // In "what happens if it rains" and "I wonder if you deliver", what follows "if" is the question.
    { text: condition, role: isAsked && asides.awaitsCase.test(unconditional.trim()) ? "question" : "condition" },
    { text: reason, role: "reason" },
  ];
  return parts.flatMap(({ text, role }) => (text.trim() ? { text: text.trim(), role } : []));
}

/** Words before the opener that could be the question's subject, as in "the deposit can I pay it later", belong to it. */
function questionStart(clause: string, language: SearchLanguage): number {
  const { words, stem, subjects } = lexiconOf(language);
  const [lead, question] = cutAt(clause, language.asides.opener);
  const stems = words(lead).map(stem);
  const isSubject =
    language.asides.subjectFirst.test(lead) ||
    (stems.length <= MAX_SUBJECT_WORDS &&
      !language.asides.condition.test(lead) &&
      stems.some((one) => subjects.has(one)));
  return question && !isSubject ? lead.length : 0;
}

function cutAt(text: string, marker: RegExp): [before: string, from: string] {
  const at = text.search(marker);
  return at < 0 ? [text, ""] : [text.slice(0, at), text.slice(at)];
}
