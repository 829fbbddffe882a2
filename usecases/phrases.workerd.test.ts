import { expect, test } from "vitest";
import { createRegistry } from "../worker/agent/registry.ts";
import { assistant } from "./assistant/index.ts";
import { helpdesk } from "./helpdesk/index.ts";
import { tienda } from "./tienda/index.ts";

const usecases = [helpdesk, tienda, assistant];
const registry = createRegistry(usecases);

test.each(usecases.flatMap(({ name, languages }) => languages.map(({ locale }) => [name, locale.language])))(
  "%s can say each of the core's phrases in %s",
  (name, language) => {
    const { gate, locale, phrase } = registry.get(name, language);
    const isRejected = (text) => !gate.check({ text, author: "template", facts: [], passages: [] }).approved;
    expect(Object.values(locale.phrases).filter(isRejected)).toEqual([]);
    for (const key of ["done", "fallback", "unknownOutcome"]) expect(phrase(key)).toBe(locale.phrases[key]);
  },
);
