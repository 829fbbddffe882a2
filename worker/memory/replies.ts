import { answer, type Move } from "../agent/moves.ts";
import type { LoadedUsecase } from "../agent/registry.ts";
import type { FactKind, MemoryPhrase } from "./language.ts";
import type { Told } from "./reading.ts";
import type { Remembered } from "./store.ts";

/** A customer could take the noting of these for a change to an order or an account. */
const ON_RECORD: FactKind[] = ["address", "email", "phone", "delivery"];

/** Whether the gate would let the shop say this with no evidence, and so finds no price, status or the like in it. */
export const claimsNothing = (text: string, { gate }: LoadedUsecase) =>
  gate.check({ text, author: "template", facts: [], passages: [] }).approved;

/** As `claimsNothing`, for a customer's words, in which a bare number is a size, a date or a count of their own. */
export function isInnocent(words: string, { gate }: LoadedUsecase): boolean {
  const text = words.replace(/(?<![\p{Sc}\d.,])#?\d+(?![\d.,]*\s?[\p{Sc}%])/gu, "x");
  const { rules_fired } = gate.check({ text, author: "template", facts: [], passages: [] });
  return rules_fired.every((rule) => rule === "wrong_number");
}

export const say = (phrase: MemoryPhrase, { locale }: LoadedUsecase) =>
  answer(locale.memory.phrases[phrase], { aside: true });

/** Acknowledges facts without repeating them, so that a planted claim is not said back. */
export function acknowledge(facts: Told[], isAnonymous: boolean, usecase: LoadedUsecase): Move {
  const { phrases } = usecase.locale.memory;
  const name = facts.findLast(({ kind }) => kind === "name")?.value;
  const byName = name && phrases.thanksByName.replace("{name}", () => name);
  const sentences = [
    byName && claimsNothing(byName, usecase) ? byName : phrases.thanks,
    isAnonymous ? phrases.anonymous : phrases.noted,
    facts.some(({ kind, text }) => ON_RECORD.includes(kind) || (kind === "note" && !isInnocent(text, usecase))) &&
      phrases.onlyANote,
    facts.some(({ kind }) => kind === "allergy") && phrases.notChecked,
  ];
  return answer(sentences.filter(Boolean).join(" "), { aside: true });
}

/** Repeats memories, which are newest first, as the customer's own words and in the order that they were said. */
export function recite(lead: MemoryPhrase, memories: Remembered[], usecase: LoadedUsecase): Move {
  const { phrases } = usecase.locale.memory;
  // With no quotation mark or line break of their own, the words cannot seem to end and the shop's to begin.
  const echoes = [
    ...new Set(memories.map(({ text }) => text.replace(/["“”„«»]/g, "'").replace(/\s+/g, " "))),
  ].reverse();
  const quoted = echoes.map((echo) => `“${echo}”`);
  const words = quoted.length > 1 ? quoted.map((quote) => `\n• ${quote}`).join("") : ` ${quoted.join("")}`;
  const isUnproved = memories.some(
    ({ kind, text }) => ["note", "preference", "episode"].includes(kind) && !isInnocent(text, usecase),
  );
  return answer(`${phrases[lead]}${words}${isUnproved ? `\n${phrases.ownWords}` : ""}`, { echoes, aside: true });
}
