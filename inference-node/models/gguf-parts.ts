import { posix } from "node:path";
import type { HubFile } from "./hub.ts";

const SPLIT = /-(\d{5})-of-(\d{5})\.gguf$/i;
const QUANT = /(?:^|[-._])((?:UD-)?(?:[IT]?Q\d\w*|B?F16|F32|MXFP4\w*))$/i;

/** A GGUF's path without its part number and extension. */
export function ggufStem(path: string): string {
  return path.replace(SPLIT, "").replace(/\.gguf$/i, "");
}

/** The paths of all the parts of a split GGUF, in order, given any one of them. A whole file is its only part. */
export function ggufParts(path: string): string[] {
  const [, , count] = SPLIT.exec(path) ?? [];
  if (!count) return [path];
  const part = (index: number) => `-${String(index + 1).padStart(5, "0")}-of-${count}.gguf`;
  return Array.from({ length: Number(count) }, (_, index) => path.replace(SPLIT, part(index)));
}

function quantOf(path: string): string {
  const stem = posix.basename(ggufStem(path));
  return (QUANT.exec(stem)?.[1] ?? stem).toUpperCase();
}

/** Vision projectors are published beside the weights, under the same quantization names. */
function weightFiles(files: HubFile[]): HubFile[] {
  return files.filter(({ path }) => /\.gguf$/i.test(path) && !/mmproj/i.test(posix.basename(path)));
}

/** The quantizations that a repository offers. */
export function quantsIn(files: HubFile[]): string[] {
  return [...new Set(weightFiles(files).map(({ path }) => quantOf(path)))].sort();
}

/** The file, or every part, of one quantization. Of several matches, the shortest path is the plain model. */
export function selectGguf(files: HubFile[], quant: string): HubFile[] {
  const [match] = weightFiles(files)
    .filter(({ path }) => quantOf(path) === quant)
    .sort((a, b) => a.path.length - b.path.length);
  if (!match) {
    const quants = quantsIn(files);
    throw new Error(
      quants.length > 0
        ? `The repository has no ${quant} GGUF. Choose one of: ${quants.join(", ")}.`
        : `The repository has no GGUF files. Leave out ":${quant}" to import its safetensors.`,
    );
  }
  return ggufParts(match.path).map((path) => {
    const part = files.find((file) => file.path === path);
    if (!part) throw new Error(`The repository lacks ${path}, a part of this GGUF. Choose another quantization.`);
    return part;
  });
}
