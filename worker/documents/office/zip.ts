import { crc32, inflateRawSync } from "node:zlib";
import { InputError } from "../../input-error.ts";
import { inMib, MAX_PART_BYTES, MAX_UNPACKED_BYTES, tooLarge } from "../limits.ts";

const MAX_ENTRIES = 20_000;
const ENTRY = 0x02014b50;
const IN_ZIP64 = 0xffffffff;

export const damaged = () =>
  new InputError("The file is damaged or was cut short. Save or download it again, and import the new copy.");

/** Finds entries by their names in lower case. */
export interface Zip {
  names: string[];
  read(name: string): Uint8Array | undefined;
}

/**
 * Opens an archive by its central directory, and unpacks only what is asked for. Unlike fflate's reader it stops at an
 * entry's declared size, which may be false, and checks the CRC, without which damage reads as other text.
 */
export function openZip(bytes: Uint8Array): Zip {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const entries = orDamaged(() => directoryOf(file));
  let unpacked = 0;
  return {
    names: [...entries.keys()],
    read(name) {
      const entry = entries.get(name);
      if (!entry) return undefined;
      const { size, packedSize, offset, isStored, crc } = entry;
      unpacked += size;
      if (size > MAX_PART_BYTES) throw tooLarge(`has a part that unzips to over ${inMib(MAX_PART_BYTES)}`);
      if (unpacked > MAX_UNPACKED_BYTES) throw tooLarge(`unzips to over ${inMib(MAX_UNPACKED_BYTES)}`);
      return orDamaged(() => {
        const start = offset + 30 + file.readUInt16LE(offset + 26) + file.readUInt16LE(offset + 28);
        const packed = file.subarray(start, start + packedSize);
        const data = isStored ? packed : inflateRawSync(packed, { maxOutputLength: size + 1 });
        if (data.length !== size || crc32(data) !== crc) throw damaged();
        return data;
      });
    },
  };
}

function directoryOf(file: Buffer) {
  const entries = new Map<
    string,
    { size: number; packedSize: number; offset: number; isStored: boolean; crc: number }
  >();
  const long = (at: number) => Number(file.readBigUInt64LE(at));
  const end = file.lastIndexOf("PK\x05\x06", undefined, "latin1");
  if (end < 0) throw damaged();
  let at = file.readUInt32LE(end + 16);
  if (at === IN_ZIP64) at = long(long(end - 12) + 48);
  while (file.readUInt32LE(at) === ENTRY) {
    if (entries.size >= MAX_ENTRIES) throw tooLarge(`holds over ${MAX_ENTRIES} parts`);
    const extras = at + 46 + file.readUInt16LE(at + 28);
    const extrasEnd = extras + file.readUInt16LE(at + 30);
    let wide = extras;
    while (wide < extrasEnd && file.readUInt16LE(wide) !== 1) wide += 4 + file.readUInt16LE(wide + 2);
    let wideFields = 0;
    const field = (where: number) =>
      file.readUInt32LE(where) === IN_ZIP64 ? long(wide + 4 + 8 * wideFields++) : file.readUInt32LE(where);
    const name = file.toString("utf8", at + 46, extras);
    entries.set(name.replaceAll("\\", "/").toLowerCase(), {
      size: field(at + 24),
      packedSize: field(at + 20),
      offset: field(at + 42),
      isStored: file.readUInt16LE(at + 10) === 0,
      crc: file.readUInt32LE(at + 16),
    });
    at = extrasEnd + file.readUInt16LE(at + 32);
  }
  return entries;
}

function orDamaged<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? error : damaged();
  }
}
