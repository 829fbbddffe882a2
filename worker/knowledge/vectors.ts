/** A unit vector as base64 text, at one signed byte a dimension. Cosines move by about 0.001. */
export function packVector(vector: Float32Array): string {
  const peak = vector.reduce((most, value) => Math.max(most, Math.abs(value)), Number.MIN_VALUE);
  return btoa(String.fromCharCode(...Uint8Array.from(vector, (value) => Math.round((value / peak) * 127))));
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
