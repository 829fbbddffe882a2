import * as fc from "fast-check";
import { expect, test } from "vitest";
import { amountsIn, states } from "./statements.ts";

test.each([
  ["It is 1,234.50.", 1234.5, true],
  ["Son 1.234,50", 1234.5, true],
  ["Order #10420", 1042, false],
  ["x = −5", -5, true],
  ["from 3-5 days", -5, false],
  ["20 pesos", "$20.00", true],
  ["20 bottles at $2", "$20", false],
  ["about 3.142857", "~3.14", true],
  ["about 3.15", "~3.14", false],
  ["Ya se ACABÓ", "acab*", true],
  ["I can’t find it", "can't find", true],
  ["undelivered", "delivered", false],
  ["¿Algo más?", "?", true],
])("%j states %j: %s", (text, statement, stated) => {
  expect(states(text, statement)).toBe(stated);
});

test("a quantity before a price is not an amount", () => {
  expect(amountsIn("2 $20.00, 3 x $5 y 10 €")).toEqual([20, 5, 10]);
});

test("an amount is read the same in every spelling", async () => {
  const spellings = [
    ["en-US", "USD", "symbol"],
    ["en-US", "USD", "code"],
    ["es-MX", "MXN", "name"],
    ["de-DE", "EUR", "symbol"],
  ].map(
    ([locale, currency, currencyDisplay]) =>
      new Intl.NumberFormat(locale, { style: "currency", currency, currencyDisplay }),
  );
  await fc.assert(
    fc.property(fc.nat(1e10), fc.constantFrom(...spellings), (cents, { format }) => {
      expect(amountsIn(`Total: ${format(cents / 100)}.`)).toEqual([cents / 100]);
    }),
    { seed: 1 },
  );
});
