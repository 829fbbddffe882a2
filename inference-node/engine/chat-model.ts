import { ApiError, contextOverflow, messageOf } from "../api-error.ts";
import { CommonPrefixes } from "../cache/common-prefixes.ts";
import { keysOf } from "../cache/keys.ts";
import { PrefixFiles } from "../cache/prefix-files.ts";
import { PrefixStore } from "../cache/prefix-store.ts";
import { GrammarGuide } from "../decoding/grammar-guide.ts";
import { Guesser } from "../decoding/guesser.ts";
import { UNGUIDED } from "../decoding/guide.ts";
import { RuleGuide } from "../decoding/rule-guide.ts";
import type { Sampling } from "../decoding/sampler.ts";
import { afterThinking } from "../decoding/thinking-guide.ts";
import { Vocabulary } from "../decoding/vocabulary.ts";
import { NativeContext } from "../native/context.ts";
import type { NativeModel } from "../native/model.ts";
import { type Prompt, Prompter } from "../prompt/prompter.ts";
import { CallReader } from "../tools/call-reader.ts";
import { rulesFor } from "./answer-rules.ts";
import { AnswerWriter } from "./answer-writer.ts";
import { Batcher, MAX_BATCH } from "./batcher.ts";
import { Generation } from "./generation.ts";
import { Job, type Mark } from "./job.ts";
import type { ChatRequest, Completion, ModelSettings, Outlet, Stepper, Tasks } from "./protocol.ts";
import { Sequences } from "./sequences.ts";

/** No vocabulary averages this many characters a token, so a longer prompt is refused without tokenizing it. */
const MAX_CHARS_A_TOKEN = 32;
/** Logits are wanted for each sequence, or for one and its guesses. */
const GUESS_OUTPUTS = 16;
/** The CPU's are measured, and the GPU's are cautious. */
const BATCH_COSTS = { cpu: { batch: 2.5, newShape: 2 }, gpu: { batch: 16, newShape: 16 } };

/** A loaded chat model. */
export class ChatModel implements Stepper {
  readonly #model: NativeModel;
  readonly #context: NativeContext;
  readonly #contextSize: number;
  readonly #store: PrefixStore;
  readonly #prompter: Prompter;
  readonly #vocabulary: Vocabulary;
  readonly #guesser: Guesser;
  readonly #batcher: Batcher;
  readonly #isExact: boolean;
  readonly #common = new CommonPrefixes();

  static async load(model: NativeModel, settings: ModelSettings, warn: (message: string) => void): Promise<ChatModel> {
    const template = model.template();
    if (!template) throw new Error("It has no chat template, so it is not a chat model. Choose an instruct model.");
    const prompter = new Prompter(model.tokenizer, template);
    const { contextSize, parallel, prefixes } = settings;
    const { canRewind } = model;
    const files = prefixes.dir === undefined ? undefined : new PrefixFiles(prefixes.dir, prefixes.diskBytes);
    const known = (await files?.list())?.filter(({ keys }) => keys.length <= contextSize);
    const store = new PrefixStore({ ramBytes: prefixes.ramBytes, canRewind, files, warn }, known);
    const context = await NativeContext.create(model, {
      // Most requests are far shorter than their context, so RAM is taken when it is needed. VRAM might be gone by then.
      n_ctx: model.usesGpu ? contextSize * parallel : contextSize,
      n_batch: MAX_BATCH,
      n_seq_max: parallel + Number(canRewind),
      n_outputs_max: parallel + GUESS_OUTPUTS,
      // Sequences in one pool of cells can share a prefix, and share a batch whatever their lengths.
      kv_unified: true,
      swa_full: false,
    });
    return new ChatModel(model, context, prompter, store, settings);
  }

  private constructor(
    model: NativeModel,
    context: NativeContext,
    prompter: Prompter,
    store: PrefixStore,
    settings: ModelSettings,
  ) {
    this.#model = model;
    this.#context = context;
    this.#contextSize = settings.contextSize;
    this.#store = store;
    this.#prompter = prompter;
    this.#vocabulary = new Vocabulary(model.tokenizer, prompter.template.tags);
    this.#guesser = new Guesser({ quoting: settings.promptLookup });
    this.#isExact = model.canRewind && !model.usesGpu;
    const options = {
      count: settings.parallel,
      contextSize: settings.contextSize,
      canRewind: model.canRewind,
      isExact: this.#isExact,
    };
    const costs = model.usesGpu ? BATCH_COSTS.gpu : BATCH_COSTS.cpu;
    this.#batcher = new Batcher(context, new Sequences(context, store, options), { ...options, costs });
  }

  get busy(): boolean {
    return this.#batcher.busy;
  }

  /** Makes every check that can refuse a request before it reports it accepted. Gives the way to cancel it. */
  chat(request: Tasks["chat"]["input"], outlet: Outlet<Completion>): () => void {
    const vocabulary = this.#vocabulary;
    const prompt = this.#prompt(request);
    const keys = this.#isExact ? keysOf(prompt.segments) : prompt.segments.flatMap(({ tokens }) => tokens);
    const room = this.#contextSize - keys.length;
    if (room < 1)
      throw contextOverflow(this.#contextSize, `${keys.length} tokens, leaving none for an answer`, "messages");
    const sampling = this.#sampling(request);
    const { rule, calls, hasFormat } = rulesFor(request, prompt.syntax);
    const grammar = this.#grammar(request);
    const answer = grammar ?? (rule ? RuleGuide.of(vocabulary, rule) : UNGUIDED);

    const job = new Job({
      // The choices of one request do not make its prompt a common one.
      marks: request.usesCache && !request.choice ? this.#marks(keys, prompt) : [],
      generation: new Generation({
        keys,
        sampling,
        vocabulary,
        maxTokens: Math.min(request.maxTokens ?? room, room),
        guide: prompt.thoughts ? afterThinking(vocabulary, prompt.thoughts, answer) : answer,
        // A stop sequence would cut JSON short of its schema.
        writer: new AnswerWriter(
          hasFormat ? [] : request.stop,
          prompt.thoughts,
          calls && new CallReader(calls, hasFormat),
        ),
        guesser: this.#guesser,
      }),
      outlet,
      streams: request.streams,
      usesCache: request.usesCache,
      isStructured: request.format !== undefined || calls?.required === true,
      dispose: () => grammar?.dispose(),
    });
    outlet.progress({ accepted: true });
    if (job.generation.finishReason) job.report();
    else this.#batcher.add(job);
    return () => this.#batcher.remove(job);
  }

  step(): void {
    this.#batcher.step();
  }

  async dispose(): Promise<void> {
    this.#batcher.removeAll();
    await this.#store.close();
    this.#context.dispose();
    this.#model.dispose();
  }

  #prompt({ messages, tools, thinks }: ChatRequest): Prompt {
    const characters = JSON.stringify([messages, tools]).length;
    if (characters > this.#contextSize * MAX_CHARS_A_TOKEN) {
      throw contextOverflow(this.#contextSize, `about ${characters} characters`, "messages");
    }
    return this.#prompter.prompt(messages, tools, thinks);
  }

  /** A model that cannot rewind must be stopped wherever a later prompt may part from this one. */
  #marks(keys: number[], { instructionsEnd, historyEnd }: Prompt): Mark[] {
    const common = { at: this.#common.note({ keys, instructionsEnd, historyEnd }), common: true };
    const partings = this.#model.canRewind ? [] : [instructionsEnd, historyEnd];
    return [common, ...partings.map((at) => ({ at, common: false }))];
  }

  #sampling({ sampling, ignoresEnd }: ChatRequest): Sampling {
    const { size } = this.#model.tokenizer;
    const [unknown] = sampling.logitBias.find(([token]) => token >= size) ?? [];
    if (unknown !== undefined) {
      throw new ApiError(
        400,
        "invalid_value",
        `logit_bias: ${unknown} is not one of this model's ${size} tokens.`,
        "logit_bias",
      );
    }
    const banned = ignoresEnd ? [...this.#vocabulary.ends].map((token): [number, number] => [token, -1e4]) : [];
    return { ...sampling, logitBias: [...sampling.logitBias, ...banned] };
  }

  #grammar({ format }: ChatRequest): GrammarGuide | undefined {
    try {
      return format && "grammar" in format
        ? new GrammarGuide(this.#model, this.#vocabulary, format.grammar)
        : undefined;
    } catch (error) {
      const message = `grammar: It is not valid GBNF with a rule named root (${messageOf(error)}).`;
      throw new ApiError(400, "invalid_grammar", message, "grammar");
    }
  }
}
