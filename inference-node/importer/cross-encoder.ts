import { z } from "zod";
import { planBert } from "./bert.ts";
import { type ImportPlan, readSetting, type Settings, UnsupportedModel } from "./plan.ts";
import type { SourceTensor } from "./safetensors.ts";
import { vocabularyMetadata } from "./vocabulary.ts";

/** What to add to a token of the document, as against one of the query. */
export const SECOND_SEGMENT_KEY = "porch.second_segment_offset";

const RANK_POOLING = 4;
const HEAD: Record<string, string> = { "bert.pooler.dense": "cls", classifier: "cls.output" };
const Config = z.object({ vocab_size: z.int(), id2label: z.record(z.string(), z.string()).optional() });

/**
 * A BERT that scores a query and a document. llama.cpp gives every token the query's segment embedding, which
 * changes the scores. So the vocabulary is written twice, the second time with the document's segment worked in.
 */
export function planCrossEncoder(settings: Settings): ImportPlan {
  const { vocab_size, id2label = {} } = readSetting(settings, "config.json", Config);
  if (Object.keys(id2label).length !== 1) throw new UnsupportedModel("a classifier with more than one label");
  const bert = planBert(settings);
  return {
    metadata: {
      ...bert.metadata,
      ...vocabularyMetadata(settings, 2 * vocab_size),
      "bert.pooling_type": { u32: RANK_POOLING },
      [SECOND_SEGMENT_KEY]: { u32: vocab_size },
    },
    tensor(source) {
      const [, part = "", kind] = /^(.+)\.(weight|bias)$/.exec(source) ?? [];
      return HEAD[part] ? { name: `${HEAD[part]}.${kind}`, keepF32: true } : bert.tensor(source);
    },
    derive(source, all) {
      const segments = all.find(({ name }) => name.endsWith("token_type_embeddings.weight"));
      return segments && source.name.endsWith("word_embeddings.weight") ? withSecondSegment(source, segments) : source;
    },
  };
}

function withSecondSegment(words: SourceTensor, segments: SourceTensor): SourceTensor {
  const [rows = 0, width = 0] = words.shape;
  const size = rows * width;
  return {
    ...words,
    shape: [2 * rows, width],
    async read(first, count) {
      const plain = Math.max(0, Math.min(count, size - first));
      const values = new Float32Array(count);
      if (plain > 0) values.set(await words.read(first, plain));
      if (plain === count) return values;
      const start = first + plain - size;
      const both = await segments.read(0, 2 * width);
      const shift = (at: number) => (both[width + (at % width)] ?? 0) - (both[at % width] ?? 0);
      const shifted = (await words.read(start, count - plain)).map((value, index) => value + shift(start + index));
      values.set(shifted, plain);
      return values;
    },
  };
}
