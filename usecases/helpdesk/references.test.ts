import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isShortFor, orderNumbersIn } from "./order-numbers.ts";
import { byItem, byPosition, continues } from "./references.ts";

const idsIn = (text) => orderNumbersIn(text).map(({ id }) => id);

describe("order numbers", () => {
  test.each([
    ["order#1042.", ["1042"]],
    ["order1042", ["1042"]],
    ["Order No. 00123, and A-1001?", ["00123", "A-1001"]],
    ["ORD-77 and order 7", ["ORD-77", "7"]],
    ["ORDER-2291 is late", ["ORDER-2291"]],
    ["１０４２", ["1042"]],
    ["1042/2001", ["1042", "2001"]],
    ["42", ["42"]],
    ["I was charged $29.99 2 times for 1042 on Dec 15, 2026", ["1042"]],
    ["you took 189.99 from my card ending in 4242 on 12/11/2026", []],
    ["it's been 100 days and cost 120 dollars", []],
    ["send 5500 to 221 Baker Street, London 90210", ["5500"]],
    ["is 2001 on its way", ["2001"]],
    ["any news on T-7K3QX9AB? mail me at sam1990@example.com", []],
    ["my 2 orders and the PS5", []],
    ["pedido 7 y la orden número 12", ["7", "12"]],
    ["me cobraron 1,299 pesos del 1042 el 15 de diciembre de 2026", ["1042"]],
    ["llevo 120 días, mi tarjeta es terminación 4242", []],
    ["manda el 5500 a Av. Insurgentes Sur 1602, C.P. 03940", ["5500"]],
    ["Durango 215, colonia Roma Norte, para el pedido 1042", ["1042"]],
  ])("%j holds %j", (text, ids) => expect(idsIn(text)).toEqual(ids));

  test.each([
    ["101", "TEA-101", true],
    ["tea101", "TEA-101", true],
    ["42", "2026/0042", true],
    ["101", "TEA-1101", false],
    ["101", "1101", false],
    ["2026", "2026/0042", false],
    ["2", "1001.2", false],
    ["MUG-101", "TEA-101", false],
  ])("%j is short for %j: %s", (written, id, expected) => expect(isShortFor(written, id)).toBe(expected));

  test("a marked id is read whole from any text around it", async () => {
    const id = fc.stringMatching(/^(?:[A-Z]{1,3}-?)?\d{1,10}$/);
    await fc.assert(
      fc.property(fc.lorem(), id, fc.lorem(), (before, id, after) => {
        expect(idsIn(`${before} #${id}, ${after}`)).toEqual([id]);
      }),
      { seed: 7 },
    );
  });
});

describe("other references", () => {
  const orders = ["Wireless Mouse", "Wireless Keyboard", "Mouse Pad", "Café Table"].map((item, index) => ({
    id: String(index),
    status: index === 1 ? "delayed" : "shipped",
    lines: [{ item }],
  }));
  const ids = (found) => found.map(({ id }) => id).join("");

  test.each([
    ["my wireless mouse", "0"],
    ["the keybaord", "1"],
    ["keyboards", "1"],
    ["the mouse", "02"],
    ["cafe table and the pad", "23"],
    ["mi ratón inalámbrico", "0"],
    ["los teclados", "1"],
    ["la mesa", "3"],
    ["my house is not stable", ""],
  ])("%j names the items of %j", (text, expected) => expect(ids(byItem(text, orders))).toBe(expected));

  test.each([
    ["the last one", "3"],
    ["my most recent order", "3"],
    ["the second", "1"],
    ["the delayed one", "1"],
    ["¿y el último?", "3"],
    ["el segundo pedido", "1"],
    ["el que viene retrasado", "1"],
    ["es la última vez que compro, primero dime algo", ""],
    ["I ordered last week, for the first time", ""],
  ])("%j points at %j", (text, expected) => expect(ids(byPosition(text, orders))).toBe(expected));

  test.each([
    ["5500", "surely"],
    ["sorry, it's order #5500", "surely"],
    ["the chair one", "surely"],
    ["the delayed one", "surely"],
    ["perdón, es el pedido 5500", "surely"],
    ["el de la silla", "surely"],
    ["no me acuerdo", "surely"],
    ["¿cuál es su horario?", "no"],
    ["where is 5500", "maybe"],
    ["what are your opening hours", "no"],
  ])("%j continues a question: %s", (text, expected) => {
    expect(continues(text, { focus: { items: ["Office Chair"] }, asked: true })).toBe(expected);
  });

  test.each([
    ["and express?", "surely"],
    ["what about for chairs?", "surely"],
    ["does it cost anything?", "surely"],
    ["and my chair?", "maybe"],
    ["what about the chair?", "maybe"],
  ])("%j narrows a question about policy: %s", (text, expected) => {
    expect(continues(text, { intent: "policy_question", focus: {} })).toBe(expected);
  });
});
