import { Command } from "commander";
import {
  type LocalModel,
  type ModelJob,
  pullDefaultModel,
  pullModel,
  type RunningNode,
  startNode,
} from "../../inference-node/index.ts";
import { integer } from "../integer-flag.ts";
import { progressBar } from "../progress-bar.ts";

type Flags = {
  port: number;
  host: string;
  model?: string;
  embeddingModel?: string;
  contextSize: number;
  threads?: number;
};

/** `porch node`: the inference node alone. */
export function nodeCommand(): Command {
  return new Command("node")
    .description("Serve local models over an OpenAI-compatible API")
    .option("--port <port>", "port to listen on", integer(0, 65_535), 8091)
    .option("--host <host>", "address to listen on; any but loopback needs NODE_API_KEY", "127.0.0.1")
    .option("--model <ref>", "chat model: a GGUF path, hf:owner/repo:QUANT, hf:owner/repo, or none")
    .option("--embedding-model <ref>", "embedding model, in the same forms")
    .option("--context-size <tokens>", "room for a prompt and its answer", integer(256, 1_048_576), 4096)
    .option("--threads <count>", "CPU threads (default: the cores that this process may use)", integer(1, 512))
    .action(runNode);
}

async function runNode({ model, embeddingModel, ...flags }: Flags): Promise<void> {
  let node: RunningNode | undefined;
  let stopping = false;
  // One Ctrl-C can arrive twice, from the terminal and from a parent. A download cut here resumes on the next run.
  const stop = () => {
    if (stopping) return;
    stopping = true;
    Promise.resolve(node?.close()).finally(() => process.exit(0));
  };
  process.on("SIGINT", stop).on("SIGTERM", stop);

  const apiKey = process.env.NODE_API_KEY?.trim();
  node = await startNode({
    ...flags,
    apiKey,
    async models() {
      const chat = await resolveModel("chat", model);
      const embedding = await resolveModel("embedding", embeddingModel);
      if (!chat && !embedding)
        throw new Error("There is no model to serve. Name one with --model or --embedding-model.");
      return { chat, embedding };
    },
  });

  const { chat, embedding, threads } = node.engine;
  console.log(`Chat model: ${chat?.name ?? "none"}\nEmbedding model: ${embedding?.name ?? "none"}`);
  console.log(`Inference node ready at ${node.url}/v1 (threads: ${threads}, token: ${apiKey ? "required" : "none"})`);
}

/** A model that the user named must load. The node can run without a default that cannot be had. */
async function resolveModel(job: ModelJob, ref: string | undefined): Promise<LocalModel | undefined> {
  if (ref === "none") return undefined;
  const onProgress = progressBar();
  if (ref !== undefined) return pullModel(ref, { onProgress });
  return pullDefaultModel(job, { onProgress, onNotice: console.error }).catch((error) => {
    console.error(`${error.message}\nGoing on with no ${job} model.`);
    return undefined;
  });
}
