import { existsSync } from "node:fs";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as fc from "fast-check";
import { readGgufFileInfo } from "node-llama-cpp";
import { afterAll, expect, test } from "vitest";
import { llamaSettings, numberedRows, safetensors } from "../testing/tiny-model.ts";
import { importModel, planImport } from "./import-model.ts";
import { quantizeQ8 } from "./quantize.ts";

const dir = await mkdtemp(join(tmpdir(), "porch-import-"));
const [source, output] = [join(dir, "model.safetensors"), join(dir, "model.gguf")];
afterAll(() => rm(dir, { recursive: true }));

const plan = (settings: Record<string, string>) => planImport(new Map(Object.entries(settings)));

function dequantize(bytes: Uint8Array, count: number): number[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  return Array.from({ length: count }, (_, i) => {
    const block = Math.floor(i / 32) * 34;
    return view.getFloat16(block, true) * view.getInt8(block + 2 + (i % 32));
  });
}

/** Imports the weights, and reads the result back with node-llama-cpp's own parser. */
async function convert(weights: Buffer) {
  await writeFile(source, weights);
  await importModel(plan(llamaSettings()), [source], output);
  const { metadata, tensorInfo } = await readGgufFileInfo(output);
  const bytes = await readFile(output);
  const data = (index: number) => Uint8Array.from(bytes.subarray(Number(tensorInfo[index].fileOffset)));
  return { metadata, tensorInfo, data };
}

function bertSettings(overrides: Record<string, object> = {}): Record<string, string> {
  const files = {
    "tokenizer.json": {
      added_tokens: [{ id: 0, content: "[CLS]", special: true }],
      normalizer: { type: "BertNormalizer", lowercase: false },
      model: { type: "WordPiece", continuing_subword_prefix: "##", vocab: { "[CLS]": 0, play: 1, "##ing": 2, "#": 3 } },
    },
    ...overrides,
  };
  const texts = Object.entries(files).map(([path, json]) => [path, JSON.stringify(json)]);
  return { ...llamaSettings({ architectures: ["BertModel"] }), ...Object.fromEntries(texts) };
}

test("Q8_0 keeps each value within a step of its block's scale", async () => {
  const value = fc.integer({ min: -100_000, max: 100_000 }).map((n) => n / 1000);
  await fc.assert(
    fc.property(fc.array(value, { minLength: 64, maxLength: 64 }), (values) => {
      for (const [i, restored] of dequantize(quantizeQ8(Float32Array.from(values)), 64).entries()) {
        const block = i < 32 ? values.slice(0, 32) : values.slice(32);
        expect(Math.abs(restored - values[i])).toBeLessThanOrEqual(Math.max(...block.map(Math.abs)) / 127);
      }
    }),
    { seed: 1, numRuns: 50, examples: [[Array(64).fill(0)]] },
  );
});

test("half-precision weights are widened, and a tensor after an odd-sized one is aligned", async () => {
  const { tensorInfo, data } = await convert(
    safetensors({
      "model.norm.weight": { dtype: "BF16", shape: [3], data: Uint16Array.of(0x3f80, 0xc020, 0) },
      "model.layers.0.input_layernorm.weight": { dtype: "F16", shape: [2], data: Uint16Array.of(0x3800, 0xc400) },
    }),
  );
  expect(tensorInfo.map(({ name, offset }) => `${name}@${offset}`)).toEqual([
    "output_norm.weight@0",
    "blk.0.attn_norm.weight@32",
  ]);
  expect([...new Float32Array(data(0).buffer, 0, 3)]).toEqual([1, -2.5, 0]);
  expect([...new Float32Array(data(1).buffer, 0, 2)]).toEqual([0.5, -4]);
});

test("K's rows are interleaved within each key head, and V's are left alone", async () => {
  const { tensorInfo, data } = await convert(
    safetensors({
      "model.layers.0.self_attn.k_proj.weight": numberedRows(8, 32),
      "model.layers.0.self_attn.v_proj.weight": numberedRows(8, 32),
    }),
  );
  const rows = (index: number) => dequantize(data(index), 256).flatMap((value, i) => (i % 32 ? [] : Math.round(value)));
  expect(tensorInfo[0].dimensions).toEqual([32, 8]);
  expect(rows(0)).toEqual([0, 2, 1, 3, 4, 6, 5, 7]);
  expect(rows(1)).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
});

test("a BPE vocabulary keeps its ids, marks its control tokens and is padded to the embedding matrix", async () => {
  const { metadata } = await convert(safetensors({ "model.embed_tokens.weight": numberedRows(5, 32) }));
  expect(metadata.tokenizer).toMatchObject({
    chat_template: "{{ messages }}",
    ggml: {
      tokens: ["<end>", "a", "ñ", "añ", "[PAD4]"],
      token_type: [3, 1, 1, 1, 5],
      merges: ["a ñ"],
      eos_token_id: 0,
    },
  });
});

test("WordPiece marks word starts, a cased model stays cased, and its pooling is kept", () => {
  expect(plan(bertSettings({ "1_Pooling/config.json": { pooling_mode_cls_token: true } })).metadata).toMatchObject({
    "tokenizer.ggml.tokens": ["[CLS]", "▁play", "ing", "▁#", "[PAD4]"],
    "tokenizer.ggml.normalizer.lowercase": false,
    "bert.pooling_type": { u32: 2 },
  });
});

test.each([
  ["rope_scaling", llamaSettings({ rope_scaling: { rope_type: "llama3" } })],
  ["BertForTokenClassification", llamaSettings({ architectures: ["BertForTokenClassification"] })],
  ["more tokens than", llamaSettings({ vocab_size: 2 })],
  ["malformed tokenizer.json", { ...llamaSettings(), "tokenizer.json": "{" }],
  ["without config.json", {}],
  ["max_tokens", bertSettings({ "1_Pooling/config.json": { pooling_mode_max_tokens: true } })],
  ["Dense", bertSettings({ "modules.json": [{ type: "sentence_transformers.models.Dense" }] })],
])("a model that would import wrongly is refused by name: %s", (cause, settings) => {
  expect(() => plan(settings)).toThrow(new RegExp(`${cause}.*convert_hf_to_gguf`));
});

test.each([
  ["q_proj.bias", safetensors({ "model.layers.0.self_attn.q_proj.bias": numberedRows(1, 32) })],
  ["I8 weights", safetensors({ "model.norm.weight": { dtype: "I8", shape: [1], data: Int8Array.of(1) } })],
  ["damaged", safetensors({ "lm_head.weight": numberedRows(5, 32) }).subarray(0, -1)],
  ["damaged", Buffer.from("<html>not weights</html>")],
])("weights that cannot be read whole leave no GGUF: %s", async (cause, weights) => {
  await expect(convert(weights)).rejects.toThrow(cause);
  expect(existsSync(output)).toBe(false);
});
