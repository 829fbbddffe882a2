import { Decimal } from "decimal.js";
import { MathsError } from "./maths-error.ts";

/** A number in lowest terms, with a positive denominator, so that 1 / 3 * 3 is exactly 1. */
export interface Fraction {
  top: bigint;
  bottom: bigint;
  /** False once any step has had to round. */
  exact: boolean;
}

/** No value may reach ten to this power, or fall under its inverse. 1000! fits. */
export const MAX_DIGITS = 3000;
/** Reducing takes time that grows with the smaller part, so a fraction with two parts this long is rounded. */
const MAX_EXACT_DIGITS = 300;
/** Rounded values carry 60 digits, of which these are trusted. */
export const TRUSTED_DIGITS = 45;

export const Real = Decimal.clone({ precision: 60 });

export const magnitude = (value: bigint) => (value < 0n ? -value : value);
const digitsOf = (value: bigint) => magnitude(value).toString().length;

export const outOfRange = () =>
  new MathsError("out_of_range", `A value is out of range. Sizes from 1e-${MAX_DIGITS} to 1e${MAX_DIGITS} work.`);

export function gcd(first: bigint, second: bigint): bigint {
  let [a, b] = [magnitude(first), magnitude(second)];
  while (b !== 0n) [a, b] = [b, a % b];
  return a;
}

export function fraction(top: bigint, bottom = 1n, exact = true): Fraction {
  if (bottom === 0n) throw new MathsError("division_by_zero", "Division by zero is undefined.");
  if (top === 0n) return { top, bottom: 1n, exact };
  const [above, below] = [digitsOf(top), digitsOf(bottom)];
  if (Math.abs(above - below) >= MAX_DIGITS) throw outOfRange();
  if (Math.min(above, below) > MAX_EXACT_DIGITS && top % bottom !== 0n) return fromReal(toReal({ top, bottom, exact }));
  const divisor = gcd(top, bottom) * (bottom < 0n ? -1n : 1n);
  return { top: top / divisor, bottom: bottom / divisor, exact };
}

export const toReal = ({ top, bottom }: Fraction) => new Real(top.toString()).div(bottom.toString());

export function fromReal(real: Decimal, exact = false): Fraction {
  if (real.isNaN()) throw new MathsError("domain", "The result is not a real number.");
  if (!real.isFinite() || Math.abs(real.e) > MAX_DIGITS) throw outOfRange();
  const [whole = "", decimals = ""] = real.toFixed().split(".");
  return fraction(BigInt(whole + decimals), 10n ** BigInt(decimals.length), exact);
}

/** Without the noise in a rounded value's last digits, for a step that a tiny error would tip, such as `floor`. */
export const settled = (value: Fraction) =>
  value.exact ? value : fromReal(toReal(value).toSignificantDigits(TRUSTED_DIGITS));

export const negate = (value: Fraction): Fraction => ({ ...value, top: -value.top });

export function add(a: Fraction, b: Fraction): Fraction {
  const [left, right] = [a.top * b.bottom, b.top * a.bottom];
  const exact = a.exact && b.exact;
  const isNoise = !exact && magnitude(left + right) * 10n ** BigInt(TRUSTED_DIGITS) < magnitude(left);
  return fraction(isNoise ? 0n : left + right, a.bottom * b.bottom, exact);
}

export const subtract = (a: Fraction, b: Fraction) => add(a, negate(b));
export const multiply = (a: Fraction, b: Fraction) => fraction(a.top * b.top, a.bottom * b.bottom, a.exact && b.exact);
export const divide = (a: Fraction, b: Fraction) => fraction(a.top * b.bottom, a.bottom * b.top, a.exact && b.exact);

/** Negative, zero or positive, as `a` is under, at or over `b`. */
export const compare = (a: Fraction, b: Fraction) => Math.sign(Number(a.top * b.bottom - b.top * a.bottom));

export function floor(value: Fraction): Fraction {
  const { top, bottom, exact } = settled(value);
  return fraction(top / bottom - (top % bottom < 0n ? 1n : 0n), 1n, exact);
}

/** Takes the sign of the divisor. */
export const modulo = (a: Fraction, b: Fraction) => subtract(a, multiply(b, floor(divide(a, b))));

/** The natural logarithm of a positive value. Very near 1, rounding the value first would leave nothing of it. */
export function lnOf(value: Fraction): Decimal {
  const excess = toReal({ ...value, top: value.top - value.bottom });
  return excess.abs().lt(1e-25) ? excess.minus(excess.pow(2).div(2)) : toReal(value).ln();
}

/** The exact power, unless its parts would be too long. */
function wholePower({ top, bottom, exact }: Fraction, exponent: bigint): Fraction | null {
  const times = magnitude(exponent);
  const longest = magnitude(top) > bottom ? magnitude(top) : bottom;
  if (longest > 1n && (longest.toString(2).length - 1) * Math.log10(2) * Number(times) > MAX_DIGITS) return null;
  const steps = longest > 1n || times === 0n ? times : 2n - (times % 2n);
  return exponent < 0n
    ? fraction(bottom ** steps, top ** steps, exact)
    : fraction(top ** steps, bottom ** steps, exact);
}

export function power(base: Fraction, raisedTo: Fraction): Fraction {
  const exponent = settled(raisedTo);
  const exact = base.exact && exponent.exact;
  const whole = exponent.bottom === 1n && wholePower({ ...base, exact }, exponent.top);
  if (whole) return whole;
  if (base.top === 0n) return exponent.top < 0n ? fraction(1n, 0n) : base;
  if (base.top < 0n) {
    if (exponent.bottom % 2n === 0n || !exponent.exact)
      throw new MathsError("domain", "An even root of a negative number is not a real number.");
    const size = power(negate(base), exponent);
    return exponent.top % 2n === 0n ? size : negate(size);
  }
  const logarithm = lnOf(base).times(toReal(exponent));
  if (logarithm.abs().gt(MAX_DIGITS * Math.LN10)) throw outOfRange();
  const rounded = fromReal(logarithm.exp());
  return (exact && exactRoot(base, exponent)) || rounded;
}

/** The power, where the root that it takes comes out even, as in 8 ^ (2 / 3). */
function exactRoot(base: Fraction, { top, bottom: degree }: Fraction): Fraction | null {
  const rootOf = (part: bigint) => {
    if (part === 1n) return part;
    if (degree > part.toString(2).length) return null;
    // Newton's method, from just above the root.
    const guess = new Real(part.toString()).toSignificantDigits().pow(new Real(1).div(degree.toString()));
    let root = BigInt(
      guess
        .times(`1.${"1".padStart(TRUSTED_DIGITS, "0")}`)
        .ceil()
        .toFixed(),
    );
    while (root ** degree > part) root = ((degree - 1n) * root + part / root ** (degree - 1n)) / degree;
    return root ** degree === part ? root : null;
  };
  if (degree === 1n) return null;
  const [above, below] = [rootOf(base.top), rootOf(base.bottom)];
  return above && below ? wholePower(fraction(above, below), top) : null;
}
