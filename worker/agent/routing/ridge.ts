/** A one-against-the-rest ridge classifier in its dual form: a weight for each example and label. */
export interface Ridge {
  /** By label, then by example. */
  weights: Float32Array[];
  /** Scales scores into probabilities. */
  sharpness: number;
}

const SHARPNESSES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 16, 20];

export function dot(a: ArrayLike<number>, b: ArrayLike<number>, from = 0, to = a.length): number {
  let sum = 0;
  for (let index = from; index < to; index++) sum += (a[index] ?? 0) * (b[index] ?? 0);
  return sum;
}

function softmax(scores: number[], sharpness: number): number[] {
  const top = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(sharpness * (score - top)));
  const total = odds.reduce((sum, value) => sum + value, 0);
  return odds.map((value) => value / total);
}

/** The columns of the inverse of the Cholesky factor of `matrix + penalty·I`. Their dot products are that matrix's inverse. */
function inverseFactor(matrix: Float64Array[], penalty: number): Float64Array[] {
  const size = matrix.length;
  const lower: Float64Array[] = [];
  for (const [i, source] of matrix.entries()) {
    const row = new Float64Array(size);
    for (const [j, above] of lower.entries()) row[j] = ((source[j] ?? 0) - dot(row, above, 0, j)) / (above[j] ?? 1);
    row[i] = Math.sqrt((source[i] ?? 0) + penalty - dot(row, row, 0, i));
    lower.push(row);
  }
  return lower.map((_, j) => {
    const column = new Float64Array(size);
    for (let i = j; i < size; i++) {
      const row = lower[i] ?? column;
      column[i] = ((i === j ? 1 : 0) - dot(row, column, j, i)) / (row[i] ?? 1);
    }
    return column;
  });
}

/**
 * Fits to the examples' similarities with one another. Ridge gives each example's score as if it had been left out,
 * for free, and the sharpness is the one that predicts those best: so confidence is calibrated on any embedding model.
 */
export function fitRidge(similarities: Float64Array[], labels: number[], labelCount: number, penalty: number): Ridge {
  const columns = inverseFactor(similarities, penalty);
  const weights = Array.from({ length: labelCount }, (_, label) => {
    const members = columns.filter((_, index) => labels[index] === label);
    const sum = Float64Array.from(labels, (_, at) => members.reduce((total, column) => total + (column[at] ?? 0), 0));
    return Float32Array.from(columns, (column) => dot(column, sum));
  });

  const leftOut = columns.map((column, index) => {
    const diagonal = dot(column, column);
    return weights.map((weight, label) => Number(labels[index] === label) - (weight[index] ?? 0) / diagonal);
  });
  const losses = SHARPNESSES.map((sharpness) =>
    leftOut.reduce((sum, scores, index) => sum - Math.log(softmax(scores, sharpness)[labels[index] ?? 0] ?? 1), 0),
  );
  return { weights, sharpness: SHARPNESSES[losses.indexOf(Math.min(...losses))] ?? 1 };
}

/** The probability of each label, from a text's similarity with each example. */
export function predict({ weights, sharpness }: Ridge, similarities: Float64Array): number[] {
  return softmax(
    weights.map((weight) => dot(weight, similarities)),
    sharpness,
  );
}
