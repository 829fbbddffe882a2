/** A one-against-the-rest ridge classifier in its dual form: a weight for each example and label. */
export interface Ridge {
  /** By label, then by example. */
  weights: Float32Array[];
  /** For each of the last examples, by label: the scores that it would have had if it had been left out. */
  leftOut: number[][];
}

const NONE = new Float32Array(0);

/** The dot product of the first `length` values. */
export function dot(a: Float32Array, b: Float32Array, length = a.length): number {
  let sum = 0;
  for (let at = 0; at < length; at++) sum += (a[at] ?? 0) * (b[at] ?? 0);
  return sum;
}

/**
 * The dot products of `b` with the four rows from `first` on, into `sums`. Fitting spends most of its time here, and
 * four independent sums take little longer than one.
 */
export function dotFour(rows: Float32Array[], first: number, b: Float32Array, length: number, sums: Float64Array) {
  const [p, q, r, s] = [rows[first] ?? b, rows[first + 1] ?? b, rows[first + 2] ?? b, rows[first + 3] ?? b];
  let [sumP, sumQ, sumR, sumS] = [0, 0, 0, 0];
  for (let at = 0; at < length; at++) {
    const value = b[at] ?? 0;
    sumP += value * (p[at] ?? 0);
    sumQ += value * (q[at] ?? 0);
    sumR += value * (r[at] ?? 0);
    sumS += value * (s[at] ?? 0);
  }
  sums[0] = sumP;
  sums[1] = sumQ;
  sums[2] = sumR;
  sums[3] = sumS;
}

/** Turns the lower triangle of a matrix into the Cholesky factor of `matrix + penalty·I`, in place. */
function factorize(rows: Float32Array[], penalty: number): void {
  const sums = new Float64Array(4);
  for (let first = 0; first < rows.length; first += 4) {
    const block = rows.slice(first, first + 4);
    for (let j = 0; j < first; j++) {
      const above = rows[j] ?? NONE;
      dotFour(block, 0, above, j, sums);
      for (let at = 0; at < block.length; at++) {
        const row = block[at] ?? NONE;
        row[j] = ((row[j] ?? 0) - (sums[at] ?? 0)) / (above[j] ?? 1);
      }
    }
    for (const [at, row] of block.entries()) {
      const i = first + at;
      for (let j = first; j < i; j++) {
        const above = rows[j] ?? NONE;
        row[j] = ((row[j] ?? 0) - dot(row, above, j)) / (above[j] ?? 1);
      }
      row[i] = Math.sqrt((row[i] ?? 0) + penalty - dot(row, row, i));
    }
  }
}

/** Solves `lower·x = values` in place, where the values are those from row `from` on, and any before it are zero. */
function solveDown(lower: Float32Array[], values: Float32Array, from = 0): Float32Array {
  for (let at = 0; at < values.length; at++) {
    const row = (lower[from + at] ?? NONE).subarray(from);
    values[at] = ((values[at] ?? 0) - dot(row, values, at)) / (row[at] ?? 1);
  }
  return values;
}

/** Solves `lowerᵀ·x = values` in place. */
function solveUp(lower: Float32Array[], values: Float32Array): Float32Array {
  for (let i = values.length - 1; i >= 0; i--) {
    const row = lower[i] ?? NONE;
    const solved = (values[i] ?? 0) / (row[i] ?? 1);
    values[i] = solved;
    for (let j = 0; j < i; j++) values[j] = (values[j] ?? 0) - solved * (row[j] ?? 0);
  }
  return values;
}

/**
 * Fits to the examples' similarities with one another, each row up to its diagonal, and overwrites them.
 * Only the last `tested` examples get left-out scores: those cost next to nothing, and all would double the time.
 */
export function fitRidge(
  similarities: Float32Array[],
  labels: number[],
  { labelCount, penalty, tested }: { labelCount: number; penalty: number; tested: number },
): Ridge {
  factorize(similarities, penalty);
  const weights = Array.from({ length: labelCount }, (_, label) => {
    const targets = Float32Array.from(labels, (own) => Number(own === label));
    return solveUp(similarities, solveDown(similarities, targets));
  });
  const leftOut = Array.from({ length: tested }, (_, at) => {
    const index = labels.length - tested + at;
    const column = solveDown(similarities, new Float32Array(tested - at).fill(1, 0, 1), index);
    const diagonal = dot(column, column);
    return weights.map((weight, label) => Number(labels[index] === label) - (weight[index] ?? 0) / diagonal);
  });
  return { weights, leftOut };
}
