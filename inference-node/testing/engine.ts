import { Engine } from "../engine/engine.ts";
import { ChatBody } from "../http/chat-body.ts";
import { toChatRequest } from "../http/chat-request.ts";
import { library } from "./library.ts";

/** An engine in the test's own process, with one chat model. Requests are written as OpenAI bodies. */
export async function engineWith(path: string, settings = {}) {
  const listeners = new Map();
  const warnings: string[] = [];
  const engine = new Engine(library, (report) =>
    "warning" in report ? warnings.push(report.warning) : listeners.get(report.id)(report),
  );
  const run = (task, onDelta?) => {
    const id = listeners.size;
    const { promise, resolve, reject } = Promise.withResolvers();
    const said = { content: "", reasoning: "", calls: [], logprobs: [] };
    const cancel = () => {
      engine.obey({ id, cancel: true });
      resolve({ ...said, finishReason: "cancelled" });
    };
    listeners.set(id, ({ progress, result, refusal }) => {
      if (refusal) reject(Object.assign(new Error(refusal.message), refusal));
      else if (!progress) resolve({ ...said, ...result });
      else if (progress.delta) {
        for (const key of Object.keys(said)) said[key] = said[key].concat(progress.delta[key]);
        queueMicrotask(() => onDelta?.(said, cancel));
      }
    });
    engine.obey({ id, task: { ...task, model: "m" } });
    return promise;
  };
  const prefixes = { ramBytes: 50e6, diskBytes: 50e6, ...settings.prefixes };
  const defaults = { job: "chat", path, gpuLayers: 0, contextSize: 2048, parallel: 4, promptLookup: true };
  await run({ kind: "load", input: { ...defaults, ...settings, prefixes } });
  const chat = (body, onDelta?) =>
    run(
      { kind: "chat", input: { ...toChatRequest(ChatBody.parse({ temperature: 0, ...body })), streams: true } },
      onDelta,
    );
  return { chat, warnings, close: () => engine.close() };
}
