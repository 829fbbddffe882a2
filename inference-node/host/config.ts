import { readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, resolve } from "node:path";
import { parse } from "yaml";
import { z } from "zod";
import { messageOf } from "../api-error.ts";
import { MODEL_JOBS } from "../models/defaults.ts";
import { parseRef } from "../models/ref.ts";

const UNITS = { k: 1, m: 2, g: 3, t: 4 };
const SIZE = /^(\d+(?:[.,]\d{1,2})?) ?([kmgt])(i?)b?$/i;
const SIZE_ADVICE = "expected a size with a unit, such as 8GB or 512MiB";

/** A bare number is refused, since 8 could mean bytes or gigabytes. */
const Size = z.union([z.literal(0), z.string().regex(SIZE, SIZE_ADVICE)], SIZE_ADVICE).transform((size) => {
  const [, count = "0", unit = "k", binary] = SIZE.exec(String(size)) ?? [];
  const power = Object.entries(UNITS).find(([letter]) => letter === unit.toLowerCase())?.[1] ?? 0;
  return Math.floor(Number(count.replace(",", ".")) * (binary ? 1024 : 1000) ** power);
});

/** YAML 1.2 reads these as words, and people write them as switches. */
const Switch = z.union(
  [z.boolean(), z.stringbool({ truthy: ["on", "yes", "true", "auto"], falsy: ["off", "no", "false"] })],
  "expected true or false",
);

/** A key with nothing after it is the same as no key. */
const section = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.preprocess(
    (value) =>
      isMapping(value) ? Object.fromEntries(Object.entries(value).filter(([, one]) => one !== null)) : (value ?? {}),
    z.strictObject(shape, {
      error: (issue) =>
        issue.code === "unrecognized_keys"
          ? `there is no setting "${issue.keys[0]}"; the settings here are ${Object.keys(shape).join(", ")}`
          : `expected settings, such as "${Object.keys(shape)[0]}: ..."`,
    }),
  );

const isMapping = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const ModelConfig = section({
  ref: z.string("expected a GGUF's path, hf:owner/repo:QUANT or hf:owner/repo").min(1),
  name: z.string().min(1).max(200).optional(),
  job: z.string().toLowerCase().pipe(z.enum(MODEL_JOBS)).default("chat"),
  context_size: z.int().min(256).max(1_048_576).optional(),
  parallel: z.int().min(1).max(32).optional(),
  gpu_layers: z.int().min(0).optional(),
  preload: Switch.default(false),
});
export type ModelConfig = z.infer<typeof ModelConfig>;

export const NodeConfig = section({
  models: z.array(ModelConfig, "expected a list, each model beginning with a dash").max(200).default([]),
  context_size: z.int().min(256).max(1_048_576).default(4096),
  parallel: z.int().min(1).max(32).default(4),
  threads: z.int().min(1).max(512).optional(),
  gpu: Switch.default(true),
  ram: Size.optional(),
  vram: Size.optional(),
  max_resident: z.int().min(1).default(3),
  queue: z.int().min(0).max(10_000).default(32),
  heartbeat_seconds: z.number().min(0.05).max(600).default(10),
  drain_seconds: z.number().min(0).max(3600).default(60),
  prompt_lookup: Switch.default(true),
  prefix_cache: section({ dir: z.string().min(1).optional(), ram: Size.optional(), disk: Size.default(4e9) }),
});
export type NodeConfig = z.infer<typeof NodeConfig>;

const MAX_FILE_BYTES = 1_000_000;

/** Reads a YAML or JSON config file, whose paths count from its own folder. Throws an Error written for the user. */
export async function readConfig(file: string): Promise<NodeConfig> {
  try {
    const parsed = NodeConfig.safeParse(parse(decode(await readFile(file)), { merge: true }));
    if (!parsed.success) {
      throw new Error(
        parsed.error.issues.map(({ path, message }) => [path.join("."), message].filter(Boolean).join(": ")).join("\n"),
      );
    }
    const { models, prefix_cache, ...rest } = parsed.data;
    const place = (path: string) => resolve(dirname(file), path.replace(/^~(?=\/)/, homedir()));
    return {
      ...rest,
      models: models.map((model) =>
        parseRef(model.ref).kind === "file" ? { ...model, ref: place(model.ref) } : model,
      ),
      prefix_cache: { ...prefix_cache, dir: prefix_cache.dir && place(prefix_cache.dir) },
    };
  } catch (error) {
    throw new Error(`Could not read the config file ${file}. ${messageOf(error)}`, { cause: error });
  }
}

function decode(bytes: Buffer): string {
  if (bytes.length > MAX_FILE_BYTES) throw new Error("It is over 1 MB.");
  const marked = { fffe: "utf-16le", feff: "utf-16be" }[bytes.toString("hex", 0, 2)];
  if (!marked && bytes.includes(0)) throw new Error("It is not UTF-8 text. Save it as UTF-8.");
  const text = new TextDecoder(marked ?? "utf-8").decode(bytes);
  return (text.includes("\ufffd") ? new TextDecoder("windows-1252").decode(bytes) : text).replace(/\r\n?/g, "\n");
}
