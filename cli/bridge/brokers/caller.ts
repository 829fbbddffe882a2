import { ApiError, PorchClient } from "../../../shared/client.ts";
import { type ConnectionOptions, withAdvice, workerKey, workerUrl } from "../../connection.ts";
import { messageOf, warn } from "../../terminal.ts";
import { isWorkerDown, Outage, pause, workerAnswers } from "../outages.ts";
import { toolErrorOf } from "../tool-error.ts";
import { type Call, idempotencyKey, type Outcome, type Received, type Reply } from "./messages.ts";
import { narrowToTools, type ToolsKey } from "./tools-key.ts";

/** A call that gets no answer this often from a Worker that is up is itself the cause. */
const MAX_ATTEMPTS = 3;

const KEY_REFUSED = "The Worker no longer takes the bridge's key. Start the bridge again.";

const outage = new Outage("the Worker");

export interface BrokerOptions extends ConnectionOptions {
  usecase?: string;
  requests: string;
  results: string;
  group: string;
  concurrency: number;
}

/** Makes the calls that a broker's messages ask for. */
export class Caller {
  readonly #key: ToolsKey;
  readonly #usecase: string | undefined;

  private constructor(key: ToolsKey, usecase: string | undefined) {
    this.#key = key;
    this.#usecase = usecase;
  }

  /** Waits for the Worker, and settles once there is a key that is fit for a broker. */
  static async open(broker: string, options: BrokerOptions, stopping: AbortSignal): Promise<Caller> {
    const url = workerUrl(options);
    const given = new PorchClient(url, workerKey(options));
    for (;;) {
      try {
        await given.health();
        if (options.usecase !== undefined) await given.listTools(options.usecase);
        const key = await narrowToTools(given, `porch bridge, for ${broker}`);
        outage.ended();
        return new Caller(key, options.usecase);
      } catch (error) {
        if (!isWorkerDown(withAdvice(error, url))) throw error;
        outage.began(messageOf(error));
      }
      await pause(stopping);
      stopping.throwIfAborted();
    }
  }

  /** Waits out a Worker that is down. It throws only when `patience` fires during such a wait. */
  async answer(received: Received, patience: AbortSignal): Promise<Reply> {
    return "outcome" in received ? received : { id: received.id, outcome: await this.#call(received, patience) };
  }

  close(): Promise<void> {
    return this.#key.release();
  }

  async #call({ id, tool, args, usecase = this.#usecase }: Call, patience: AbortSignal): Promise<Outcome> {
    const { client } = this.#key;
    for (let attempt = 1; ; attempt++) {
      try {
        const answer = await client.callTool(tool, args, { usecase, idempotencyKey: idempotencyKey(id) });
        outage.ended();
        return answer.ok ? { ok: true, result: answer.result ?? null } : { ok: false, error: answer.error };
      } catch (error) {
        if (error instanceof ApiError && error.status === 401) warn(KEY_REFUSED);
        if (!isWorkerDown(error) || attempt === MAX_ATTEMPTS) return { ok: false, error: toolErrorOf(error) };
        outage.began(messageOf(error));
      }
      do {
        await pause(patience);
        patience.throwIfAborted();
      } while (!(await workerAnswers(client.url)));
    }
  }
}
