import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { orderNumbersIn } from "./order-numbers.ts";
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
  ])("%j holds %j", (text, ids) => expect(idsIn(text)).toEqual(ids));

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
    ["my house is not stable", ""],
  ])("%j names the items of %j", (text, expected) => expect(ids(byItem(text, orders))).toBe(expected));

  test.each([
    ["the last one", "3"],
    ["my most recent order", "3"],
    ["the second", "1"],
    ["the delayed one", "1"],
    ["I ordered last week, for the first time", ""],
  ])("%j points at %j", (text, expected) => expect(ids(byPosition(text, orders))).toBe(expected));

  test.each([
    ["5500", "surely"],
    ["sorry, it's order #5500", "surely"],
    ["the chair one", "surely"],
    ["the delayed one", "surely"],
    ["where is 5500", "maybe"],
    ["what are your opening hours", "no"],
  ])("%j continues a question: %s", (text, expected) => {
    expect(continues(text, { focus: { items: ["Office Chair"] }, asked: true })).toBe(expected);
  });
});
