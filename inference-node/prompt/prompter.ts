import { textOf } from "../decoding/vocabulary.ts";
import { TOKEN, type Tokenizer } from "../native/tokenizer.ts";
import type { Message } from "./conversation.ts";
import type { Tool } from "./describe-tool.ts";
import { ChatTemplate, type Marking, type Rendered } from "./template.ts";

/** The tokens from one of the template's marks to the next. `isAnswer` if the model itself wrote them. */
export type Segment = { tokens: number[]; isAnswer: boolean };

export type Prompt = Omit<Rendered, "text"> & {
  segments: Segment[];
  /** How many tokens come before the first user message: the instructions and tools. */
  instructionsEnd: number;
  /** How many come before the last message closes. A conversation's next turn repeats at least these. */
  historyEnd: number;
};

// Unicode keeps these three for a program's own use.
const [BREAK, USER, ANSWER] = ["\ufdd0", "\ufdd1", "\ufdd2"];
const MARKS = /[\ufdd0-\ufdd2]/g;

const escapeRegExp = (text: string) => text.replace(/[\\^$.*+?()[\]{}|-]/g, "\\$&");
const anyOf = (texts: string[]) =>
  texts
    .toSorted((a, b) => b.length - a.length)
    .map(escapeRegExp)
    .join("|") || "(?!)";

/**
 * Turns messages into tokens by the model's own template. Every character that could begin a special token is
 * marked in what a client wrote, so those tokens can come from the template and from nowhere else.
 */
export class Prompter {
  readonly template: ChatTemplate;
  readonly #tokenizer: Tokenizer;
  readonly #special = new Map<string, number>();
  readonly #boundary: RegExp;
  readonly #openers: RegExp;
  /** Just after the first character of a tag that the tokenizer finds even in plain text. */
  readonly #insideTags: RegExp;

  constructor(tokenizer: Tokenizer, source: string) {
    this.#tokenizer = tokenizer;
    const spelled = (token: number | undefined) => (token === undefined ? "" : textOf(tokenizer.spell(token)));
    const tags: string[] = [];
    for (let token = 0; token < tokenizer.size; token++) {
      const attributes = tokenizer.attributes(token);
      const text = attributes & (TOKEN.control | TOKEN.userDefined) ? spelled(token) : "";
      const isTag = attributes & TOKEN.userDefined && /^[<[].+[>\]]$/.test(text) && source.includes(text);
      if (isTag) tags.push(text);
      if (isTag || (text.length > 1 && attributes & TOKEN.control)) this.#special.set(text, token);
    }
    this.#boundary = new RegExp(`(${anyOf([...this.#special.keys()])})`);
    this.#openers = new RegExp(anyOf([...new Set([...this.#special.keys()].map((text) => text.charAt(0)))]), "g");
    this.#insideTags = new RegExp(`(?<=(?=${anyOf(tags)}).)`);
    this.template = new ChatTemplate(source, spelled(tokenizer.marks.bos), spelled(tokenizer.marks.eos));
  }

  prompt(messages: Message[], tools: Tool[], wantsThoughts: boolean): Prompt {
    const { text, ...rendered } = this.template.render(messages, tools, wantsThoughts, this.#marking);
    const { bos, addsBos } = this.#tokenizer.marks;
    const parts = text.split(this.#boundary);
    const lacksBos = addsBos && bos !== undefined && (parts[0] !== "" || this.#special.get(parts[1] ?? "") !== bos);
    const segments: Segment[] = [];
    let open: number[] = lacksBos ? [bos] : [];
    let [length, historyEnd] = [0, 0];
    let instructionsEnd: number | undefined;

    for (const [index, part] of parts.entries()) {
      const special = index % 2 === 1 ? this.#special.get(part) : undefined;
      if (special !== undefined) {
        if (this.#tokenizer.endsGeneration(special)) historyEnd = length + open.length;
        open.push(special);
        continue;
      }
      const before = open.at(-1);
      const strips = before !== undefined && this.#tokenizer.attributes(before) & TOKEN.stripsRight;
      open = open.concat(this.#encode(strips ? part.trimStart() : part));
      if (part.trim() === "" && index < parts.length - 1) continue;
      if (part.includes(USER)) instructionsEnd ??= length;
      segments.push({ tokens: open, isAnswer: part.includes(ANSWER) });
      length += open.length;
      open = [];
    }
    return { ...rendered, segments, instructionsEnd: instructionsEnd ?? 0, historyEnd: historyEnd || length - 1 };
  }

  /** Text between two special tokens is tokenized as a whole, as it was in training. */
  #encode(text: string): number[] {
    const pieces = text.replace(MARKS, "").split(this.#insideTags);
    return pieces.flatMap((piece) => (piece ? this.#tokenizer.encode(piece) : []));
  }

  readonly #marking: Marking = {
    value: (value) => JSON.parse(JSON.stringify(value).replace(/"(?:[^"\\]|\\.)*"/g, (text) => this.#markJson(text))),
    content: ({ role, content }) => {
      const mark = role === "user" ? USER : role === "assistant" ? ANSWER : "";
      return this.#mark(content).replace(/(?=\S)/, mark);
    },
  };

  #markJson(quoted: string): string {
    return JSON.stringify(this.#mark(JSON.parse(quoted)));
  }

  #mark(text: string): string {
    return text.replace(MARKS, "").replace(this.#openers, `$&${BREAK}`);
  }
}
