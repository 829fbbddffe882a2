import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { Catalog } from "./catalog.ts";
import { readConfig } from "./config.ts";

const dir = mkdtempSync(join(tmpdir(), "porch-config-"));
afterAll(() => rmSync(dir, { recursive: true }));

function read(content) {
  writeFileSync(join(dir, "node.yaml"), content);
  return readConfig(join(dir, "node.yaml"));
}

const CLEAN =
  "ram: 1.5GB\nvram: 512 MiB\ngpu: off\nmodels:\n  - ref: models/año.gguf\n  - ref: hf:owner/repo\n    job: Embedding\n";

test("reads sizes and switches, and counts paths from the file's folder", async () => {
  expect(await read(CLEAN)).toMatchObject({
    ram: 1.5e9,
    vram: 512 * 2 ** 20,
    gpu: false,
    models: [
      { ref: join(dir, "models/año.gguf"), job: "chat", preload: false },
      { ref: "hf:owner/repo", job: "embedding" },
    ],
  });
});

test.each([
  ["a BOM and CRLF", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
  ["UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
  ["Windows-1252", Buffer.from(CLEAN, "latin1")],
  ["comments and keys left empty", `# Home\n\nthreads:\nprefix_cache:\n${CLEAN}`],
  ["a decimal comma", CLEAN.replace("1.5GB", "1,5 gb")],
  [
    "JSON",
    '{"ram":"1.5G","vram":"512Mi","gpu":false,"models":[{"ref":"models/año.gguf"},{"ref":"hf:owner/repo","job":"embedding"}]}',
  ],
])("reads %s like a clean file", async (_, content) => {
  const clean = await read(CLEAN);
  expect(await read(content)).toEqual(clean);
});

test.each([
  ["ram: 8", "ram: expected a size with a unit"],
  ["ram: 1,500MB", "ram: expected a size with a unit"],
  ["maxResident: 2", 'no setting "maxResident"; the settings here are models,'],
  ["models:\n  - path: a.gguf", "models.0.ref: expected a GGUF's path"],
  ["models:\n  ref: a.gguf", "models: expected a list"],
  ["models:\n  - ref: a.gguf\n    job: vision", "models.0.job"],
  ["ram: 1GB\nram: 2GB", "line 2"],
  ["just words", "expected settings"],
])("names the fault in %j", async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

test("the example that ships is valid", async () => {
  const { models } = await readConfig(join(import.meta.dirname, "../../deploy/node.yaml"));
  expect(new Catalog(models).pick("embedding", "embedding").ref).toMatch(/^hf:/);
});

test.each([
  [[], "no model to serve"],
  [[{ ref: "a/m.gguf" }, { ref: "b/m.gguf" }], 'Two models are called "m"'],
  [[{ ref: "a.gguf" }, { ref: "b.gguf", name: "default" }], '"default" stands for the first'],
])("refuses the models %j", (models, message) => {
  expect(() => new Catalog(models.map((model) => ({ ...model, job: "chat" })))).toThrow(message);
});
