import { inBackground, type Library } from "./library.ts";
import type { Pointer } from "./structs.ts";
import { Tokenizer } from "./tokenizer.ts";

/** A GGUF's weights and vocabulary, in memory. */
export class NativeModel {
  readonly library: Library;
  readonly handle: Pointer;
  readonly tokenizer: Tokenizer;
  readonly usesGpu: boolean;

  private constructor(library: Library, handle: Pointer, usesGpu: boolean) {
    this.library = library;
    this.handle = handle;
    this.usesGpu = usesGpu;
    this.tokenizer = new Tokenizer(library, library.c.vocabulary(handle));
  }

  static async load(library: Library, path: string, { gpuLayers = 0, vocabularyOnly = false } = {}) {
    library.takeErrors();
    const handle = await inBackground(library.c.loadModel, path, {
      ...library.c.modelDefaults(),
      n_gpu_layers: gpuLayers,
      vocab_only: vocabularyOnly,
      // An empty list of devices keeps even scratch buffers off a GPU that has no room.
      devices: gpuLayers === 0 ? new BigUint64Array(1) : null,
    });
    if (!handle) throw new Error(`llama.cpp cannot read it: ${library.takeErrors()}`);
    return new NativeModel(library, handle, gpuLayers > 0);
  }

  /** A scalar of the GGUF's header, as text. */
  metadata(key: string): string | undefined {
    const buffer = Buffer.alloc(256);
    const length = this.library.c.metadata(this.handle, key, buffer, buffer.length);
    return length < 0 ? undefined : buffer.toString("utf8", 0, Math.min(length, buffer.length - 1));
  }

  /** The chat template, or the variant of that name. */
  template(name?: string): string | undefined {
    return this.library.c.chatTemplate(this.handle, name ?? null) ?? undefined;
  }

  /** Whether a sequence can drop its last tokens. A recurrent layer or a sliding window forgets what came before. */
  get canRewind(): boolean {
    const { isRecurrent, isHybrid, slidingWindow } = this.library.c;
    return !isRecurrent(this.handle) && !isHybrid(this.handle) && slidingWindow(this.handle) === 0;
  }

  dispose(): void {
    this.library.c.freeModel(this.handle);
  }
}
