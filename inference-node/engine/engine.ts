import { getLlama, type Llama, LlamaLogLevel, type LlamaModel, NoBinaryFoundError } from "node-llama-cpp";
import { fingerprint } from "../models/fingerprint.ts";
import type { LocalModel } from "../models/local-model.ts";
import { ChatModel } from "./chat-model.ts";
import { EmbeddingModel } from "./embedding-model.ts";
import { threadCount } from "./threads.ts";

export type EngineOptions = {
  chat?: LocalModel;
  embedding?: LocalModel;
  /** Tokens for a chat request's prompt and answer together. */
  contextSize: number;
  /** Defaults to the cores that this process may use. */
  threads?: number;
};

/** A loaded model with the name and fingerprint that its responses carry. */
export type Served<T> = { name: string; fingerprint: string; model: T };

export type Engine = {
  chat?: Served<ChatModel>;
  embedding?: Served<EmbeddingModel>;
  threads: number;
  dispose(): Promise<void>;
};

/** Loads llama.cpp and the models. Throws an Error whose message is written for the user. */
export async function loadEngine(options: EngineOptions): Promise<Engine> {
  const llama = await loadLlama();
  const threads = options.threads ?? threadCount(llama.cpuMathCores);
  llama.maxThreads = threads;

  const serve = async <T>({ path, name }: LocalModel, load: (model: LlamaModel) => Promise<T>): Promise<Served<T>> => {
    try {
      const [model, id] = await Promise.all([llama.loadModel({ modelPath: path }), fingerprint(path)]);
      return { name, fingerprint: id, model: await load(model) };
    } catch (error) {
      await llama.dispose();
      throw new Error(`Could not load ${path}. ${error instanceof Error ? error.message : error}`, { cause: error });
    }
  };
  return {
    embedding: options.embedding && (await serve(options.embedding, EmbeddingModel.load)),
    chat: options.chat && (await serve(options.chat, (model) => ChatModel.load(model, options.contextSize))),
    threads,
    dispose: () => llama.dispose(),
  };
}

async function loadLlama(): Promise<Llama> {
  try {
    return await getLlama({ build: "never", logLevel: LlamaLogLevel.error });
  } catch (error) {
    if (!(error instanceof NoBinaryFoundError)) throw error;
    throw new Error(
      `No llama.cpp binary works on this ${process.platform}-${process.arch} machine. Run \`npm install\` with optional dependencies on, or build one with \`npx node-llama-cpp source download\` (needs CMake and a C++ compiler).`,
    );
  }
}
