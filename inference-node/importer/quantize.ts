/// <reference lib="esnext.float16" />
import { Q8_BLOCK, Q8_BLOCK_BYTES } from "./gguf.ts";

/** Encodes values, a whole number of blocks, as Q8_0. */
export function quantizeQ8(values: Float32Array): Uint8Array {
  const output = new Uint8Array((values.length / Q8_BLOCK) * Q8_BLOCK_BYTES);
  const view = new DataView(output.buffer);
  for (let start = 0, offset = 0; start < values.length; start += Q8_BLOCK, offset += Q8_BLOCK_BYTES) {
    let largest = 0;
    for (let i = 0; i < Q8_BLOCK; i++) largest = Math.max(largest, Math.abs(values[start + i] ?? 0));
    view.setFloat16(offset, largest / 127, true);
    const inverse = largest === 0 ? 0 : 127 / largest;
    for (let i = 0; i < Q8_BLOCK; i++) output[offset + 2 + i] = Math.floor((values[start + i] ?? 0) * inverse + 0.5);
  }
  return output;
}
