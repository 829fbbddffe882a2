import { ApiError, contextOverflow } from "../api-error.ts";
import { WIDE_BATCH } from "../cache/keys.ts";
import { NativeContext } from "../native/context.ts";
import type { NativeModel } from "../native/model.ts";
import type { ModelSettings, Outlet, Stepper, Tasks } from "./protocol.ts";
import { pairEncoder } from "./rerank-pair.ts";

/** The most tokens in one input, over all its passes. */
const MAX_INPUT_TOKENS = 8192;
const MAX_INPUT_CHARS = MAX_INPUT_TOKENS * 16;
/** Short texts share a batch that is too small to change kernels, so that each gets the vector that it would alone. */
const SHARED_BATCH_TOKENS = WIDE_BATCH - 1;
const MAX_SEQUENCES = 16;
const POOLING = { none: "0", rank: 4 };

/** One request: its passes through the model, and their results so far. */
type Job = { passes: number[][]; results: Float32Array[]; finish(): void; fail(error: unknown): void };

/** A loaded embedding or reranking model. */
export class EncoderModel implements Stepper {
  readonly #model: NativeModel;
  readonly #context: NativeContext;
  readonly #contextSize: number;
  readonly #outputSize: number;
  /** They take turns, so that a lone message does not wait for the whole of a large batch. */
  readonly #jobs = new Set<Job>();

  private constructor(model: NativeModel, context: NativeContext, { contextSize, job }: ModelSettings) {
    this.#model = model;
    this.#context = context;
    this.#contextSize = contextSize;
    this.#outputSize = job === "rerank" ? 1 : model.library.c.embeddingSize(model.handle);
  }

  static async load(model: NativeModel, settings: ModelSettings): Promise<EncoderModel> {
    const pooling = model.metadata(`${model.metadata("general.architecture")}.pooling_type`) ?? POOLING.none;
    const ranks = settings.job === "rerank";
    if (!ranks && (pooling === POOLING.none || Number(pooling) === POOLING.rank)) {
      throw new Error("It does not pool a text into one vector, so it is not an embedding model.");
    }
    const context = await NativeContext.create(model, {
      n_ctx: settings.contextSize,
      // An input split over batches would be embedded by its last part alone.
      n_batch: settings.contextSize,
      n_seq_max: MAX_SEQUENCES,
      kv_unified: true,
      embeddings: true,
      ...(ranks && { pooling_type: POOLING.rank }),
    });
    return new EncoderModel(model, context, settings);
  }

  get busy(): boolean {
    return this.#jobs.size > 0;
  }

  /** Unit vectors in the order of their texts. A text longer than one pass gets the mean of its parts. */
  embed(
    { texts, dimensions = this.#outputSize }: Tasks["embed"]["input"],
    outlet: Outlet<Tasks["embed"]["result"]>,
  ): () => void {
    if (dimensions !== this.#outputSize) {
      throw new ApiError(400, "invalid_value", `dimensions: This model gives only ${this.#outputSize}.`, "dimensions");
    }
    const { tokenizer } = this.#model;
    const [framed, bare] = [tokenizer.encode("a", { framed: true }), tokenizer.encode("a")];
    const at = framed.indexOf(bare[0] ?? 0);
    const [opening, closing] = [framed.slice(0, at), framed.slice(at + bare.length)];
    const room = this.#contextSize - opening.length - closing.length;
    const inputs = texts.map((text, index) =>
      split(this.#tokenize(text, `input[${index}]`), room).map((part) => [...opening, ...part, ...closing]),
    );
    return this.#enqueue(inputs, outlet, (results, tokens) =>
      outlet.finish({ vectors: results.map(unitMean), tokens }),
    );
  }

  /** A document longer than one pass gets the score of its best part. */
  rerank({ query, documents }: Tasks["rerank"]["input"], outlet: Outlet<Tasks["rerank"]["result"]>): () => void {
    const asked = this.#tokenize(query, "query");
    const pair = pairEncoder(this.#model, asked);
    const room = this.#contextSize - pair([]).length;
    if (room < this.#contextSize / 4) {
      throw contextOverflow(this.#contextSize, `${asked.length} tokens, leaving too few for a document`, "query");
    }
    const inputs = documents.map((text, index) => split(this.#tokenize(text, `documents[${index}]`), room).map(pair));
    const best = (parts: Float32Array[]) => Math.max(...parts.map(([score = 0]) => score));
    return this.#enqueue(inputs, outlet, (results, tokens) => outlet.finish({ scores: results.map(best), tokens }));
  }

  step(): void {
    const [job] = this.#jobs;
    if (!job) return;
    this.#jobs.delete(job);
    // A batch holds one request's texts alone, so its results do not depend on what else is asked.
    let room = Math.min(SHARED_BATCH_TOKENS, this.#contextSize);
    const next = job.passes.slice(job.results.length, job.results.length + MAX_SEQUENCES);
    const fitting = next.filter(({ length }, index) => {
      room -= length;
      return room >= 0 || index === 0;
    });
    try {
      this.#context.decode(
        fitting.map((tokens, sequence) => ({ sequence, position: 0, tokens, outputs: [...tokens.keys()] })),
      );
      for (const sequence of fitting.keys()) job.results.push(this.#context.pooled(sequence, this.#outputSize));
      if (job.results.length < job.passes.length) this.#jobs.add(job);
      else job.finish();
    } catch (error) {
      job.fail(error);
    }
    for (const sequence of fitting.keys()) this.#context.truncate(sequence, 0);
  }

  async dispose(): Promise<void> {
    this.#context.dispose();
    this.#model.dispose();
  }

  #tokenize(text: string, param: string): number[] {
    if (text.length > MAX_INPUT_CHARS) throw contextOverflow(MAX_INPUT_TOKENS, `${text.length} characters`, param);
    const tokens = this.#model.tokenizer.encode(text);
    if (tokens.length > MAX_INPUT_TOKENS) throw contextOverflow(MAX_INPUT_TOKENS, `${tokens.length} tokens`, param);
    return tokens;
  }

  #enqueue(inputs: number[][][], { fail }: Outlet<never>, finish: (results: Float32Array[][], tokens: number) => void) {
    const passes = inputs.flat();
    const results: Float32Array[] = [];
    const tokens = passes.reduce((sum, { length }) => sum + length, 0);
    const job = {
      passes,
      results,
      fail,
      finish: () =>
        finish(
          inputs.map(({ length }) => results.splice(0, length)),
          tokens,
        ),
    };
    this.#jobs.add(job);
    return () => void this.#jobs.delete(job);
  }
}

/** Tokens in the fewest parts that each fit, all of about one size. */
function split(tokens: number[], room: number): number[][] {
  const count = Math.max(1, Math.ceil(tokens.length / room));
  const edge = (index: number) => Math.round((index * tokens.length) / count);
  return Array.from({ length: count }, (_, index) => tokens.slice(edge(index), edge(index + 1)));
}

function unitMean(vectors: Float32Array[]): Float32Array {
  const sum = vectors.reduce((total, vector) => total.map((value, index) => value + (vector[index] ?? 0)));
  const length = Math.hypot(...sum) || 1;
  return sum.map((value) => value / length);
}
