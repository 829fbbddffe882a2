import koffi, { type KoffiFunc, type LibraryHandle } from "koffi";
import "./structs.ts";
import type { Pointer, Struct } from "./structs.ts";

/** The shared libraries that node-llama-cpp chose for this machine. `backends` are its CPU and GPU kernels. */
export type LibraryPaths = { llama: string; ggml: string; base: string; backends: string[] };

const MEBIBYTE = 1 << 20;
const LOG_LEVEL_ERROR = 4;
const DEVICE_CPU = 0;
/** How long an idle thread spins for the next graph, about a millisecond a unit, before it sleeps. */
const POLL = 1;

// Native code runs on koffi's own stacks, and loading a model or parsing a grammar overflows the default ones.
koffi.config({ sync_stack_size: 16 * MEBIBYTE, async_stack_size: 8 * MEBIBYTE, resident_async_pools: 1 });

type Call<Args extends unknown[], Result> = KoffiFunc<(...args: Args) => Result>;

function declare(library: LibraryHandle) {
  return <Args extends unknown[], Result = void>(signature: string): Call<Args, Result> => library.func(signature);
}

function bind(library: LibraryHandle) {
  const c = declare(library);
  type P = Pointer;
  return {
    init: c<[]>("void llama_backend_init()"),
    setLog: c<[P, null]>("void llama_log_set(void *, void *)"),

    modelDefaults: c<[], Struct<"llama_model_params">>("llama_model_params llama_model_default_params()"),
    loadModel: c<[string, Struct<"llama_model_params">], P | null>(
      "void *llama_model_load_from_file(str, llama_model_params)",
    ),
    freeModel: c<[P]>("void llama_model_free(void *)"),
    metadata: c<[P, string, Buffer, number], number>("int32_t llama_model_meta_val_str(void *, str, void *, size_t)"),
    chatTemplate: c<[P, string | null], string | null>("str llama_model_chat_template(void *, str)"),
    embeddingSize: c<[P], number>("int32_t llama_model_n_embd_out(void *)"),
    slidingWindow: c<[P], number>("int32_t llama_model_n_swa(void *)"),
    isRecurrent: c<[P], boolean>("bool llama_model_is_recurrent(void *)"),
    isHybrid: c<[P], boolean>("bool llama_model_is_hybrid(void *)"),

    vocabulary: c<[P], P>("void *llama_model_get_vocab(void *)"),
    vocabularySize: c<[P], number>("int32_t llama_vocab_n_tokens(void *)"),
    attributes: c<[P, number], number>("int llama_vocab_get_attr(void *, int32_t)"),
    endsGeneration: c<[P, number], boolean>("bool llama_vocab_is_eog(void *, int32_t)"),
    bos: c<[P], number>("int32_t llama_vocab_bos(void *)"),
    eos: c<[P], number>("int32_t llama_vocab_eos(void *)"),
    sep: c<[P], number>("int32_t llama_vocab_sep(void *)"),
    addsBos: c<[P], boolean>("bool llama_vocab_get_add_bos(void *)"),
    addsEos: c<[P], boolean>("bool llama_vocab_get_add_eos(void *)"),
    addsSep: c<[P], boolean>("bool llama_vocab_get_add_sep(void *)"),
    tokenize: c<[P, Buffer, number, Int32Array, number, boolean, boolean], number>(
      "int32_t llama_tokenize(void *, void *, int32_t, void *, int32_t, bool, bool)",
    ),
    piece: c<[P, number, Buffer, number, number, boolean], number>(
      "int32_t llama_token_to_piece(void *, int32_t, void *, int32_t, int32_t, bool)",
    ),

    contextDefaults: c<[], Struct<"llama_context_params">>("llama_context_params llama_context_default_params()"),
    createContext: c<[P, Struct<"llama_context_params">], P | null>(
      "void *llama_init_from_model(void *, llama_context_params)",
    ),
    freeContext: c<[P]>("void llama_free(void *)"),
    attachThreads: c<[P, P, P]>("void llama_attach_threadpool(void *, void *, void *)"),
    decode: c<[P, Struct<"llama_batch">], number>("int32_t llama_decode(void *, llama_batch)"),
    logits: c<[P, number], P | null>("void *llama_get_logits_ith(void *, int32_t)"),
    pooled: c<[P, number], P | null>("void *llama_get_embeddings_seq(void *, int32_t)"),

    memory: c<[P], P | null>("void *llama_get_memory(void *)"),
    forget: c<[P, number, number, number], boolean>("bool llama_memory_seq_rm(void *, int32_t, int32_t, int32_t)"),
    share: c<[P, number, number, number, number]>(
      "void llama_memory_seq_cp(void *, int32_t, int32_t, int32_t, int32_t)",
    ),
    stateSize: c<[P, number], number>("size_t llama_state_seq_get_size(void *, int32_t)"),
    readState: c<[P, Uint8Array, number, number], number>(
      "size_t llama_state_seq_get_data(void *, void *, size_t, int32_t)",
    ),
    writeState: c<[P, Uint8Array, number, number], number>(
      "size_t llama_state_seq_set_data(void *, void *, size_t, int32_t)",
    ),

    createGrammar: c<[P, string, string], P | null>("void *llama_sampler_init_grammar(void *, str, str)"),
    applySampler: c<[P, Struct<"llama_token_data_array">]>(
      "void llama_sampler_apply(void *, llama_token_data_array *)",
    ),
    acceptToken: c<[P, number]>("void llama_sampler_accept(void *, int32_t)"),
    freeSampler: c<[P]>("void llama_sampler_free(void *)"),
  };
}

/**
 * llama.cpp's C API, called in the libraries that node-llama-cpp ships. Its own addon starts new threads for every
 * token, hides the logits and embeds one text at a time. A process opens one.
 */
export class Library {
  readonly c: ReturnType<typeof bind>;
  readonly threads: number;
  /** One pool serves every model, since only one computes at a time. */
  readonly threadPool: Pointer;
  #errors: string[] = [];

  constructor(paths: LibraryPaths, threads: number) {
    const base = declare(koffi.load(paths.base));
    const ggml = declare(koffi.load(paths.ggml));
    this.c = bind(koffi.load(paths.llama));
    this.threads = threads;

    const onLog = (level: number, text: string) => {
      if (level === LOG_LEVEL_ERROR) this.#errors = [...this.#errors.slice(-3), text.trim()];
    };
    this.c.setLog(koffi.register(onLog, koffi.pointer(koffi.proto("void", ["int", "str", "void *"]))), null);
    const loadBackend = ggml<[string], Pointer | null>("void *ggml_backend_load(str)");
    for (const path of paths.backends) loadBackend(path);
    this.c.init();

    const cpu = ggml<[number], Pointer | null>("void *ggml_backend_dev_by_type(int)")(DEVICE_CPU);
    if (!cpu) throw new Error(`llama.cpp found no CPU kernels in ${paths.backends.join(", ")}. ${this.takeErrors()}`);
    const registry = base<[Pointer], Pointer>("void *ggml_backend_dev_backend_reg(void *)")(cpu);
    const find = base<[Pointer, string], Pointer>("void *ggml_backend_reg_get_proc_address(void *, str)");
    const defaults = base<[number], Struct<"ggml_threadpool_params">>(
      "ggml_threadpool_params ggml_threadpool_params_default(int)",
    );
    const create = koffi.proto("void *", ["ggml_threadpool_params *"]);
    this.threadPool = koffi.call(find(registry, "ggml_threadpool_new"), create, { ...defaults(threads), poll: POLL });
  }

  /** What llama.cpp has complained of since the last call. */
  takeErrors(): string {
    return this.#errors.splice(0).join("; ");
  }
}

/** Makes a slow call on another thread, so that the loaded models keep answering. */
export function inBackground<Args extends unknown[], Result>(call: Call<Args, Result>, ...args: Args): Promise<Result> {
  return new Promise((resolve, reject) => {
    call.async(...args, (error: unknown, result: Result) => (error ? reject(error) : resolve(result)));
  });
}
