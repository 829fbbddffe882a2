import { z } from "zod";
import { defineTool, type Tool } from "../../tool.ts";
import {
  add,
  compare,
  divide,
  type Fraction,
  fraction,
  fromReal,
  multiply,
  power,
  Real,
  subtract,
  toReal,
} from "./fraction.ts";
import { absolute, round } from "./functions.ts";
import { MathsError } from "./maths-error.ts";

/** No JSON number has a digit further from the point than this. */
const MAX_PLACES = 324;

/** The decimal that was written, rather than the binary number nearest to it. */
const asWritten = (value: number) => fromReal(new Real(value), true);

const outOfRange = () =>
  new MathsError(
    "out_of_range",
    "The result overflows or underflows a JSON number, whose size is from 5e-324 to 1.8e308. math_solver goes further.",
  );

/** The JSON number nearest to the exact result. */
function nearest(work: () => Fraction): number {
  try {
    const exact = work();
    const value = toReal(exact).toNumber();
    if (!Number.isFinite(value) || (value === 0 && exact.top !== 0n)) throw outOfRange();
    return value;
  } catch (error) {
    // The calculator's own message gives its wider range.
    throw error instanceof MathsError && error.reason === "out_of_range" ? outOfRange() : error;
  }
}

const CALCULATES = { effect: "read", computes: true, output: z.number() } as const;

const unary = (name: string, description: string, of: (a: Fraction) => Fraction) =>
  defineTool({
    ...CALCULATES,
    name,
    description,
    input: z.strictObject({ a: z.number().describe("The number.") }),
    run: async ({ a }) => nearest(() => of(asWritten(a))),
  });

const binary = (
  name: string,
  description: string,
  of: (a: Fraction, b: Fraction) => Fraction,
  [first, second] = ["The first number.", "The second number."],
) =>
  defineTool({
    ...CALCULATES,
    name,
    description,
    input: z.strictObject({ a: z.number().describe(first), b: z.number().describe(second) }),
    run: async ({ a, b }) => nearest(() => of(asWritten(a), asWritten(b))),
  });

const utilRound = defineTool({
  ...CALCULATES,
  name: "util_round",
  description: "Round a to b decimal places. A half goes away from zero, so 1.005 to 2 places is 1.01.",
  input: z.strictObject({
    a: z.number().describe("The number to round."),
    b: z.int().min(-MAX_PLACES).max(MAX_PLACES).default(0).describe("Decimal places. -2 rounds to hundreds."),
  }),
  run: async ({ a, b }) => nearest(() => round(asWritten(a), asWritten(b))),
});

export const arithmeticTools: Tool[] = [
  binary("util_add", "Add two numbers: a + b, in exact decimals.", add),
  binary("util_subtract", "Subtract b from a, in exact decimals.", subtract, [
    "The number to subtract from.",
    "The number to subtract.",
  ]),
  binary("util_multiply", "Multiply two numbers: a * b, in exact decimals.", multiply),
  binary("util_divide", "Divide a by b.", divide, ["The dividend.", "The divisor, which may not be zero."]),
  binary("util_power", "Raise a to the power b.", power, ["The base.", "The exponent."]),
  unary("util_sqrt", "Take the square root of a, which may not be negative.", (a) => power(a, fraction(1n, 2n))),
  unary("util_abs", "Give the absolute value of a.", absolute),
  utilRound,
  binary("util_min", "Give the smaller of a and b.", (a, b) => (compare(a, b) <= 0 ? a : b)),
  binary("util_max", "Give the larger of a and b.", (a, b) => (compare(a, b) >= 0 ? a : b)),
];
