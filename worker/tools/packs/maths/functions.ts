import type { Decimal } from "decimal.js";
import {
  add,
  compare,
  divide,
  type Fraction,
  floor,
  fraction,
  fromReal,
  gcd,
  lnOf,
  MAX_DIGITS,
  magnitude,
  modulo,
  multiply,
  negate,
  outOfRange,
  power,
  Real,
  settled,
  TRUSTED_DIGITS,
  toReal,
} from "./fraction.ts";
import { MathsError } from "./maths-error.ts";

export interface MathsFunction {
  /** The fewest and the most arguments. */
  takes: [number, number];
  of(first: Fraction, ...rest: Fraction[]): Fraction;
}

/** Beyond this an angle's place in its turn is lost in the rounding of π. */
const MAX_ANGLE = 1e12;
/** The factorial of anything greater is out of range. */
const MAX_FACTORS = 1200n;

const [ZERO, ONE, HALF, TEN] = [fraction(0n), fraction(1n), fraction(1n, 2n), fraction(10n)];
const undefinedFor = (name: string, needs: string) => new MathsError("domain", `${name} needs ${needs}.`);

export const pi = () => fromReal(Real.acos(-1));

export const CONSTANTS: Record<string, () => Fraction> = {
  pi,
  e: () => fromReal(Real.exp(1)),
  tau: () => add(pi(), pi()),
  phi: () => fromReal(Real.sqrt(5).plus(1).div(2)),
};

function wholeNumber(name: string, value: Fraction): bigint {
  const { top, bottom } = settled(value);
  if (bottom !== 1n || top < 0n) throw undefinedFor(name, "whole numbers that are not negative");
  return top;
}

/** n × (n - 1) × ..., for `count` factors. */
function falling(n: bigint, count: bigint): bigint {
  if (count > n) return 0n;
  if (count > MAX_FACTORS || (n.toString().length - 1) * Number(count) > 2 * MAX_DIGITS) throw outOfRange();
  let product = 1n;
  for (let taken = 0n; taken < count; taken++) product *= n - taken;
  return product;
}

export function factorial(value: Fraction): Fraction {
  const n = wholeNumber("A factorial", value);
  return fraction(falling(n, n), 1n, value.exact);
}

function combinations(n: bigint, k: bigint): bigint {
  if (k > n) return 0n;
  const fewer = k < n - k ? k : n - k;
  return falling(n, fewer) / falling(fewer, fewer);
}

export const absolute = (value: Fraction): Fraction => ({ ...value, top: magnitude(value.top) });
/** Applies to the size, and keeps the sign. */
const bySize = (value: Fraction, change: (size: Fraction) => Fraction) =>
  value.top < 0n ? negate(change(negate(value))) : change(value);

/** A half goes away from zero. The result is what was asked for, so it counts as exact. */
export function round(value: Fraction, places = ZERO): Fraction {
  if (places.bottom !== 1n) throw undefinedFor("round", "a whole number of places");
  const scale = power(TEN, places);
  return { ...bySize(value, (size) => divide(floor(add(multiply(size, scale), HALF)), scale)), exact: true };
}

function logarithm(value: Fraction, base = TEN): Fraction {
  if (value.top <= 0n || base.top <= 0n || compare(base, ONE) === 0)
    throw undefinedFor("A logarithm", "a positive number, and a positive base other than 1");
  const result = lnOf(value).div(lnOf(base));
  const whole = fromReal(result.round(), true);
  const isWhole = result.toSignificantDigits(TRUSTED_DIGITS).isInteger() && compare(power(base, whole), value) === 0;
  return isWhole ? whole : fromReal(result);
}

/** The only fractions among the sines and cosines of everyday angles are halves. */
function wave(angle: Fraction, of: (radians: Decimal) => Decimal): Fraction {
  const radians = toReal(angle);
  if (radians.abs().gt(MAX_ANGLE)) throw new MathsError("out_of_range", `An angle may be ${MAX_ANGLE} at most.`);
  if (radians.abs().lt(1 / MAX_ANGLE)) return fromReal(of(radians), angle.exact && angle.top === 0n);
  const value = of(radians).toDecimalPlaces(TRUSTED_DIGITS);
  return value.times(2).isInteger() ? fromReal(value, true) : fromReal(of(radians));
}

const sin = (angle: Fraction) => wave(angle, (radians) => radians.sin());
const cos = (angle: Fraction) => wave(angle, (radians) => radians.cos());

function ratio(name: string, top: Fraction, bottom: Fraction): Fraction {
  if (bottom.top === 0n) throw undefinedFor(name, "another angle: it has no value at this one");
  return divide(top, bottom);
}

const unary = (of: (value: Fraction) => Fraction): MathsFunction => ({ takes: [1, 1], of });
const binary = (of: (a: Fraction, b: Fraction) => Fraction): MathsFunction => ({ takes: [2, 2], of });
const ofList = (of: (values: Fraction[]) => Fraction): MathsFunction => ({
  takes: [1, Number.POSITIVE_INFINITY],
  of: (...values) => of(values),
});
const ofWholes = (name: string, of: (a: bigint, b: bigint) => bigint) => (a: Fraction, b: Fraction) =>
  fraction(of(wholeNumber(name, a), wholeNumber(name, b)), 1n, a.exact && b.exact);

/** A function that decimal.js has. Each of these is irrational unless it takes or gives zero. */
const real = (of: (value: Decimal) => Decimal, largest = Number.POSITIVE_INFINITY) =>
  unary((value) => {
    const input = toReal(settled(value));
    if (input.abs().gt(largest)) throw outOfRange();
    const result = of(input);
    if (!result.isFinite()) throw new MathsError("domain", "The function has no real value there.");
    return fromReal(result, value.exact && (value.top === 0n ? result.isInteger() : result.isZero()));
  });
const MAX_GROWTH = MAX_DIGITS * Math.LN10;
/** decimal.js's own series take seconds on a large argument. */
const sinh = (x: Decimal) => (x.abs().lt(1) ? x.sinh() : x.exp().minus(x.neg().exp()).div(2));
const cosh = (x: Decimal) => x.exp().plus(x.neg().exp()).div(2);
/** Near zero these equal their argument to every digit kept, and decimal.js slows with each leading zero. */
const nearZero = (of: (x: Decimal) => Decimal) => (x: Decimal) => (x.e < -TRUSTED_DIGITS ? x : of(x));

const mean = (values: Fraction[]) => divide(values.reduce(add), fraction(BigInt(values.length)));
const median = (values: Fraction[]) =>
  mean(values.toSorted(compare).slice((values.length - 1) >> 1, (values.length >> 1) + 1));

export const FUNCTIONS: Record<string, MathsFunction> = {
  sqrt: unary((value) => power(value, HALF)),
  cbrt: unary((value) => power(value, fraction(1n, 3n))),
  root: binary((value, degree) => power(value, divide(ONE, degree))),
  pow: binary(power),
  exp: real((x) => x.exp(), MAX_GROWTH),
  ln: unary((value) => logarithm(value, fromReal(Real.exp(1)))),
  log: { takes: [1, 2], of: logarithm },
  log10: unary(logarithm),
  log2: unary((value) => logarithm(value, fraction(2n))),
  sin: unary(sin),
  cos: unary(cos),
  tan: unary((angle) => ratio("tan", sin(angle), cos(angle))),
  cot: unary((angle) => ratio("cot", cos(angle), sin(angle))),
  sec: unary((angle) => ratio("sec", ONE, cos(angle))),
  csc: unary((angle) => ratio("csc", ONE, sin(angle))),
  asin: real(nearZero((x) => x.asin())),
  acos: real((x) => x.toDecimalPlaces(2 * TRUSTED_DIGITS).acos()),
  atan: real(nearZero((x) => x.atan())),
  atan2: binary((y, x) => fromReal(Real.atan2(toReal(y), toReal(x)))),
  sinh: real(nearZero(sinh), MAX_GROWTH),
  cosh: real(cosh, MAX_GROWTH),
  tanh: real(
    nearZero((x) => sinh(x).div(cosh(x))),
    MAX_GROWTH,
  ),
  asinh: real(
    nearZero((x) => x.asinh()),
    MAX_ANGLE,
  ),
  acosh: real((x) => x.acosh(), MAX_ANGLE),
  atanh: real(nearZero((x) => x.atanh())),
  degrees: unary((radians) => divide(multiply(radians, fraction(180n)), pi())),
  radians: unary((degrees) => divide(multiply(degrees, pi()), fraction(180n))),
  abs: unary(absolute),
  sign: unary((value) => fraction(BigInt(compare(value, ZERO)))),
  floor: unary((value) => ({ ...floor(value), exact: true })),
  ceil: unary((value) => ({ ...negate(floor(negate(value))), exact: true })),
  trunc: unary((value) => ({ ...bySize(value, floor), exact: true })),
  round: { takes: [1, 2], of: round },
  mod: binary(modulo),
  factorial: unary(factorial),
  ncr: binary(ofWholes("ncr", combinations)),
  npr: binary(ofWholes("npr", falling)),
  gcd: ofList((values) => values.reduce(ofWholes("gcd", gcd))),
  lcm: ofList((values) => values.reduce(ofWholes("lcm", (a, b) => (a * b) / (gcd(a, b) || 1n)))),
  hypot: ofList((values) => power(values.map((value) => multiply(value, value)).reduce(add), HALF)),
  min: ofList((values) => values.reduce((a, b) => (compare(a, b) <= 0 ? a : b))),
  max: ofList((values) => values.reduce((a, b) => (compare(a, b) >= 0 ? a : b))),
  sum: ofList((values) => values.reduce(add)),
  mean: ofList(mean),
  median: ofList(median),
};

/** Other notations' names for the same things. */
export const ALIASES: Record<string, string> = {
  π: "pi",
  τ: "tau",
  "√": "sqrt",
  "∛": "cbrt",
  arcsin: "asin",
  arccos: "acos",
  arctan: "atan",
  avg: "mean",
  average: "mean",
  fact: "factorial",
};

/** Whether the calculator has a function or a constant of this name. */
export const isMathsName = (name: string) =>
  [FUNCTIONS, CONSTANTS, ALIASES].some((known) => Object.hasOwn(known, name));
