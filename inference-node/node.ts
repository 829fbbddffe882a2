import type { Engine, EngineOptions } from "./engine/engine.ts";
import { createApp } from "./http/app.ts";
import { isLoopback, listen } from "./http/listen.ts";

export type NodeOptions = Pick<EngineOptions, "contextSize" | "threads"> & {
  host: string;
  port: number;
  /** The bearer token to require. Without one, only a loopback host is allowed. */
  apiKey?: string;
  /** Gets the models. It is called once the port is held, so a busy port is reported before a long download. */
  models(): Promise<Pick<EngineOptions, "chat" | "embedding">>;
};

export type RunningNode = {
  url: string;
  engine: Engine;
  /** Drops every connection, which stops its generation, and unloads the models. */
  close(): Promise<void>;
};

/** Starts an inference node, and resolves once it can answer. Throws an Error whose message is written for the user. */
export async function startNode({ host, port, apiKey, models, ...options }: NodeOptions): Promise<RunningNode> {
  if (!apiKey && !isLoopback(host)) {
    throw new Error(`Refusing to listen on "${host}" without a token. Set NODE_API_KEY, or use --host 127.0.0.1.`);
  }
  let loaded: Engine | undefined;
  const app = createApp(() => loaded, apiKey);
  const { server, url } = await listen(app, host, port);
  const stopListening = () => {
    server.close();
    server.closeAllConnections();
  };

  try {
    const local = await models();
    // Imported here, so that commands that only manage the cache never load node-llama-cpp.
    const { loadEngine } = await import("./engine/engine.ts");
    const engine = await loadEngine({ ...options, ...local });
    loaded = engine;
    const close = () => {
      stopListening();
      return engine.dispose();
    };
    return { url, engine, close };
  } catch (error) {
    stopListening();
    throw error;
  }
}
