import { StopScanner } from "../decoding/stop-scanner.ts";
import type { Thoughts } from "../prompt/template.ts";
import type { CallReader } from "../tools/call-reader.ts";
import type { Delta, TokenLogprob } from "./protocol.ts";

const emptyDelta = (): Delta => ({ reasoning: "", content: "", calls: [], logprobs: [] });

/** Parts an answer's bytes into thoughts, content and tool calls. */
export class AnswerWriter {
  hasCalls = false;
  readonly #decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  readonly #stops: StopScanner;
  readonly #calls: CallReader | undefined;
  #thoughts: StopScanner | undefined;
  #delta = emptyDelta();

  constructor(stop: string[], thoughts: Thoughts | undefined, calls: CallReader | undefined) {
    this.#stops = new StopScanner(stop);
    this.#thoughts = thoughts && new StopScanner([thoughts.close + thoughts.gap]);
    this.#calls = calls;
  }

  get isThinking(): boolean {
    return this.#thoughts !== undefined;
  }

  get stopped(): boolean {
    return this.#stops.stopped;
  }

  write(bytes: string, logprob: TokenLogprob | undefined): void {
    // A character's bytes may be spread over several tokens.
    const text = this.#decoder.decode(Buffer.from(bytes, "latin1"), { stream: true });
    if (this.#thoughts) {
      this.#delta.reasoning += this.#thoughts.push(text);
      if (this.#thoughts.stopped) this.#thoughts = undefined;
      return;
    }
    const { prose, calls } = this.#calls?.push(text) ?? { prose: text, calls: [] };
    this.#delta.content += this.#stops.push(prose);
    if (logprob) this.#delta.logprobs.push(logprob);
    if (this.stopped) return;
    this.#delta.calls.push(...calls);
    this.hasCalls ||= calls.length > 0;
  }

  /** Lets go of the text that was held back in case it began a stop sequence or a call. */
  end(): void {
    this.#delta.reasoning += this.#thoughts?.rest ?? "";
    if (!this.stopped) this.#delta.content += this.#stops.push(this.#calls?.end() ?? "") + this.#stops.rest;
  }

  /** What has been written since the last call, if anything. */
  take(): Delta | undefined {
    const delta = this.#delta;
    if (Object.values(delta).every(({ length }) => length === 0)) return undefined;
    this.#delta = emptyDelta();
    return delta;
  }
}
