import { z } from "zod";
import type { Metadata } from "./gguf.ts";
import { readSetting, type Settings, UnsupportedModel } from "./plan.ts";

const TOKEN_TYPE = { normal: 1, unknown: 2, control: 3, userDefined: 4, unused: 5 };

const Ids = z.record(z.string(), z.int().nonnegative());
const Step = z.object({
  type: z.string(),
  lowercase: z.boolean().optional(),
  strip_accents: z.boolean().nullish(),
  precompiled_charsmap: z.string().optional(),
});
/** A normalizer or pre-tokenizer, flattened to the list of its steps. */
const Steps = Step.extend({ normalizers: z.array(Step).optional(), pretokenizers: z.array(Step).optional() })
  .nullish()
  .transform((step) => (step ? (step.normalizers ?? step.pretokenizers ?? [step]) : []));

const Tokenizer = z.object({
  added_tokens: z.array(z.object({ id: z.int(), content: z.string(), special: z.boolean() })).default([]),
  normalizer: Steps,
  pre_tokenizer: Steps,
  model: z.discriminatedUnion("type", [
    z.object({
      type: z.literal("BPE"),
      vocab: Ids,
      merges: z.array(z.union([z.string(), z.array(z.string()).transform((pair) => pair.join(" "))])),
    }),
    z.object({ type: z.literal("WordPiece"), vocab: Ids, continuing_subword_prefix: z.literal("##") }),
    z.object({ type: z.literal("Unigram"), vocab: z.array(z.tuple([z.string(), z.number()])), unk_id: z.int() }),
  ]),
});
type Tokenizer = z.infer<typeof Tokenizer>;

const TokenText = z
  .union([z.string(), z.object({ content: z.string() }).transform((token) => token.content)])
  .nullish();
const TokenizerConfig = z
  .object({
    bos_token: TokenText,
    eos_token: TokenText,
    cls_token: TokenText,
    sep_token: TokenText,
    unk_token: TokenText,
    pad_token: TokenText,
    add_bos_token: z.boolean().nullish(),
    chat_template: z.string().nullish(),
  })
  .default({});

/** llama.cpp's names for the ways of splitting text before BPE, by their steps in tokenizer.json. */
const PRE_TOKENIZERS: Record<string, string> = { "Digits+ByteLevel": "smollm", ByteLevel: "gpt-2" };

/** The `tokenizer.*` metadata for a model whose embedding matrix has `size` rows. */
export function vocabularyMetadata(settings: Settings, size: number): Metadata {
  const tokenizer = readSetting(settings, "tokenizer.json", Tokenizer);
  const config = readSetting(settings, "tokenizer_config.json", TokenizerConfig);
  const { model, normalizer } = tokenizer;
  const { tokens, types } = listTokens(tokenizer, size);
  const idOf = (text: string | null | undefined) =>
    text && tokens.includes(text) ? { u32: tokens.indexOf(text) } : undefined;
  const common = {
    "tokenizer.ggml.tokens": tokens,
    "tokenizer.ggml.token_type": types,
    "tokenizer.ggml.bos_token_id": idOf(config.bos_token ?? config.cls_token),
    "tokenizer.ggml.eos_token_id": idOf(config.eos_token ?? config.sep_token),
    // The misspelling is llama.cpp's.
    "tokenizer.ggml.seperator_token_id": idOf(config.sep_token),
    "tokenizer.ggml.unknown_token_id": idOf(config.unk_token),
    "tokenizer.ggml.padding_token_id": idOf(config.pad_token),
  };

  switch (model.type) {
    case "BPE": {
      const pre = PRE_TOKENIZERS[tokenizer.pre_tokenizer.map((step) => step.type).join("+")];
      if (!pre || normalizer.length > 0) throw new UnsupportedModel("this kind of BPE tokenizer");
      return {
        ...common,
        "tokenizer.ggml.model": "gpt2",
        "tokenizer.ggml.pre": pre,
        "tokenizer.ggml.merges": model.merges,
        "tokenizer.ggml.add_bos_token": config.add_bos_token ?? false,
        "tokenizer.chat_template": settings.get("chat_template.jinja") ?? config.chat_template ?? undefined,
      };
    }
    case "WordPiece": {
      const { lowercase = false, strip_accents } = normalizer.find((step) => step.type === "BertNormalizer") ?? {};
      // WordPiece marks the pieces that continue a word; llama.cpp marks those that start one.
      const piece = (token: string) => (token.startsWith("##") ? token.slice(2) : `▁${token}`);
      return {
        ...common,
        "tokenizer.ggml.model": "bert",
        "tokenizer.ggml.tokens": tokens.map((token, id) => (types[id] === TOKEN_TYPE.normal ? piece(token) : token)),
        "tokenizer.ggml.normalizer.lowercase": lowercase,
        "tokenizer.ggml.normalizer.strip_accents": strip_accents ?? lowercase,
      };
    }
    case "Unigram": {
      const charsmap = normalizer.find((step) => step.type === "Precompiled")?.precompiled_charsmap;
      types[model.unk_id] = TOKEN_TYPE.unknown;
      return {
        ...common,
        "tokenizer.ggml.model": "t5",
        "tokenizer.ggml.scores": Float32Array.from(tokens, (_, id) => model.vocab[id]?.[1] ?? 0),
        "tokenizer.ggml.precompiled_charsmap": charsmap ? Buffer.from(charsmap, "base64") : undefined,
        "tokenizer.ggml.unknown_token_id": { u32: model.unk_id },
        "tokenizer.ggml.add_space_prefix": true,
        "tokenizer.ggml.remove_extra_whitespaces": true,
        "tokenizer.ggml.add_bos_token": true,
        "tokenizer.ggml.add_eos_token": true,
      };
    }
  }
}

/** Every token by id. The embedding matrix may have spare rows, which get unused placeholders. */
function listTokens({ model, added_tokens }: Tokenizer, size: number) {
  const tokens = Array.from({ length: size }, (_, id) => `[PAD${id}]`);
  const types = new Int32Array(size).fill(TOKEN_TYPE.unused);
  const put = (id: number, text: string, type: number) => {
    if (id >= size) throw new UnsupportedModel("a tokenizer with more tokens than the model has embeddings");
    tokens[id] = text;
    types[id] = type;
  };
  if (model.type === "Unigram") for (const [id, [text]] of model.vocab.entries()) put(id, text, TOKEN_TYPE.normal);
  else for (const [text, id] of Object.entries(model.vocab)) put(id, text, TOKEN_TYPE.normal);
  for (const { id, content, special } of added_tokens) {
    put(id, content, special ? TOKEN_TYPE.control : TOKEN_TYPE.userDefined);
  }
  return { tokens, types };
}
