import { isUtf8 } from "node:buffer";
import { isOrdinary } from "../constraint/rule.ts";
import { TOKEN, type Tokenizer } from "../native/tokenizer.ts";
import { Recent } from "../recent.ts";

/** Text with one character for each of its UTF-8 bytes, as tokens are spelled. */
export const bytesOf = (text: string): string => Buffer.from(text).toString("latin1");

export const textOf = (bytes: string): string => Buffer.from(bytes, "latin1").toString();

export type TokenSource = Pick<Tokenizer, "size" | "spell" | "attributes" | "endsGeneration" | "encode">;

/** A chat model's tokens, arranged for decoding. */
export class Vocabulary {
  /** What each token adds to an answer, in bytes. It is empty for a control token, unless that is one of the tags. */
  readonly spellings: string[] = [];
  /** The tokens that spell something, in the order of their spellings, which makes them a trie. */
  readonly sorted: Int32Array;
  /** A token's length in characters if they are all ordinary, else 0. */
  readonly ordinaryLengths: Uint8Array;
  /** The tokens that end an answer. */
  readonly ends = new Set<number>();
  readonly #source: TokenSource;
  readonly #tags = new Map<string, number>();
  readonly #encoded = new Recent<number[]>(2000);

  /** `tags` are what the model writes round its thoughts and tool calls. */
  constructor(source: TokenSource, tags: readonly string[]) {
    this.#source = source;
    this.ordinaryLengths = new Uint8Array(source.size);
    const tagBytes = tags.map(bytesOf);
    for (let token = 0; token < source.size; token++) {
      const spelling = source.spell(token);
      const isTag = tagBytes.includes(spelling);
      const isHidden = !isTag && source.attributes(token) & (TOKEN.control | TOKEN.unknown | TOKEN.unused);
      if (source.endsGeneration(token)) this.ends.add(token);
      else if (isTag) this.#tags.set(spelling, token);
      this.spellings.push(isHidden || this.ends.has(token) ? "" : spelling);
      const bytes = Buffer.from(this.spellings[token] ?? "", "latin1");
      const text = isUtf8(bytes) ? bytes.toString() : "";
      if (isOrdinary(text) && text.length < 256) this.ordinaryLengths[token] = text.length;
    }
    const spelled = [...this.spellings.keys()].filter((token) => this.spell(token) !== "");
    this.sorted = Int32Array.from(spelled.sort((a, b) => (this.spell(a) < this.spell(b) ? -1 : 1)));
  }

  spell(token: number): string {
    return this.spellings[token] ?? "";
  }

  /** The tokens in which the model would have met this text inside an answer. Empty where none spell it exactly. */
  encode(text: string): readonly number[] {
    return this.#encoded.get(text, () => {
      const tokens = this.#encodeWithTags(text);
      return tokens.map((token) => this.spell(token)).join("") === bytesOf(text) ? tokens : [];
    });
  }

  /** The places in `sorted` of the tokens that begin with these bytes. */
  startingWith(bytes: string): [first: number, end: number] {
    const first = this.search(0, this.sorted.length, (spelling) => spelling >= bytes);
    return [first, this.search(first, this.sorted.length, (spelling) => !spelling.startsWith(bytes))];
  }

  /** The first place in a range of `sorted` from which `test` holds. */
  search(first: number, end: number, test: (spelling: string) => boolean): number {
    let [low, high] = [first, end];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (test(this.spell(this.sorted[middle] ?? 0))) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  #encodeWithTags(text: string): number[] {
    for (const [bytes, token] of this.#tags) {
      const [before = "", ...after] = text.split(textOf(bytes));
      if (after.length === 0) continue;
      return [...this.#encodeWithTags(before), ...after.flatMap((part) => [token, ...this.#encodeWithTags(part)])];
    }
    const tokens = this.#source.encode(text);
    if (tokens.map((token) => this.spell(token)).join("") === bytesOf(text)) return tokens;
    // SentencePiece puts a space before a text. It lands on this line break, which is then dropped.
    const afterBreak = this.#source.encode(`\n${text}`);
    return afterBreak.slice(afterBreak.findIndex((token) => this.spell(token).includes("\n")) + 1);
  }
}
