import type { Library } from "../native/library.ts";
import type { NativeModel } from "../native/model.ts";
import type { Pointer } from "../native/structs.ts";
import { type Guide, likeliest, UNGUIDED } from "./guide.ts";
import type { Vocabulary } from "./vocabulary.ts";
import { watched } from "./watchdog.ts";

/** A candidate is three 32-bit words to llama.cpp: its token, its logit and its probability. */
const WORDS = 3;

/** Guides by a GBNF grammar, which llama.cpp enforces. It changes as it goes, and must be disposed. */
export class GrammarGuide implements Guide {
  readonly finished = false;
  readonly standIn = UNGUIDED;
  readonly #c: Library["c"];
  readonly #sampler: Pointer;
  readonly #vocabulary: Vocabulary;
  #candidates?: Int32Array;

  /** Throws an Error with llama.cpp's complaint if the grammar is not valid. */
  constructor({ library, tokenizer }: NativeModel, vocabulary: Vocabulary, grammar: string) {
    library.takeErrors();
    const sampler = watched(() => library.c.createGrammar(tokenizer.handle, grammar, "root"));
    if (!sampler) throw new Error(library.takeErrors());
    this.#c = library.c;
    this.#sampler = sampler;
    this.#vocabulary = vocabulary;
  }

  restrict(logits: Float32Array, depth: number): void {
    // A check of the whole vocabulary takes about as long as a small model's token.
    if (depth === 0 && this.#allows(likeliest(logits))) return;
    this.#candidates ??= new Int32Array(WORDS * logits.length);
    const words = this.#candidates.fill(0);
    for (let token = 0; token < logits.length; token++) words[WORDS * token] = token;
    const verdicts = this.#judge(words);
    for (let token = 0; token < logits.length; token++) {
      if (verdicts[WORDS * token + 1] !== 0 || this.#isHidden(token)) logits[token] = -Infinity;
    }
  }

  after(token: number): Guide | undefined {
    // llama.cpp aborts the process on a token that the grammar does not take.
    if (!this.#allows(token)) return undefined;
    watched(() => this.#c.acceptToken(this.#sampler, token));
    return this;
  }

  jump(): readonly number[] {
    return [];
  }

  dispose(): void {
    this.#c.freeSampler(this.#sampler);
  }

  #allows(token: number): boolean {
    return !this.#isHidden(token) && this.#judge(Int32Array.of(token, 0, 0))[1] === 0;
  }

  /** llama.cpp would match a control token by its spelling, which the answer leaves out. */
  #isHidden(token: number): boolean {
    return this.#vocabulary.spell(token) === "" && !this.#vocabulary.ends.has(token);
  }

  #judge(words: Int32Array): Float32Array {
    const candidates = { data: words, size: words.length / WORDS, selected: -1, sorted: false };
    watched(() => this.#c.applySampler(this.#sampler, candidates));
    return new Float32Array(words.buffer);
  }
}
