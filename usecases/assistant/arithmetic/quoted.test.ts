import { expect, test } from "vitest";
import { numbersQuoted } from "./quoted.ts";

test.each([
  ["How tall is Everest?", "Everest is 8,849 metres tall.[3]", ["8849"]],
  ["How tall is Everest?", "El Everest mide 8.849 metros.", ["8849"]],
  ["How tall is Everest?", "It is 8,849 metres (29,032 ft) tall.", ["8849", "29032"]],
  ["population of Paris", "Mar 3, 2024 — Paris had 2.1 million people in 2023.", ["2100000"]],
  ["When did it open?", "It opened in 1998 with 12 tables.", ["1998", "12"]],
  ["When did it open?", "It opened on 4 May 1998.", ["1998"]],
  ["How many seats has it?", "It opened in 1998.", []],
  ["weather in Oslo", "It is -5°C in Oslo at 10:30.", ["-5"]],
  ["weather in Oslo", "It is 5 degrees below zero.", ["?", "0"]],
  ["price of the iPhone 15", "The iPhone 15 costs $799.", ["799"]],
  ["seats on an A380", "The A380 has 500-550 seats.", ["500", "550"]],
  ["planets", "There are eight planets, and one of them is ours.", ["8"]],
  ["its budget", "The budget was $5m.", ["?"]],
  ["its length", "The track is 5.793 km.", ["?"]],
  ["VAT in Spain", "The rate is 21%.", ["?"]],
])("%s: %s", (question, text, numbers) => expect(numbersQuoted([text], question)).toEqual(numbers));
