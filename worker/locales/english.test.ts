import { expect, test } from "vitest";
import { clausesOf, withoutCourtesy } from "../agent/routing/clauses.ts";
import { clauses } from "./en/clauses.ts";

test.each([
  ["where is my lamp, and you billed me twice", ["where is my lamp", "you billed me twice"]],
  ["a few questions: is the lamp here yet, and #8802 got crushed", ["is the lamp here yet", "#8802 got crushed"]],
  ["do you gift wrap and how much?", []],
  ["8801 and 8802 arrived cracked", []],
])("the requests in %j", (text, expected) => {
  expect(clausesOf(withoutCourtesy(text, clauses), clauses)).toEqual(expected);
});

test.each([
  ["Dear Sir or Madam,\nI would be grateful if you could cancel 8801.\nKind regards,\nJ. Doe", "cancel 8801."],
  ["Has it shipped? Many thanks. Regards", "Has it shipped?"],
  ["My lamp is late. Sincerely, where is it?", "My lamp is late. Sincerely, where is it?"],
])("a letter's frame is dropped from %j", (text, rest) => expect(withoutCourtesy(text, clauses)).toBe(rest));
