import koffi from "koffi";
import { inBackground, type Library } from "./library.ts";
import type { NativeModel } from "./model.ts";
import type { Pointer, Struct } from "./structs.ts";

/** Tokens to append to one sequence, at `position`. `outputs` are the indexes of those whose result is wanted. */
export type Run = { sequence: number; position: number; tokens: readonly number[]; outputs: readonly number[] };

export type ContextSettings = Partial<Struct<"llama_context_params">> & { n_batch: number; n_seq_max: number };

/** A model's working memory: a KV cache for each sequence, and the results of the last batch. */
export class NativeContext {
  readonly #library: Library;
  readonly #model: NativeModel;
  #params: Struct<"llama_context_params">;
  #handle: Pointer;
  #memory: Pointer | null;
  readonly #vocabularySize: number;
  /** Holds 0, 1, 2 and so on, since a batch points at each token's sequence id. */
  readonly #sequenceIds: Pointer;
  readonly #batch;
  #logits = new Map<Pointer, Float32Array>();

  private constructor(model: NativeModel, handle: Pointer, params: Struct<"llama_context_params">) {
    const { n_batch, n_seq_max } = params;
    this.#model = model;
    this.#params = params;
    this.#library = model.library;
    this.#handle = handle;
    this.#memory = model.library.c.memory(handle);
    this.#vocabularySize = model.tokenizer.size;
    this.#sequenceIds = koffi.alloc("int32_t", n_seq_max);
    new Int32Array(koffi.view(this.#sequenceIds, 4 * n_seq_max)).set([...Array(n_seq_max).keys()]);
    this.#batch = {
      token: new Int32Array(n_batch),
      embd: null,
      pos: new Int32Array(n_batch),
      n_seq_id: new Int32Array(n_batch).fill(1),
      seq_id: new BigUint64Array(n_batch),
      logits: new Int8Array(n_batch),
    };
  }

  static async create(model: NativeModel, settings: ContextSettings): Promise<NativeContext> {
    const { library } = model;
    const { c, threads } = library;
    library.takeErrors();
    const params = {
      ...c.contextDefaults(),
      n_threads: threads,
      n_threads_batch: threads,
      n_ubatch: settings.n_batch,
      ...settings,
    };
    return new NativeContext(model, ready(library, await inBackground(c.createContext, model.handle, params)), params);
  }

  /** How many tokens the sequences can hold between them. */
  get cells(): number {
    return this.#params.n_ctx;
  }

  /** Empties every sequence. */
  resize(cells: number): void {
    const { c } = this.#library;
    this.#logits.clear();
    c.freeContext(this.#handle);
    this.#params = { ...this.#params, n_ctx: cells };
    this.#handle = ready(this.#library, c.createContext(this.#model.handle, this.#params));
    this.#memory = c.memory(this.#handle);
  }

  /** Computes one batch, on this thread. Its results are numbered by their tokens' places in it. */
  decode(runs: readonly Run[]): void {
    const batch = this.#batch;
    batch.logits.fill(0);
    let count = 0;
    for (const { sequence, position, tokens, outputs } of runs) {
      batch.token.set(tokens, count);
      batch.seq_id.fill(this.#sequenceIds + BigInt(4 * sequence), count, count + tokens.length);
      for (let i = 0; i < tokens.length; i++) batch.pos[count + i] = position + i;
      for (const index of outputs) batch.logits[count + index] = 1;
      count += tokens.length;
    }
    const status = this.#library.c.decode(this.#handle, { ...batch, n_tokens: count });
    if (status !== 0) throw new Error(`llama.cpp failed a batch with status ${status}. ${this.#library.takeErrors()}`);
  }

  /** The logits after the token at `index` in the last batch, in place: the next batch overwrites them. */
  logits(index: number): Float32Array {
    const pointer = this.#library.c.logits(this.#handle, index);
    if (!pointer) throw new Error(`The batch gave no logits at ${index}. ${this.#library.takeErrors()}`);
    const logits = this.#logits.get(pointer) ?? new Float32Array(koffi.view(pointer, 4 * this.#vocabularySize));
    this.#logits.set(pointer, logits);
    return logits;
  }

  /** A copy of the embedding, or the scores, of a sequence in the last batch. */
  pooled(sequence: number, size: number): Float32Array {
    const pointer = this.#library.c.pooled(this.#handle, sequence);
    if (!pointer) throw new Error(`The batch gave no embedding. ${this.#library.takeErrors()}`);
    return new Float32Array(koffi.view(pointer, 4 * size)).slice();
  }

  /** Keeps a sequence's first `length` tokens. A model that cannot rewind can keep all or none. */
  truncate(sequence: number, length: number): void {
    if (this.#memory && !this.#library.c.forget(this.#memory, sequence, length, -1)) {
      throw new Error(`llama.cpp cannot rewind a sequence to ${length} tokens.`);
    }
  }

  /** Gives an empty sequence the first `length` tokens of another, in the same cells. */
  share(source: number, target: number, length: number): void {
    if (this.#memory) this.#library.c.share(this.#memory, source, target, 0, length);
  }

  /** A copy of all that the model remembers of a sequence. */
  save(sequence: number): Uint8Array<ArrayBuffer> {
    const state = Buffer.allocUnsafeSlow(this.#library.c.stateSize(this.#handle, sequence));
    const written = this.#library.c.readState(this.#handle, state, state.length, sequence);
    if (written === 0) throw new Error(`llama.cpp cannot copy a sequence. ${this.#library.takeErrors()}`);
    return state;
  }

  /** Replaces a sequence with a saved one. Where llama.cpp refuses that, it gives false and leaves it empty. */
  restore(sequence: number, state: Uint8Array): boolean {
    this.truncate(sequence, 0);
    if (this.#library.c.writeState(this.#handle, state, state.length, sequence) > 0) return true;
    this.truncate(sequence, 0);
    return false;
  }

  dispose(): void {
    this.#logits.clear();
    this.#library.c.freeContext(this.#handle);
    koffi.free(this.#sequenceIds);
  }
}

function ready(library: Library, handle: Pointer | null): Pointer {
  if (!handle) throw new Error(`llama.cpp cannot make room for it: ${library.takeErrors()}`);
  library.c.attachThreads(handle, library.threadPool, library.threadPool);
  return handle;
}
