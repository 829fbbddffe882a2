import { codePointsOf, either, optional, type Rule, type Scanner, scanned, sequence } from "./rule.ts";

export type NumberShape = {
  kind: "number";
  integer: boolean;
  minimum: number;
  maximum: number;
  exclusiveMinimum: number;
  exclusiveMaximum: number;
  multiples: number[];
};

/** Numbers as whole counts of `10 ** -places`: every multiple of `step` from `low` to `high`. */
type Grid = { places: number; unit: bigint; low: bigint; high: bigint; step: bigint };

const MAX_PLACES = 15;
const EDGES = codePointsOf("-.0123456789");
const [MINUS, POINT, ZERO] = [45, 46, 48];

export function hasNumber(shape: NumberShape, value: number): boolean {
  const divides = (step: number) => Math.abs(value / step - Math.round(value / step)) < 1e-9;
  const isWhole = !shape.integer || Number.isInteger(value);
  return isWhole && isAboveFloor(shape, value) && isBelowCeiling(shape, value) && shape.multiples.every(divides);
}

const isAboveFloor = (shape: NumberShape, value: number) => value >= shape.minimum && value > shape.exclusiveMinimum;
const isBelowCeiling = (shape: NumberShape, value: number) => value <= shape.maximum && value < shape.exclusiveMaximum;

/** The numbers of a shape that have up to 15 decimals and a safe integer part, or undefined if there is none. */
export function numberRule(shape: NumberShape): Rule | undefined {
  const grid = gridOf(shape);
  if (!grid || !holds(grid, grid.low, grid.high)) return undefined;
  const digits = scanned(new Digits(grid));
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum } = shape;
  const isBounded = [minimum, maximum, exclusiveMinimum, exclusiveMaximum].some(Number.isFinite);
  if (isBounded || shape.integer || shape.multiples.length > 0) return digits;
  const exponent = scanned(new Digits({ places: 0, unit: 1n, low: 0n, high: 99n, step: 1n }));
  return sequence(digits, optional(either("e", "E"), either("-", "+", ""), optional("0"), exponent));
}

function gridOf(shape: NumberShape): Grid | undefined {
  const steps = [...shape.multiples, ...(shape.integer ? [1] : [])];
  const placesOf = (step: number) => [...Array(MAX_PLACES + 1).keys()].find((n) => Number(step.toFixed(n)) === step);
  const needed = steps.map((step) => (step > Number.MAX_SAFE_INTEGER ? Infinity : (placesOf(step) ?? Infinity)));
  const decimals = steps.length === 0 ? MAX_PLACES : Math.max(...needed);
  if (decimals > MAX_PLACES) return undefined;
  const fine = steps.map((step) => BigInt(step.toFixed(decimals).replace(".", ""))).reduce(leastCommonMultiple, 1n);
  const places = shape.integer ? 0 : decimals;
  const unit = 10n ** BigInt(places);
  const limit = BigInt(Number.MAX_SAFE_INTEGER) * unit;
  // A bound is compared with the double that a client will parse, which is not always the decimal that was written.
  const parsed = (count: bigint) => Number(`${count}e-${places}`);
  const low = firstWhere(-limit, limit, (count) => isAboveFloor(shape, parsed(count)));
  const high = firstWhere(-limit, limit, (count) => !isBelowCeiling(shape, parsed(count))) - 1n;
  return { places, unit, low, high, step: fine / 10n ** BigInt(decimals - places) };
}

function leastCommonMultiple(a: bigint, b: bigint): bigint {
  let [divisor, rest] = [a, b];
  while (rest > 0n) [divisor, rest] = [rest, divisor % rest];
  return (a / divisor) * b;
}

/** The least value in a range from which `test` holds, or one past the range. */
function firstWhere(first: bigint, last: bigint, test: (value: bigint) => boolean): bigint {
  if (test(first)) return first;
  if (!test(last)) return last + 1n;
  let [low, high] = [first, last];
  while (low < high) {
    const middle = (low + high) >> 1n;
    if (test(middle)) high = middle;
    else low = middle + 1n;
  }
  return low;
}

/** Whether the grid has a point from `first` to `last`. */
function holds({ low, high, step }: Grid, first: bigint, last: bigint): boolean {
  const [from, to] = [first > low ? first : low, last < high ? last : high];
  return from <= to && to - (((to % step) + step) % step) >= from;
}

/** A decimal so far: `size` is its magnitude on the grid, and `place` what its last decimal counts, once it has a point. */
type Written = { negative: boolean; size?: bigint; place?: bigint };

class Digits implements Scanner {
  readonly edges = EDGES;
  readonly #grid: Grid;
  readonly #written: Written;

  constructor(grid: Grid, written: Written = { negative: false }) {
    this.#grid = grid;
    this.#written = written;
  }

  get complete(): boolean {
    const { size, place } = this.#written;
    return size !== undefined && place !== this.#grid.unit && this.#reaches(size, size);
  }

  step(codePoint: number): Scanner | undefined {
    const written = this.#after(codePoint);
    if (!written) return undefined;
    const next = new Digits(this.#grid, written);
    return next.#canFinish() ? next : undefined;
  }

  #after(codePoint: number): Written | undefined {
    const { negative, size, place } = this.#written;
    const { unit, places } = this.#grid;
    if (codePoint === MINUS) return negative || size !== undefined ? undefined : { negative: true };
    if (codePoint === POINT)
      return size === undefined || place || !places ? undefined : { negative, size, place: unit };
    if (codePoint < ZERO || codePoint > ZERO + 9) return undefined;
    const digit = BigInt(codePoint - ZERO);
    if (place === undefined) return size === 0n ? undefined : { negative, size: (size ?? 0n) * 10n + digit * unit };
    return place === 1n ? undefined : { negative, size: (size ?? 0n) + (digit * place) / 10n, place: place / 10n };
  }

  #canFinish(): boolean {
    const { size, place } = this.#written;
    const { unit, low, high } = this.#grid;
    if (size === undefined) return this.#reaches(0n, -low);
    if (place !== undefined || size === 0n) return this.#reaches(size, size + (place ?? unit) - 1n);
    for (let scale = 1n; size * scale <= (this.#written.negative ? -low : high); scale *= 10n) {
      if (this.#reaches(size * scale, (size + unit) * scale - 1n)) return true;
    }
    return false;
  }

  /** Whether a magnitude in this range is allowed, with the sign that was written. Zero takes no minus. */
  #reaches(first: bigint, last: bigint): boolean {
    return this.#written.negative ? holds(this.#grid, -last, -(first || 1n)) : holds(this.#grid, first, last);
  }
}
