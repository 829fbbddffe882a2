/// <reference lib="esnext.float16" />
import type { FileHandle } from "node:fs/promises";
import { z } from "zod";
import { UnsupportedModel } from "./plan.ts";

const MAX_HEADER_BYTES = 100_000_000;
const WIDTH: Record<string, number> = { F32: 4, F16: 2, BF16: 2 };

const Size = z.int().nonnegative();
const Entry = z.object({ dtype: z.string(), shape: z.array(Size), data_offsets: z.tuple([Size, Size]) });

export type SourceTensor = {
  name: string;
  shape: number[];
  /** Reads `count` values from the `first` on, widened to F32. */
  read(first: number, count: number): Promise<Float32Array>;
};

/** The tensors of a safetensors file. Their data is read on demand, so the file must stay open. */
export async function readSafetensors(file: FileHandle): Promise<SourceTensor[]> {
  const damaged = () => new UnsupportedModel("a damaged safetensors file");
  const readAt = async (position: number, length: number) => {
    const bytes = new Uint8Array(length);
    if ((await file.read(bytes, 0, length, position)).bytesRead !== length) throw damaged();
    return bytes.buffer;
  };

  const headerBytes = Number(new DataView(await readAt(0, 8)).getBigUint64(0, true));
  if (headerBytes > MAX_HEADER_BYTES) throw damaged();
  const entries = parseHeader(Buffer.from(await readAt(8, headerBytes)).toString());
  if (!entries) throw damaged();

  return Object.entries(entries).map(
    ([
      name,
      {
        dtype,
        shape,
        data_offsets: [start, end],
      },
    ]) => ({
      name,
      shape,
      async read(first, count) {
        const width = WIDTH[dtype];
        if (!width) throw new UnsupportedModel(`${dtype} weights, as in ${name}`);
        if (start + (first + count) * width > end) throw damaged();
        return widen(await readAt(8 + headerBytes + start + first * width, count * width), dtype);
      },
    }),
  );
}

function parseHeader(json: string) {
  try {
    const { __metadata__, ...tensors } = JSON.parse(json);
    return z.record(z.string(), Entry).parse(tensors);
  } catch {
    return undefined;
  }
}

function widen(data: ArrayBuffer, dtype: string): Float32Array {
  if (dtype === "F32") return new Float32Array(data);
  if (dtype === "F16") return new Float32Array(new Float16Array(data));
  // A bfloat16 is the upper half of a float32.
  const bits = new Uint32Array(new Uint16Array(data));
  for (let i = 0; i < bits.length; i++) bits[i] = (bits[i] ?? 0) << 16;
  return new Float32Array(bits.buffer);
}
