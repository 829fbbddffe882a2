import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { callerOf } from "./testing/call.ts";
import { utilPack } from "./util.ts";

const call = callerOf(utilPack);
const FAMILY = "👨‍👩‍👧";

describe("numbers", () => {
  test.each([
    ["add", 0.1, 0.2, 0.3],
    ["subtract", 0.3, 0.1, 0.2],
    ["multiply", 19.99, 3, 59.97],
    ["multiply", -1, 0, 0],
    ["divide", 0.3, 0.1, 3],
    ["divide", 1, 3, 1 / 3],
    ["power", 1.1, 2, 1.21],
    ["power", 2, -2, 0.25],
    ["power", -32, 0.2, -2],
    ["power", -1, 1e308, 1],
    ["sqrt", 2, undefined, Math.SQRT2],
    ["sqrt", 0.01, undefined, 0.1],
    ["abs", -5e-324, undefined, 5e-324],
    ["round", 1.005, 2, 1.01],
    ["round", -2.5, undefined, -3],
    ["round", -0.4, undefined, 0],
    ["round", 1250, -2, 1300],
    ["min", 1e308, -1e-308, -1e-308],
    ["max", 2, 10, 10],
  ])("%s of %d and %s is %d", async (name, a, b, result) => {
    expect(await call(`util_${name}`, { a, ...(b !== undefined && { b }) })).toBe(result);
  });

  test.each([
    ["divide", { a: 0, b: 0 }, "division_by_zero"],
    ["power", { a: 0, b: -1 }, "division_by_zero"],
    ["sqrt", { a: -4 }, "domain"],
    ["power", { a: -4, b: 0.5 }, "domain"],
    ["power", { a: 9, b: 1e308 }, "out_of_range"],
    ["add", { a: 1.7e308, b: 1.7e308 }, "out_of_range"],
    ["multiply", { a: 1e-200, b: 1e-200 }, "out_of_range"],
  ])("%s of %j is refused as %s", async (name, args, reason) => {
    await expect(call(`util_${name}`, args)).rejects.toMatchObject({ reason });
  });

  test("any two numbers give a finite number or a named refusal", async () => {
    const number = fc.double({ noNaN: true, noDefaultInfinity: true });
    const names = fc.constantFrom("add", "subtract", "multiply", "divide", "power", "min", "max");
    const property = fc.asyncProperty(names, number, number, async (name, a, b) => {
      const result = await call(`util_${name}`, { a, b }).catch(({ reason }) => reason);
      if (!Number.isFinite(result)) expect(["division_by_zero", "domain", "out_of_range"]).toContain(result);
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe("strings", () => {
  test.each([
    ["uppercase", { text: "año straße" }, "AÑO STRASSE"],
    ["lowercase", { text: "ÁRBOL" }, "árbol"],
    ["length", { text: `e\u0301${FAMILY}🇲🇽` }, 3],
    ["trim", { text: "\u00a0 a b\n" }, "a b"],
    ["concat", { text: "a", other: "b" }, "ab"],
    ["concat", { text: "a", other: ["b", "c"], separator: ", " }, "a, b, c"],
    ["contains", { text: "abc", search: "a.c" }, false],
    ["contains", { text: "CAFE\u0301", search: "café", ignore_case: true }, true],
    ["contains", { text: FAMILY, search: "👩" }, false],
    ["contains", { text: "", search: "" }, true],
    ["replace", { text: "a.b.c", search: ".", replacement: "$&$1" }, "a$&$1b$&$1c"],
    ["replace", { text: "e\u0301e", search: "e", replacement: "o" }, "e\u0301o"],
    ["replace", { text: "İx Ax", search: "X", replacement: "", ignore_case: true }, "İ A"],
    ["substring", { text: `a${FAMILY}b`, start: 1, end: 2 }, FAMILY],
    ["substring", { text: "abc", start: -2 }, "bc"],
    ["split", { text: "a\r\nb\n", separator: "\n" }, ["a\r", "b", ""]],
    ["split", { text: "🇲🇽🇺🇸", separator: "" }, ["🇲🇽", "🇺🇸"]],
    ["split", { text: " a \t b " }, ["a", "b"]],
    ["starts_with", { text: "e\u0301l", prefix: "e" }, false],
    ["starts_with", { text: "Hola", prefix: "ho", ignore_case: true }, true],
    ["ends_with", { text: "a.pdf", suffix: ".pdf" }, true],
    ["ends_with", { text: "pdf", suffix: ".pdf" }, false],
  ])("%s of %j is %j", async (name, args, result) => {
    expect(await call(`util_${name}`, args)).toEqual(result);
  });

  test("plain text splits as the language's own split does", async () => {
    const plain = (minLength: number) => fc.string({ unit: fc.constantFrom(..."ab.\r\n"), minLength, maxLength: 9 });
    const property = fc.asyncProperty(plain(0), plain(1), async (text, long) => {
      const separator = long.slice(0, 2);
      expect(await call("util_split", { text, separator })).toEqual(text.split(separator));
    });
    await fc.assert(property, { seed: 1 });
  });

  test("a result too long to hold is refused before it is built", async () => {
    const args = { text: "a".repeat(20_000), search: "a", replacement: "b".repeat(100_000) };
    await expect(call("util_replace", args)).rejects.toMatchObject({ reason: "too_long" });
  });
});
