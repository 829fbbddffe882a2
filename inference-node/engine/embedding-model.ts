import type { LlamaEmbeddingContext, LlamaModel, Token } from "node-llama-cpp";
import { contextOverflow } from "../api-error.ts";
import { Queue } from "./queue.ts";

const QUEUE_CAPACITY = 64;
/** An encoder reads its input as one batch, whose memory grows with the square of this. */
const MAX_WINDOW = 2048;
/** The most tokens in one input, over all its windows. */
const MAX_INPUT_TOKENS = 8192;
const MAX_INPUT_CHARS = MAX_INPUT_TOKENS * 16;

/** A loaded embedding model, with its own context and queue so that it never waits for a generation. */
export class EmbeddingModel {
  readonly queue = new Queue(QUEUE_CAPACITY);
  readonly #context: LlamaEmbeddingContext;
  /** Tokens of text in one pass. */
  readonly #window: number;
  readonly #opening: Token[];

  private constructor(context: LlamaEmbeddingContext, contextSize: number) {
    const { bos, shouldPrependBosToken } = context.model.tokens;
    this.#context = context;
    // The opening and closing tokens take two cells, and node-llama-cpp keeps one free.
    this.#window = contextSize - 3;
    // node-llama-cpp adds the closing token, but leaves out the opening one under a Unigram vocabulary.
    this.#opening = shouldPrependBosToken && bos !== null ? [bos] : [];
  }

  static async load(model: LlamaModel): Promise<EmbeddingModel> {
    if (!model.fileInfo.architectureMetadata.pooling_type) {
      throw new Error("It has no pooling type, so it is not an embedding model.");
    }
    const contextSize = Math.min(model.trainContextSize, MAX_WINDOW);
    // An input split over batches would be embedded by its last part alone.
    const batchSize = contextSize;
    // Half of the threads are enough for passes this short, and are far less hurt by other work on the machine.
    const threads = Math.ceil(model.llama.maxThreads / 2);
    return new EmbeddingModel(await model.createEmbeddingContext({ contextSize, batchSize, threads }), contextSize);
  }

  get dimensions(): number {
    return this.#context.model.embeddingVectorSize;
  }

  /** Unit vectors in the order of their texts. A text longer than one pass gets the mean of its parts. */
  async embed(texts: string[], signal: AbortSignal): Promise<{ vectors: Float32Array[]; tokens: number }> {
    const inputs = texts.map((text, index) => this.#split(text, `input[${index}]`));
    const vectors: Float32Array[] = [];
    for (const windows of inputs) {
      const sum = new Float32Array(this.dimensions);
      for (const window of windows) {
        // Queued one pass at a time, so that a lone message does not wait for the whole of a large batch.
        const { vector } = await this.queue.run(signal, () => this.#context.getEmbeddingFor([...window]));
        for (const [i, value] of vector.entries()) sum[i] = (sum[i] ?? 0) + value;
      }
      const length = Math.hypot(...sum) || 1;
      vectors.push(sum.map((value) => value / length));
    }
    const tokens = inputs.flat().reduce((sum, window) => sum + this.#context.calculateInputLength([...window]), 0);
    return { vectors, tokens };
  }

  /** A text's tokens, in the fewest windows that hold them, all of about one size. */
  #split(text: string, param: string): Token[][] {
    if (text.length > MAX_INPUT_CHARS) throw contextOverflow(MAX_INPUT_TOKENS, `${text.length} characters`, param);
    const tokens = this.#context.model.tokenize(text, false);
    if (tokens.length > MAX_INPUT_TOKENS) throw contextOverflow(MAX_INPUT_TOKENS, `${tokens.length} tokens`, param);
    const count = Math.max(1, Math.ceil(tokens.length / this.#window));
    const edge = (index: number) => Math.round((index * tokens.length) / count);
    return Array.from({ length: count }, (_, i) => [...this.#opening, ...tokens.slice(edge(i), edge(i + 1))]);
  }
}
