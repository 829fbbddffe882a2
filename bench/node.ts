// Runs the inference node and llama-server in turn, over HTTP. See docs/performance.md.
import { writeFile } from "node:fs/promises";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { embedding } from "./node/embedding.ts";
import { freeText, quoting } from "./node/free-text.ts";
import { memory } from "./node/memory.ts";
import { burst, restart } from "./node/prefixes.ts";
import { printRows, type Row } from "./node/report.ts";
import { routing } from "./node/routing.ts";
import { Stage } from "./node/stage.ts";
import { toolCalls } from "./node/tool-calls.ts";

const WORKLOADS = { routing, burst, restart, tools: toolCalls, text: freeText, quoting, embedding, memory };

const { values: flags } = parseArgs({
  options: {
    model: { type: "string", default: "hf:HuggingFaceTB/SmolLM2-135M-Instruct" },
    "embedding-model": { type: "string", default: "hf:sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2" },
    threads: { type: "string" },
    peer: { type: "string" },
    "peer-embedding": { type: "string" },
    bfcl: { type: "string" },
    only: { type: "string", default: Object.keys(WORKLOADS).join() },
    scale: { type: "string", default: "1" },
    json: { type: "string" },
  },
});

async function run(): Promise<void> {
  const names = flags.only.split(",");
  const unknown = names.find((name) => !Object.hasOwn(WORKLOADS, name));
  if (unknown !== undefined) throw new Error(`--only takes ${Object.keys(WORKLOADS).join(", ")}, not "${unknown}".`);
  const [scale, threads] = [Number(flags.scale), flags.threads === undefined ? undefined : Number(flags.threads)];
  if (!(scale > 0) || !Number.isInteger(threads ?? 1)) throw new Error("--scale and --threads take positive numbers.");

  const stage = await Stage.prepare({
    ...flags,
    embeddingModel: flags["embedding-model"],
    peerEmbedding: flags["peer-embedding"],
    scale,
    threads,
  });
  console.log(`${cpus()[0]?.model}, ${stage.threads} threads, ${flags.model}`);
  const rows: Row[] = [];
  try {
    for (const [name, workload] of Object.entries(WORKLOADS)) {
      if (!names.includes(name)) continue;
      console.error(`Running ${name}...`);
      rows.push(...(await workload(stage)));
    }
  } finally {
    await stage.close();
    printRows(rows);
  }
  if (flags.json) await writeFile(flags.json, JSON.stringify(rows, null, 2));
}

await run().catch((error) => {
  console.error(error.cause ? error : error.message);
  process.exitCode = 1;
});
