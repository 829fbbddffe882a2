import * as fc from "fast-check";
import { expect, it } from "vitest";
import { decode, encode } from "./codec.ts";

const roundTrip = (value: unknown) => decode(encode(value, "a value"));

it("returns any state unchanged, whatever its keys pose as", async () => {
  const key = fc.constantFrom("$type", "value", "lc", "type", "__proto__", "toJSON", "a");
  const leaves = [
    fc.constantFrom("date", "object", "undefined", "set", undefined, null, Number.NaN, Number.POSITIVE_INFINITY),
    fc.string({ unit: "binary" }),
    fc.integer(),
    fc.bigInt(),
    fc.date(),
    fc.uint8Array(),
  ];
  const state = fc.anything({ key, values: leaves, withMap: true, withSet: true, maxDepth: 3 });
  await fc.assert(
    fc.property(state, (value) => {
      expect(roundTrip(value)).toEqual(value);
    }),
    { seed: 1, numRuns: 500 },
  );
});

it("keeps a key named __proto__ as data", () => {
  const value = roundTrip(JSON.parse('{"__proto__":{"approved":true}}'));
  expect(value.approved).toBeUndefined();
  expect(Object.keys(value)).toEqual(["__proto__"]);
});

it("keeps an error's message", () => {
  expect(roundTrip(new TypeError("no such order")).message).toBe("no such order");
});
