import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { calculate } from "./calculate.ts";
import { MathsError } from "./maths-error.ts";

const RUNS = { seed: 7, numRuns: 200 };

function reasonOf(expression: string) {
  try {
    return calculate(expression).result;
  } catch (error) {
    if (error instanceof MathsError) return error.reason;
    throw error;
  }
}

describe("exact results", () => {
  test.each([
    ["0.1 + 0.2", "0.3"],
    ["1 / 3 * 3", "1"],
    ["2 + 3 * 4", "14"],
    ["10 - 4 - 3", "3"],
    ["-2^2", "-4"],
    ["(-2)^2", "4"],
    ["2^-1", "0.5"],
    ["2^3^2", "512"],
    ["2 ** 100", "1267650600228229401496703205376"],
    ["25!", "15511210043330985984000000"],
    ["-3!", "-6"],
    ["2^3!", "64"],
    ["15% * 80", "12"],
    ["80 + 15%", "92"],
    ["10% + 5%", "0.15"],
    ["17 % 5", "2"],
    ["-7 mod 3", "2"],
    ["2(3 + 4)", "14"],
    ["(1 + 2)(3 + 4)", "21"],
    ["6 × 4 ÷ 3 − 1", "7"],
    ["2√16 + 3²", "17"],
    ["1.5e3 + 2E-2", "1500.02"],
    ["1,234.5 * 2", "2469"],
    ["max(1,234)", "234"],
    ["8^(2/3)", "4"],
    ["cbrt(-27)", "-3"],
    ["sqrt(2.25)", "1.5"],
    ["sqrt(10^200)", `1${"0".repeat(100)}`],
    ["log(1000) + log(8, 2) + ln(e) + log2(0.5)", "6"],
    ["sin(30°) + cos(π) + sin(pi)", "-0.5"],
    ["round(2.675, 2)", "2.68"],
    ["round(-2.5)", "-3"],
    ["floor(sqrt(2)^2) + ceil(-1.5)", "1"],
    ["ncr(52, 5)", "2598960"],
    ["gcd(12, 18) + lcm(4, 6)", "18"],
    ["mean(1, 2, 6) + median(4, 1, 3, 9)", "6.5"],
    ["(-1)^(10^100)", "1"],
    ["1e-40", "1e-40"],
  ])("%s = %s", (expression, result) => {
    expect(calculate(expression)).toEqual({ expression, result, exact: true });
  });

  test("whole numbers of any length agree with BigInt", async () => {
    const big = fc.bigInt({ min: -(10n ** 80n), max: 10n ** 80n });
    await fc.assert(
      fc.property(big, big, big, (a, b, c) => {
        expect(calculate(`${a} - ${b} * ${c}`)).toMatchObject({ result: String(a - b * c), exact: true });
      }),
      RUNS,
    );
  });

  test("dividing and multiplying back loses nothing, and nor does a root of a square", async () => {
    const decimal = fc.integer({ min: 1, max: 1e9 }).map((cents) => String(cents / 100));
    await fc.assert(
      fc.property(decimal, decimal, (a, b) => {
        expect(calculate(`${a} / ${b} * ${b}`)).toMatchObject({ result: a, exact: true });
        expect(calculate(`sqrt(${a}^2)`)).toMatchObject({ result: a, exact: true });
      }),
      { ...RUNS, numRuns: 60 },
    );
  });
});

test.each([
  ["1 / 3", "0.333333333333333"],
  ["sqrt(18)", "4.24264068711929"],
  ["2pi", "6.28318530717959"],
  ["1.05^30", "4.32194237515066"],
  ["1.0001^10000", "2.71814592682522"],
  ["10^17 / 3", "33333333333333333.33"],
  ["e^100", "2.68811714181614e+43"],
  ["sqrt(2)^2 - 2", "0"],
  ["tanh(100)", "1"],
  ["(1 + 1e-100)^1e100", "2.71828182845905"],
])("%s is about %s, and says that it is rounded", (expression, result) => {
  expect(calculate(expression)).toMatchObject({ result, exact: false });
});

describe("refusals", () => {
  test.each([
    ["division_by_zero", ["1/0", "0/0", "5 mod 0", "0^-1", "1/(0.3 - 0.1 - 0.2)", "1/sin(pi)"]],
    ["domain", ["sqrt(-1)", "ln(0)", "log(5, 1)", "asin(2)", "tan(90°)", "2.5!", "(-1)!", "atanh(1)"]],
    ["out_of_range", ["9^9^9^9", "100000!", "1e999999999", "0.5^1e9", "exp(1e9)", "sinh(1e9)", "ncr(1e9, 5e8)"]],
    ["too_complex", [`${"(".repeat(60)}1${")".repeat(60)}`, "1+".repeat(600), `${"sin(1)+".repeat(70)}1`]],
    ["syntax", ["", "2 +", "(1", "1)", "2 3", "5!!", "sqrt(1, 2)", "constructor(1)", "process.exit()", "1; 2"]],
  ])("%s", (reason, expressions) => {
    expect(expressions.map(reasonOf)).toEqual(expressions.map(() => reason));
  });

  test("a syntax error names its place", () => {
    expect(() => calculate("2 + * 3")).toThrow('Expected a number, but found "*" at position 5.');
  });

  test("any string of its own tokens gives a number or a refusal", async () => {
    const tokens = `0 1 2 9 0.5 1e300 1e-900 pi e + - * / ^ ! % ° ( ) , mod sqrt( ln( tan( asin( acos( atan( sinh( tanh(
      acosh( asinh( atanh( exp( round( root( log( ncr( npr( gcd( atan2(`.split(/\s+/);
    await fc.assert(
      fc.property(fc.array(fc.constantFrom(...tokens), { maxLength: 8 }), (parts) => {
        const open = parts.filter((part) => part.endsWith("(")).length;
        expect(reasonOf(parts.join(" ") + ")".repeat(open))).toMatch(/^(?:-?\d[\d.e+-]*|[a-z_]+)$/);
      }),
      { ...RUNS, numRuns: 1500 },
    );
  });
});
