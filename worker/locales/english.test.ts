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
