# An inference node's config: `porch node --config node.yaml`. docs/inference-node.md has every setting.

models:
  # The first model of each job also answers to "default", "embedding" or "rerank".
  - ref: hf:unsloth/Qwen3-4B-Instruct-2507-GGUF:Q4_K_M
    name: qwen3-4b
    preload: true
  - ref: hf:sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
    job: embedding
    preload: true
  # Without preload, a model is fetched and loaded when it is first asked for.
  # - ref: hf:cross-encoder/ms-marco-MiniLM-L6-v2
  #   job: rerank
# By default the models may take 90% of the RAM, and 90% of the VRAM that is free at the start.
# ram: 12GB
# vram: 7GB
max_resident: 3

context_size: 4096
parallel: 4
