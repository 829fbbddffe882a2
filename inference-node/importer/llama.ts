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
  num_key_value_heads: Count.nullish(),
  head_dim: Count.nullish(),
  rms_norm_eps: z.number(),
  hidden_act: z.literal("silu").optional(),
  rope_theta: z.number().default(10_000),
  rope_scaling: z.null().optional(),
  rope_parameters: z.object({ rope_type: z.literal("default").optional(), rope_theta: z.number() }).nullish(),
});

const TENSORS: Record<string, string> = {
  "model.embed_tokens": "token_embd",
  "model.norm": "output_norm",
  lm_head: "output",
  input_layernorm: "attn_norm",
  "self_attn.q_proj": "attn_q",
  "self_attn.k_proj": "attn_k",
  "self_attn.v_proj": "attn_v",
  "self_attn.o_proj": "attn_output",
  post_attention_layernorm: "ffn_norm",
  "mlp.gate_proj": "ffn_gate",
  "mlp.up_proj": "ffn_up",
  "mlp.down_proj": "ffn_down",
};

/** A Llama-style decoder with unscaled rotary positions. */
export function planLlama(settings: Settings): ImportPlan {
  const config = readSetting(settings, "config.json", Config);
  const heads = config.num_attention_heads;
  const kvHeads = config.num_key_value_heads ?? heads;
  const headSize = { u32: config.head_dim ?? config.hidden_size / heads };
  const rotaryHeads: Record<string, number> = { attn_q: heads, attn_k: kvHeads };
  return {
    metadata: {
      "general.architecture": "llama",
      "llama.context_length": { u32: config.max_position_embeddings },
      "llama.embedding_length": { u32: config.hidden_size },
      "llama.feed_forward_length": { u32: config.intermediate_size },
      "llama.block_count": { u32: config.num_hidden_layers },
      "llama.attention.head_count": { u32: heads },
      "llama.attention.head_count_kv": { u32: kvHeads },
      "llama.attention.key_length": headSize,
      "llama.attention.value_length": headSize,
      "llama.attention.layer_norm_rms_epsilon": { f32: config.rms_norm_eps },
      "llama.rope.dimension_count": headSize,
      "llama.rope.freq_base": { f32: config.rope_parameters?.rope_theta ?? config.rope_theta },
      ...vocabularyMetadata(settings, config.vocab_size),
    },
    tensor(source) {
      if (source.endsWith("rotary_emb.inv_freq")) return undefined;
      const [, layer, part = ""] = /^(?:model\.layers\.(\d+)\.)?(.+)\.weight$/.exec(source) ?? [];
      const name = TENSORS[part];
      if (!name) throw new UnsupportedModel(`a llama model with the tensor ${source}`);
      return { name: `${layer ? `blk.${layer}.` : ""}${name}.weight`, interleaveHeads: rotaryHeads[name] };
    },
  };
}
