import { z } from "zod";
import { type ImportPlan, readSetting, type Settings, UnsupportedModel } from "./plan.ts";
import { vocabularyMetadata } from "./vocabulary.ts";

const Count = z.int().positive();
const Config = z.object({
  vocab_size: Count,
  max_position_embeddings: Count,
  hidden_size: Count,
  intermediate_size: Count,
  num_hidden_layers: Count,
  num_attention_heads: Count,
  type_vocab_size: Count.default(2),
  layer_norm_eps: z.number().default(1e-12),
  hidden_act: z.literal("gelu").optional(),
  position_embedding_type: z.literal("absolute").optional(),
});
const Modules = z.array(z.object({ type: z.string() })).default([]);
const Pooling = z.record(z.string(), z.unknown()).default({ pooling_mode_mean_tokens: true });

/** llama.cpp's pooling types, by their names in sentence-transformers. */
const POOLING_TYPES: Record<string, number> = { mean: 1, mean_tokens: 1, cls: 2, cls_token: 2 };

const TENSORS: Record<string, string> = {
  "embeddings.word_embeddings": "token_embd",
  "embeddings.position_embeddings": "position_embd",
  "embeddings.token_type_embeddings": "token_types",
  "embeddings.LayerNorm": "token_embd_norm",
  "attention.self.query": "attn_q",
  "attention.self.key": "attn_k",
  "attention.self.value": "attn_v",
  "attention.output.dense": "attn_output",
  "attention.output.LayerNorm": "attn_output_norm",
  "intermediate.dense": "ffn_up",
  "output.dense": "ffn_down",
  "output.LayerNorm": "layer_output_norm",
};
// llama.cpp adds the first two as they are. Quantizing the values takes a one-word text under a cosine of 0.999.
const KEPT_AS_F32 = ["position_embd", "token_types", "attn_v"];
const UNUSED = /^(pooler\.|cls\.|embeddings\.position_ids$)/;

/** A BERT encoder that gives one embedding a text. */
export function planBert(settings: Settings): ImportPlan {
  const config = readSetting(settings, "config.json", Config);
  return {
    metadata: {
      "general.architecture": "bert",
      "bert.context_length": { u32: config.max_position_embeddings },
      "bert.embedding_length": { u32: config.hidden_size },
      "bert.feed_forward_length": { u32: config.intermediate_size },
      "bert.block_count": { u32: config.num_hidden_layers },
      "bert.attention.head_count": { u32: config.num_attention_heads },
      "bert.attention.layer_norm_epsilon": { f32: config.layer_norm_eps },
      "bert.attention.causal": false,
      "bert.pooling_type": { u32: poolingType(settings) },
      "tokenizer.ggml.token_type_count": { u32: config.type_vocab_size },
      ...vocabularyMetadata(settings, config.vocab_size),
    },
    tensor(source) {
      const path = source
        .replace(/^bert\./, "")
        .replace(/\.gamma$/, ".weight")
        .replace(/\.beta$/, ".bias");
      if (UNUSED.test(path)) return undefined;
      const [, layer, part = "", kind] = /^(?:encoder\.layer\.(\d+)\.)?(.+)\.(weight|bias)$/.exec(path) ?? [];
      const name = TENSORS[part];
      if (!name) throw new UnsupportedModel(`a bert model with the tensor ${source}`);
      const keepF32 = KEPT_AS_F32.includes(name);
      return { name: `${layer ? `blk.${layer}.` : ""}${name}.${kind}`, keepF32 };
    },
  };
}

function poolingType(settings: Settings): number {
  const modules = readSetting(settings, "modules.json", Modules);
  const extra = modules.find(({ type }) => !/\.(Transformer|Pooling|Normalize)$/.test(type));
  if (extra) throw new UnsupportedModel(`a model with a ${extra.type} module`);

  const pooling = readSetting(settings, "1_Pooling/config.json", Pooling);
  const flags = Object.keys(pooling).filter((key) => key.startsWith("pooling_mode_") && pooling[key] === true);
  const mode = String(pooling.pooling_mode ?? flags.map((flag) => flag.replace("pooling_mode_", "")).join("+"));
  const type = POOLING_TYPES[mode];
  if (!type) throw new UnsupportedModel(`a model with "${mode}" pooling`);
  return type;
}
