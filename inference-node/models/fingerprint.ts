import { hash } from "node:crypto";
import { mkdir, realpath, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { z } from "zod";
import { cacheDir } from "./cache.ts";
import { hashFile, readRecord, writeRecord } from "./files.ts";
import { ggufParts } from "./gguf-parts.ts";

const Digest = z.object({ version: z.literal(1), stamp: z.string(), sha256: z.string() });

/** Identifies a GGUF by its content, wherever it lies and whatever it is called. */
export async function fingerprint(path: string): Promise<string> {
  const digests = await Promise.all(ggufParts(path).map(rememberedDigest));
  const digest = digests.reduce((whole, part) => hash("sha256", whole + part));
  return `fp_${digest.slice(0, 24)}`;
}

/** A file's SHA-256, computed again only after the file has changed. */
async function rememberedDigest(path: string): Promise<string> {
  const { size, mtimeNs, ctimeNs } = await stat(path, { bigint: true });
  const stamp = `${size}:${mtimeNs}:${ctimeNs}`;
  const record = join(cacheDir(), "digests", `${hash("sha256", await realpath(path))}.json`);
  const known = await readRecord(record, Digest);
  if (known?.stamp === stamp) return known.sha256;

  const sha256 = await hashFile(path, "sha256");
  await mkdir(dirname(record), { recursive: true })
    .then(() => writeRecord(record, { version: 1, stamp, sha256 }))
    // With a read-only cache the next start only has to hash again.
    .catch(() => {});
  return sha256;
}
