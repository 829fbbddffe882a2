type Tensor = { dtype: string; shape: number[]; data: ArrayBufferView };

/** The bytes of a safetensors file. */
export function safetensors(tensors: Record<string, Tensor>): Buffer {
  const header: Record<string, object> = { __metadata__: { format: "pt" } };
  let offset = 0;
  for (const [name, { dtype, shape, data }] of Object.entries(tensors)) {
    header[name] = { dtype, shape, data_offsets: [offset, offset + data.byteLength] };
    offset += data.byteLength;
  }
  const json = Buffer.from(JSON.stringify(header));
  const length = Buffer.from(BigUint64Array.of(BigInt(json.length)).buffer);
  return Buffer.concat([length, json, ...Object.values(tensors).map(({ data }) => Buffer.from(data.buffer))]);
}

/** A matrix whose every value is the number of its row. */
export function numberedRows(rows: number, columns: number): Tensor {
  const data = Float32Array.from({ length: rows * columns }, (_, index) => Math.floor(index / columns));
  return { dtype: "F32", shape: [rows, columns], data };
}

/** The settings files of a one-layer llama, with `config` laid over its config.json. */
export function llamaSettings(config: object = {}): Record<string, string> {
  return {
    "config.json": JSON.stringify({
      architectures: ["LlamaForCausalLM"],
      vocab_size: 5,
      max_position_embeddings: 64,
      hidden_size: 32,
      intermediate_size: 32,
      num_hidden_layers: 1,
      num_attention_heads: 8,
      num_key_value_heads: 2,
      rms_norm_eps: 1e-5,
      ...config,
    }),
    "tokenizer.json": JSON.stringify({
      added_tokens: [{ id: 0, content: "<end>", special: true }],
      pre_tokenizer: { type: "ByteLevel" },
      model: { type: "BPE", vocab: { "<end>": 0, a: 1, ñ: 2, añ: 3 }, merges: [["a", "ñ"]] },
    }),
    "tokenizer_config.json": JSON.stringify({ eos_token: { content: "<end>" }, chat_template: "{{ messages }}" }),
  };
}

/** A repository that holds that llama, with its weights in two shards. */
export function llamaRepo(config: object = {}): Record<string, Buffer> {
  return {
    ...Object.fromEntries(Object.entries(llamaSettings(config)).map(([path, text]) => [path, Buffer.from(text)])),
    "model-00001-of-00002.safetensors": safetensors({ "model.embed_tokens.weight": numberedRows(5, 32) }),
    "model-00002-of-00002.safetensors": safetensors({ "model.layers.0.mlp.up_proj.weight": numberedRows(32, 32) }),
  };
}
