import koffi from "koffi";

// These mirror llama.h and ggml.h in the release that node-llama-cpp bundles, which is why package.json pins it.
// structs.test.ts compares them with those headers, field by field.

const POINTER = "void *";

export const STRUCTS = {
  llama_model_params: {
    devices: POINTER,
    tensor_buft_overrides: POINTER,
    n_gpu_layers: "int32_t",
    split_mode: "int",
    load_mode: "int",
    lazy_mode: "int",
    main_gpu: "int32_t",
    tensor_split: POINTER,
    progress_callback: POINTER,
    progress_callback_user_data: POINTER,
    kv_overrides: POINTER,
    vocab_only: "bool",
    check_tensors: "bool",
    use_extra_bufts: "bool",
    no_host: "bool",
    no_alloc: "bool",
    load_mtp: "bool",
  },
  llama_context_params: {
    n_ctx: "uint32_t",
    n_batch: "uint32_t",
    n_ubatch: "uint32_t",
    n_seq_max: "uint32_t",
    n_rs_seq: "uint32_t",
    n_outputs_max: "uint32_t",
    n_outputs_max_per_seq: "uint32_t",
    n_threads: "int32_t",
    n_threads_batch: "int32_t",
    ctx_type: "int",
    rope_scaling_type: "int",
    pooling_type: "int",
    attention_type: "int",
    flash_attn_type: "int",
    rope_freq_base: "float",
    rope_freq_scale: "float",
    yarn_ext_factor: "float",
    yarn_attn_factor: "float",
    yarn_beta_fast: "float",
    yarn_beta_slow: "float",
    yarn_orig_ctx: "uint32_t",
    defrag_thold: "float",
    cb_eval: POINTER,
    cb_eval_user_data: POINTER,
    type_k: "int",
    type_v: "int",
    moe_cache_size: "size_t",
    abort_callback: POINTER,
    abort_callback_data: POINTER,
    embeddings: "bool",
    offload_kqv: "bool",
    no_perf: "bool",
    op_offload: "bool",
    swa_full: "bool",
    kv_unified: "bool",
    samplers: POINTER,
    n_samplers: "size_t",
    ctx_other: POINTER,
  },
  llama_batch: {
    n_tokens: "int32_t",
    token: POINTER,
    embd: POINTER,
    pos: POINTER,
    n_seq_id: POINTER,
    seq_id: POINTER,
    logits: POINTER,
  },
  llama_token_data_array: { data: POINTER, size: "size_t", selected: "int64_t", sorted: "bool" },
  ggml_threadpool_params: {
    cpumask: "bool [512]",
    n_threads: "int",
    prio: "int",
    poll: "uint32_t",
    strict_cpu: "bool",
    paused: "bool",
  },
} as const;

for (const [name, fields] of Object.entries(STRUCTS)) koffi.struct(name, fields);

/** The address of native memory. */
export type Pointer = bigint;

type Value<Type> = Type extends "bool"
  ? boolean
  : Type extends typeof POINTER
    ? Pointer | ArrayBufferView | null
    : Type extends `bool [${number}]`
      ? boolean[]
      : number;

/** A struct as it crosses into JavaScript. */
export type Struct<Name extends keyof typeof STRUCTS> = {
  [Field in keyof (typeof STRUCTS)[Name]]: Value<(typeof STRUCTS)[Name][Field]>;
};
