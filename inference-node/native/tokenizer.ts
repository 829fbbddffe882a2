import type { Library } from "./library.ts";
import type { Pointer } from "./structs.ts";

/** Bits of llama.cpp's token attributes. */
export const TOKEN = { unknown: 1, unused: 2, control: 8, userDefined: 16, stripsRight: 256 };

const NO_TOKEN = -1;

/** A model's tokenizer. */
export class Tokenizer {
  readonly handle: Pointer;
  readonly size: number;
  readonly #c: Library["c"];
  #piece = Buffer.alloc(256);

  constructor(library: Library, handle: Pointer) {
    this.#c = library.c;
    this.handle = handle;
    this.size = library.c.vocabularySize(handle);
  }

  /** The tokens that open and close a text and part two texts, and whether the model expects each. */
  get marks() {
    const [c, handle] = [this.#c, this.handle];
    const known = (token: number) => (token === NO_TOKEN ? undefined : token);
    return {
      bos: known(c.bos(handle)),
      eos: known(c.eos(handle)),
      sep: known(c.sep(handle)),
      addsBos: c.addsBos(handle),
      addsEos: c.addsEos(handle),
      addsSep: c.addsSep(handle),
    };
  }

  /** A control token's spelling is read as plain text unless `special`. `framed` adds the model's opening and closing tokens. */
  encode(text: string, { framed = false, special = false } = {}): number[] {
    const bytes = Buffer.from(text);
    for (let room = bytes.length + 8; ; ) {
      const tokens = new Int32Array(room);
      const count = this.#c.tokenize(this.handle, bytes, bytes.length, tokens, room, framed, special);
      if (count >= 0) return Array.from(tokens.subarray(0, count));
      room = -count;
    }
  }

  /** What a token spells, control tokens too, with one character for each byte. */
  spell(token: number): string {
    const length = this.#c.piece(this.handle, token, this.#piece, this.#piece.length, 0, true);
    if (length >= 0) return this.#piece.toString("latin1", 0, length);
    this.#piece = Buffer.alloc(-length);
    return this.spell(token);
  }

  attributes(token: number): number {
    return this.#c.attributes(this.handle, token);
  }

  endsGeneration(token: number): boolean {
    return this.#c.endsGeneration(this.handle, token);
  }
}
