// Asks node-llama-cpp which of its builds suits this machine, and what models will need. Reading a GGUF's header in
// JavaScript takes hundreds of megabytes, so this is a process of its own, which ends once it has answered.
import { basename } from "node:path";
import {
  GgufInsights,
  getLlama,
  type Llama,
  LlamaLogLevel,
  NoBinaryFoundError,
  readGgufFileInfo,
} from "node-llama-cpp";
import { z } from "zod";
import { messageOf } from "../api-error.ts";
import type { Answer, MachineFacts, ModelFacts, ModelQuestion, Question } from "./facts.ts";
import { threadCount } from "./threads.ts";

const BATCH_SIZE = 512;
/** An encoder reads its input as one batch, whose memory grows with the square of this. */
const MAX_ENCODER_WINDOW = 2048;
const NO_BINARY = `No llama.cpp binary works on this ${process.platform}-${process.arch} machine. Run \`npm install\` with optional dependencies on, or build one with \`npx node-llama-cpp source download\` (needs CMake and a C++ compiler).`;

async function answer({ usesGpu, models }: Question): Promise<Answer> {
  const llama = await getLlama({ build: "never", gpu: usesGpu && "auto", logLevel: LlamaLogLevel.error });
  const described = [];
  for (const model of models) {
    described.push(await describeModel(llama, model).catch((error) => ({ problem: messageOf(error) })));
  }
  return { machine: await describeMachine(llama), models: described };
}

async function describeMachine(llama: Llama): Promise<MachineFacts> {
  const { sharedObjects } = z.object({ sharedObjects: z.array(z.string()) }).parse(process.report.getReport());
  const named = (pattern: RegExp) => sharedObjects.filter((path) => pattern.test(basename(path)));
  const [[llamaPath], [ggml], [base]] = [named(/^(lib)?llama\./), named(/^(lib)?ggml\./), named(/^(lib)?ggml-base\./)];
  if (!llamaPath || !ggml || !base) throw new Error("This build of node-llama-cpp has no shared llama.cpp libraries.");
  const { free, unifiedSize } = await llama.getVramState();
  const names = await llama.getGpuDeviceNames();
  return {
    libraries: { llama: llamaPath, ggml, base, backends: named(/^(lib)?ggml-(?!base\.)/) },
    release: llama.llamaCppRelease.release,
    threads: threadCount(llama.cpuMathCores),
    gpu: llama.gpu ? { kind: llama.gpu, names, freeBytes: free, sharesRam: unifiedSize > 0 } : undefined,
  };
}

async function describeModel(llama: Llama, { job, path, parallel, ...asked }: ModelQuestion): Promise<ModelFacts> {
  const insights = await GgufInsights.from(await readGgufFileInfo(path, { logWarnings: false }), llama);
  const isChat = job === "chat";
  const contextSize = Math.min(
    asked.contextSize,
    insights.trainContextSize || Infinity,
    isChat ? Infinity : MAX_ENCODER_WINDOW,
  );
  const context = (gpuLayers: number, sequences: number, includeGraphOverhead = true) =>
    insights.estimateContextResourceRequirements({
      contextSize,
      sequences,
      includeGraphOverhead,
      modelGpuLayers: gpuLayers,
      batchSize: isChat ? Math.min(BATCH_SIZE, contextSize) : contextSize,
      isEmbeddingContext: !isChat,
      flashAttention: true,
    });
  const footprints = Array.from({ length: llama.gpu ? insights.totalLayers + 1 : 1 }, (_, gpuLayers) => {
    const [weights, working] = [
      insights.estimateModelResourceRequirements({ gpuLayers }),
      context(gpuLayers, isChat ? parallel : 1),
    ];
    return { ram: weights.cpuRam + working.cpuRam, vram: weights.gpuVram + working.gpuVram };
  });
  return { contextSize, footprints, sequenceBytes: isChat ? context(0, 1, false).cpuRam : 0 };
}

const explain = (error: unknown) => ({ problem: error instanceof NoBinaryFoundError ? NO_BINARY : messageOf(error) });
const reply = await answer(JSON.parse(process.argv[2] ?? "")).catch(explain);
process.send?.(reply, undefined, undefined, () => process.exit(0));
