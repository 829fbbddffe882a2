import { describe, expect, it } from "vitest";
import { search as english } from "../locales/en/search.ts";
import { search as spanish } from "../locales/es/search.ts";
import { partsOf } from "./asides.ts";
import { bareQuestion } from "./terms.ts";

describe("partsOf", () => {
  it.each([
    [english, "im skint so can i pay later", { story: "im skint so", question: "can i pay later" }],
    [english, "can i cancel as im moving", { question: "can i cancel", reason: "as im moving" }],
    [english, "if it rains do you deliver", { condition: "if it rains", question: "do you deliver" }],
    [english, "the deposit can i pay it later", { question: "the deposit can i pay it later" }],
    [english, "can i cancel as long as i am quick", { question: "can i cancel as long as i am quick" }],
    [spanish, "marchanta dan factura", { story: "marchanta", question: "dan factura" }],
    [spanish, "hay recargas es q urge", { question: "hay recargas", reason: "es q urge" }],
    [spanish, "cuanto tiempo tengo para pagar", { question: "cuanto tiempo tengo para pagar" }],
  ])("parts clause %#", (language, clause, parts) => {
    expect(partsOf(clause, true, language)).toEqual(Object.entries(parts).map(([role, text]) => ({ role, text })));
  });
});

describe("bareQuestion", () => {
  it("drops reasons and small talk", () => {
    expect(bareQuestion("I adore this weather. Do you ship abroad cos I emigrated", english)).toBe(
      "do you ship abroad?",
    );
  });

  it.each([
    "Do you ship abroad?",
    "I dyed the tent purple. Can I return it?",
    "My lantern was out in the rain. Can I claim?",
    "In the north wing, which room has a refund desk?",
    "I left because nobody came.",
  ])("finds nothing to drop from %j", (message) => {
    expect(bareQuestion(message, english)).toBeNull();
  });
});
