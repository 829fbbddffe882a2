import { open } from "node:fs/promises";
import { basename, dirname, resolve } from "node:path";
import { readEntry } from "./cache.ts";
import { sizeOf } from "./files.ts";
import { ggufParts, ggufStem } from "./gguf-parts.ts";

/** A GGUF on this machine, and the name under which it is served. */
export type LocalModel = { path: string; name: string };

/** Checks that a path is a whole GGUF. One in the cache keeps its hub name; any other is named after its file. */
export async function openLocalModel(given: string): Promise<LocalModel> {
  const parts = ggufParts(resolve(given));
  for (const part of parts) {
    if ((await sizeOf(part)) === undefined) {
      throw new Error(`There is no model file at ${part}. Give a GGUF's path, hf:owner/repo:QUANT or hf:owner/repo.`);
    }
    if (!(await startsAsGguf(part))) {
      throw new Error(`${part} is not a GGUF file. Convert the model with llama.cpp's convert_hf_to_gguf.py.`);
    }
  }
  const [path = given] = parts;
  const cached = await readEntry(dirname(path));
  return { path, name: cached?.path === path ? cached.name : basename(ggufStem(path)) };
}

async function startsAsGguf(path: string): Promise<boolean> {
  const file = await open(path);
  try {
    const { buffer } = await file.read(Buffer.alloc(4), 0, 4, 0);
    return buffer.toString("latin1") === "GGUF";
  } finally {
    await file.close();
  }
}
