/** A one-against-the-rest ridge classifier in its dual form: a weight for each example and label. */
export interface Ridge {
  /** By label, then by example. */
  weights: Float32Array[];
  /** By example, then by label: the scores that it would have had if it had been left out, which ridge gives for free. */
  leftOut: number[][];
}

/** The dot product of the first `length` values. Fitting spends most of its time here. */
export function dot(a: Float32Array, b: Float32Array, length = a.length): number {
  let sum = 0;
  for (let at = 0; at < length; at++) sum += (a[at] ?? 0) * (b[at] ?? 0);
  return sum;
}

/** The rows of the Cholesky factor of `matrix + penalty·I`, each up to its diagonal. */
function cholesky(matrix: Float32Array[], penalty: number): Float32Array[] {
  const lower: Float32Array[] = [];
  for (const [i, source] of matrix.entries()) {
    const row = new Float32Array(i + 1);
    for (let j = 0; j < i; j++) {
      const above = lower[j] ?? row;
      row[j] = ((source[j] ?? 0) - dot(row, above, j)) / (above[j] ?? 1);
    }
    row[i] = Math.sqrt((source[i] ?? 0) + penalty - dot(row, row, i));
    lower.push(row);
  }
  return lower;
}

/** The columns of a lower triangle's inverse, each from its diagonal down. */
function invert(lower: Float32Array[]): Float32Array[] {
  return lower.map((_, j) => {
    const column = new Float32Array(lower.length - j);
    for (let at = 0; at < column.length; at++) {
      const row = lower[j + at] ?? column;
      column[at] = (Number(at === 0) - dot(row.subarray(j), column, at)) / (row[j + at] ?? 1);
    }
    return column;
  });
}

/** Fits to the examples' similarities with one another. Each row is read only up to its diagonal. */
export function fitRidge(similarities: Float32Array[], labels: number[], labelCount: number, penalty: number): Ridge {
  // The dot products of these columns are the inverse of the penalized matrix.
  const columns = invert(cholesky(similarities, penalty));
  const weights = Array.from({ length: labelCount }, (_, label) => {
    const sum = new Float32Array(labels.length);
    for (const [j, column] of columns.entries()) {
      if (labels[j] !== label) continue;
      for (let at = 0; at < column.length; at++) sum[j + at] = (sum[j + at] ?? 0) + (column[at] ?? 0);
    }
    return Float32Array.from(columns, (column, j) => dot(column, sum.subarray(j)));
  });
  const leftOut = columns.map((column, index) => {
    const diagonal = dot(column, column);
    return weights.map((weight, label) => Number(labels[index] === label) - (weight[index] ?? 0) / diagonal);
  });
  return { weights, leftOut };
}
