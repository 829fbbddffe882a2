import { randomInt } from "node:crypto";
import { type LlamaContextSequence, LlamaGrammarEvaluationState, type LlamaModel, type Token } from "node-llama-cpp";
import { ApiError, contextOverflow } from "../api-error.ts";
import { type Message, promptEncoder } from "./prompt.ts";
import { Queue } from "./queue.ts";
import { StopScanner } from "./stop-scanner.ts";

export type ChatRequest = {
  messages: Message[];
  temperature: number;
  topP: number;
  stop: string[];
  seed?: number;
  maxTokens?: number;
  /** GBNF that the whole answer must match. */
  grammar?: string;
};

export type Completion = {
  text: string;
  finishReason: "stop" | "length";
  promptTokens: number;
  cachedTokens: number;
  completionTokens: number;
};

/** Generates an accepted request's answer, and rejects soon after `signal` aborts. */
export type Generate = (signal: AbortSignal, onText?: (text: string) => void) => Promise<Completion>;

type Job = Omit<ChatRequest, "grammar"> & { prompt: Token[]; maxTokens: number; grammar?: LlamaGrammarEvaluationState };

const QUEUE_CAPACITY = 32;
/** Each sequence has its own KV cache, so two prompts that alternate both stay warm. */
const SEQUENCES = 2;
const MIN_USEFUL_PREFIX = 8;
/** No vocabulary averages this many characters a token, so a longer prompt is refused without tokenizing it. */
const MAX_CHARS_A_TOKEN = 32;
/** llama.cpp's seeds are 32 bits, and the last of them means "random". */
const SEEDS = 2 ** 32 - 1;

/** A loaded chat model. It answers one request at a time, and keeps the KV cache of recent prompts. */
export class ChatModel {
  readonly queue = new Queue(QUEUE_CAPACITY);
  readonly #model: LlamaModel;
  readonly #encode: (messages: Message[]) => Token[];
  /** The least recently used comes first. */
  readonly #sequences: [LlamaContextSequence, ...LlamaContextSequence[]];

  private constructor(first: LlamaContextSequence, template: string) {
    this.#model = first.model;
    this.#encode = promptEncoder(first.model, template);
    this.#sequences = [first, ...Array.from({ length: SEQUENCES - 1 }, () => first.context.getSequence())];
  }

  /** `contextSize` is lowered to what the model was trained on. */
  static async load(model: LlamaModel, contextSize: number): Promise<ChatModel> {
    const template = model.fileInfo.metadata.tokenizer.chat_template;
    if (!template) throw new Error("It has no chat template, so it is not a chat model. Choose an instruct model.");
    const context = await model.createContext({
      contextSize: Math.min(contextSize, model.trainContextSize),
      sequences: SEQUENCES,
    });
    return new ChatModel(context.getSequence(), template);
  }

  /** Makes every check that can refuse a request, so that a refusal comes before any byte of a stream. */
  async accept(request: ChatRequest): Promise<Generate> {
    // Tokens are counted first, since node-llama-cpp would silently drop the start of a full context.
    const limit = this.#sequences[0].contextSize;
    const chars = request.messages.reduce((sum, { content }) => sum + content.length, 0);
    if (chars > limit * MAX_CHARS_A_TOKEN) throw contextOverflow(limit, `${chars} characters`, "messages");
    const prompt = this.#encode(request.messages);
    const room = limit - prompt.length;
    if (room < 1) throw contextOverflow(limit, `${prompt.length} tokens, leaving none for an answer`, "messages");

    const grammar = request.grammar === undefined ? undefined : await this.#compile(request.grammar);
    const maxTokens = Math.min(request.maxTokens ?? room, room);
    this.queue.assertRoom();
    return (signal, onText) =>
      this.queue.run(signal, () => this.#generate({ ...request, maxTokens, prompt, grammar }, signal, onText));
  }

  async #compile(gbnf: string): Promise<LlamaGrammarEvaluationState> {
    try {
      const grammar = await this.#model.llama.createGrammar({ grammar: gbnf });
      return new LlamaGrammarEvaluationState({ model: this.#model, grammar });
    } catch {
      throw new ApiError(400, "unsupported_schema", "The JSON schema is too complex to enforce.", "response_format");
    }
  }

  async #generate(job: Job, signal: AbortSignal, onText?: (text: string) => void): Promise<Completion> {
    const sequence = this.#takeSequence(job.prompt);
    const cachedTokens = await prefill(sequence, job.prompt.slice(0, -1), signal);
    const tokens = sequence.evaluate(job.prompt.slice(-1), {
      temperature: job.temperature,
      topP: job.topP,
      topK: 0,
      seed: job.seed === undefined ? randomInt(SEEDS) : ((job.seed % SEEDS) + SEEDS) % SEEDS,
      grammarEvaluationState: job.grammar,
      yieldEogToken: true,
    });

    const scanner = new StopScanner(job.stop);
    const generated: Token[] = [];
    let decoded = 0;
    let text = "";
    let finishReason: Completion["finishReason"] = "length";
    const emit = (piece: string) => {
      text += piece;
      if (piece) onText?.(piece);
    };
    for await (const token of tokens) {
      signal.throwIfAborted();
      generated.push(token);
      const ended = this.#model.isEogToken(token);
      const pending = generated.slice(decoded, ended ? -1 : undefined);
      const piece = this.#model.detokenize(pending, false, generated.slice(0, decoded));
      // A character's bytes may be spread over several tokens.
      if (ended || !piece.endsWith("\uFFFD")) {
        decoded = generated.length;
        emit(scanner.push(piece));
      }
      if (ended || scanner.stopped) finishReason = "stop";
      if (finishReason === "stop" || generated.length === job.maxTokens) break;
    }
    emit(scanner.rest);
    return { text, finishReason, promptTokens: job.prompt.length, cachedTokens, completionTokens: generated.length };
  }

  /** The sequence that already holds most of this prompt, else the one that was used longest ago. */
  #takeSequence(prompt: Token[]): LlamaContextSequence {
    const shared = (sequence: LlamaContextSequence) => sequence.compareContextTokens(prompt).firstDifferentIndex;
    const [oldest] = this.#sequences;
    const closest = this.#sequences.reduce((best, sequence) => (shared(sequence) > shared(best) ? sequence : best));
    // All prompts open with the same few template tokens, which are no reason to evict another prompt.
    const taken = shared(closest) - shared(oldest) >= MIN_USEFUL_PREFIX ? closest : oldest;
    this.#sequences.sort((a, b) => Number(a === taken) - Number(b === taken));
    return taken;
  }
}

/** Brings a sequence to exactly `tokens`, and returns how many of them it already held. */
async function prefill(sequence: LlamaContextSequence, tokens: Token[], signal: AbortSignal): Promise<number> {
  // Without `false`, KV computed after other text would be spliced in.
  await sequence.adaptStateToTokens(tokens, false);
  const cached = sequence.nextTokenIndex;
  // A batch cannot be interrupted, so its size bounds the wait of a disconnect and of an embedding.
  const batch = sequence.model.gpuLayers > 0 ? 512 : 64;
  for (let start = cached; start < tokens.length; start += batch) {
    signal.throwIfAborted();
    await sequence.evaluateWithoutGeneratingNewTokens(tokens.slice(start, start + batch));
  }
  return cached;
}
