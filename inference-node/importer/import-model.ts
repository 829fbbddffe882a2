import { type FileHandle, open, rm } from "node:fs/promises";
import { z } from "zod";
import { planBert } from "./bert.ts";
import { planCrossEncoder } from "./cross-encoder.ts";
import { bytesOf, encodeHeader, padding, Q8_BLOCK, type TensorInfo, tensorBytes } from "./gguf.ts";
import { planLlama } from "./llama.ts";
import { type ImportPlan, readSetting, type Settings, UnsupportedModel } from "./plan.ts";
import { quantizeQ8 } from "./quantize.ts";
import { readSafetensors, type SourceTensor } from "./safetensors.ts";

/** Values converted at a time, which bounds memory whatever the model's size. */
const CHUNK_VALUES = 1 << 20;
const FILE_TYPE_Q8_0 = 7;

const PLANNERS: Record<string, (settings: Settings) => ImportPlan> = {
  LlamaForCausalLM: planLlama,
  BertModel: planBert,
  BertForMaskedLM: planBert,
  BertForSequenceClassification: planCrossEncoder,
};

type Tensor = TensorInfo & { source: SourceTensor; interleaveHeads?: number };

/** Decides from the small files alone how to import a model. Throws `UnsupportedModel` when it cannot. */
export function planImport(settings: Settings): ImportPlan {
  const Config = z.object({ architectures: z.tuple([z.string()], z.string()) });
  const [architecture] = readSetting(settings, "config.json", Config).architectures;
  const planner = PLANNERS[architecture];
  if (!planner) throw new UnsupportedModel(`the ${architecture} architecture`);
  return planner(settings);
}

/** Writes the safetensors files `sources` as one Q8_0 GGUF. The same input always gives the same bytes. */
export async function importModel(
  plan: ImportPlan,
  sources: string[],
  destination: string,
  onBytes?: (done: number, total: number) => void,
): Promise<void> {
  const files = await Promise.all(sources.map((path) => open(path)));
  try {
    const all = (await Promise.all(files.map(readSafetensors))).flat();
    const tensors = all.flatMap((source) => place(plan.derive?.(source, all) ?? source, plan));
    const output = await open(destination, "w");
    await writeGguf(output, plan, tensors, onBytes).finally(() => output.close());
  } catch (error) {
    await rm(destination, { force: true });
    throw error;
  } finally {
    await Promise.all(files.map((file) => file.close()));
  }
}

function place(source: SourceTensor, plan: ImportPlan): Tensor[] {
  const target = plan.tensor(source.name);
  if (!target) return [];
  const columns = source.shape[1];
  const quantized = !target.keepF32 && columns !== undefined && columns % Q8_BLOCK === 0;
  return [{ ...target, source, shape: source.shape, type: quantized ? "Q8_0" : "F32" }];
}

async function writeGguf(
  output: FileHandle,
  plan: ImportPlan,
  tensors: Tensor[],
  onBytes?: (done: number, total: number) => void,
): Promise<void> {
  const format = { "general.file_type": { u32: FILE_TYPE_Q8_0 }, "general.quantization_version": { u32: 2 } };
  await output.appendFile(encodeHeader({ ...plan.metadata, ...format }, tensors));
  const total = tensors.reduce((sum, tensor) => sum + tensorBytes(tensor), 0);
  let done = 0;
  for (const tensor of tensors) {
    for await (const values of chunksOf(tensor)) {
      const data = tensor.type === "Q8_0" ? quantizeQ8(values) : bytesOf(values);
      await output.appendFile(data);
      done += data.length;
      onBytes?.(done, total);
    }
    await output.appendFile(padding(tensorBytes(tensor)));
  }
  await output.sync();
}

async function* chunksOf({ source, shape, interleaveHeads }: Tensor): AsyncGenerator<Float32Array> {
  const count = shape.reduce((product, size) => product * size, 1);
  const step = interleaveHeads ? count / interleaveHeads : CHUNK_VALUES;
  for (let first = 0; first < count; first += step) {
    const values = await source.read(first, Math.min(step, count - first));
    yield interleaveHeads ? interleaveRows(values, shape[1] ?? 1) : values;
  }
}

/** Transformers rotates row i of a head with row i + half, and llama.cpp rotates neighbours. */
function interleaveRows(head: Float32Array, columns: number): Float32Array {
  const rows = head.length / columns;
  const output = new Float32Array(head.length);
  for (let row = 0; row < rows; row++) {
    const from = Math.floor(row / 2) + (row % 2) * (rows / 2);
    output.set(head.subarray(from * columns, (from + 1) * columns), row * columns);
  }
  return output;
}
