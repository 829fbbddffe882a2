import { ApiError, messageOf } from "../api-error.ts";
import type { Library } from "../native/library.ts";
import { NativeModel } from "../native/model.ts";
import { ChatModel } from "./chat-model.ts";
import { EncoderModel } from "./encoder-model.ts";
import type { Command, ModelSettings, Outlet, Report, Stepper, Task, Tasks } from "./protocol.ts";

type Cancel = () => void;

/** The loaded models. They take turns on one thread pool, since two computing at once would slow both severalfold. */
export class Engine {
  readonly #library: Library;
  readonly #send: (report: Report) => void;
  readonly #models = new Map<string, { model: Stepper; spentMs: number }>();
  readonly #running = new Map<number, Cancel | undefined>();
  #turn: NodeJS.Immediate | undefined;

  constructor(library: Library, send: (report: Report) => void) {
    this.#library = library;
    this.#send = send;
  }

  obey(command: Command): void {
    const { id } = command;
    if ("cancel" in command) {
      this.#running.get(id)?.();
      this.#running.delete(id);
      return;
    }
    const end = (report: Report) => this.#running.delete(id) && this.#send(report);
    const outlet: Outlet<Tasks[keyof Tasks]["result"]> = {
      progress: (progress) => this.#send({ id, progress }),
      finish: (result) => end({ id, result }),
      fail: (error) => {
        const { status, code, message, param } = error instanceof ApiError ? error : this.#internal(error);
        end({ id, refusal: { status, code, message, param } });
      },
    };
    this.#running.set(id, undefined);
    try {
      const cancel = this.#begin(command.task, outlet);
      if (this.#running.has(id)) this.#running.set(id, cancel);
    } catch (error) {
      outlet.fail(error);
    }
    this.#turn ??= setImmediate(() => this.#takeTurn());
  }

  async close(): Promise<void> {
    const models = [...this.#models.values()];
    this.#models.clear();
    await Promise.all(models.map(({ model }) => model.dispose()));
  }

  #begin(task: Task, outlet: Outlet<Tasks[keyof Tasks]["result"]>): Cancel | undefined {
    const model = this.#models.get(task.model)?.model;
    if (task.kind === "chat" && model instanceof ChatModel) return model.chat(task.input, outlet);
    if (task.kind === "embed" && model instanceof EncoderModel) return model.embed(task.input, outlet);
    if (task.kind === "rerank" && model instanceof EncoderModel) return model.rerank(task.input, outlet);
    if (task.kind !== "load" && task.kind !== "unload")
      throw new Error(`No ${task.kind} model is loaded by that name.`);
    this.#models.delete(task.model);
    const settle = async () => {
      await model?.dispose();
      if (task.kind === "load") this.#models.set(task.model, { model: await this.#load(task.input), spentMs: 0 });
    };
    settle().then(() => outlet.finish(null), outlet.fail);
    return undefined;
  }

  async #load(settings: ModelSettings): Promise<Stepper> {
    let native: NativeModel | undefined;
    try {
      native = await NativeModel.load(this.#library, settings.path, settings);
      const warn = (warning: string) => this.#send({ warning });
      return await (settings.job === "chat"
        ? ChatModel.load(native, settings, warn)
        : EncoderModel.load(native, settings));
    } catch (error) {
      native?.dispose();
      throw new ApiError(500, "model_failed", `Could not load ${settings.path}. ${messageOf(error)}`, "model");
    }
  }

  /** One step of the busy model that has had the least time. Commands are read between steps. */
  #takeTurn(): void {
    this.#turn = undefined;
    const entries = [...this.#models.values()];
    const [next] = entries.filter(({ model }) => model.busy).sort((a, b) => a.spentMs - b.spentMs);
    if (!next) return;
    // A model earns no credit by being idle.
    for (const entry of entries) entry.spentMs = Math.max(entry.spentMs, next.spentMs);
    const start = performance.now();
    next.model.step();
    next.spentMs += performance.now() - start;
    this.#turn = setImmediate(() => this.#takeTurn());
  }

  #internal(error: unknown): ApiError {
    this.#send({ warning: error instanceof Error ? (error.stack ?? error.message) : String(error) });
    return new ApiError(500, "internal_error", "The node failed to answer. Its log has the cause.");
  }
}
