/** A vector's direction, at one signed byte a dimension. Cosines move by about 0.001. */
export function quantize(vector: Float32Array): Int8Array {
  const peak = vector.reduce((most, value) => Math.max(most, Math.abs(value)), Number.MIN_VALUE);
  return new Int8Array(vector.map((value) => Math.round((value / peak) * 127)));
}

/** A quantized vector as base64 text. */
export const packVector = (vector: Float32Array) => Buffer.from(quantize(vector).buffer).toString("base64");

function toUnit(vector: Float32Array): Float32Array {
  const length = Math.sqrt(vector.reduce((sum, value) => sum + value * value, 0)) || 1;
  return vector.map((value) => value / length);
}

/** The unit vector in the middle of some packed ones. */
export function centroid(packed: string[]): Float32Array {
  const units = packed.map((text) => toUnit(new Float32Array(new Int8Array(Buffer.from(text, "base64")))));
  return toUnit(units.reduce((sum, unit) => sum.map((value, at) => value + (unit[at] ?? 0))));
}

/** The cosine between a unit vector and a packed one. */
export function cosine(unit: Float32Array, packed: string): number {
  const bytes = atob(packed);
  let dot = 0;
  let squares = 0;
  for (let at = 0; at < bytes.length; at++) {
    const value = (bytes.charCodeAt(at) << 24) >> 24;
    dot += value * (unit[at] ?? 0);
    squares += value * value;
  }
  return squares === 0 ? 0 : dot / Math.sqrt(squares);
}
