import { join } from "node:path";
import { Command, Option } from "commander";
import { integer } from "../integer-flag.ts";
import { DEFAULT_PORT, PROJECT_ROOT } from "../project.ts";
import { type StartOptions, start } from "../start/start.ts";
import { reportFailure } from "../terminal.ts";

/** `porch start`: the inference node and the Worker, with their models and demo data. */
export function startCommand(): Command {
  return new Command("start")
    .description("Fetch the models, migrate, load the demo data once, and run the node and the Worker")
    .option("--port <number>", "the Worker's port", integer(1, 65_535), DEFAULT_PORT)
    .option("--node-port <number>", "the inference node's port", integer(1, 65_535), 8091)
    .addOption(new Option("--state-dir <dir>", "where data is kept").default(join(PROJECT_ROOT, ".porch"), ".porch"))
    .addOption(new Option("--model <ref>", "the chat model: a GGUF path or hf:owner/repo[:QUANT]").conflicts("node"))
    .addOption(new Option("--rerank-model <ref>", "a reranker for search, in the same forms").conflicts("node"))
    .option("--threads <count>", "the node's CPU threads (default: the cores that it may use)", integer(1, 512))
    .option("--mcp <file>", "an mcp.json to use in place of each use-case's own")
    .option(
      "--mcp-port <number>",
      "the port of the bridge to stdio MCP servers (default: a free one)",
      integer(1, 65_535),
    )
    .option("--no-node", "run the Worker alone, against TIER0_URL if that is set")
    .option("--no-demo", "load no demo data")
    .action(async (options: StartOptions) => {
      await start(options).catch(reportFailure);
      // A download or a request may still be under way, and both are safe to cut.
      process.exit();
    });
}
