import { Command } from "commander";
import { cacheDir, formatBytes, listModels, pullModel, removeModel } from "../../inference-node/index.ts";
import { progressBar } from "../progress-bar.ts";

/** `porch models list | pull REF | remove REF`. */
export function modelsCommand(): Command {
  const models = new Command("models").description("Manage the model cache");

  models
    .command("list")
    .description("List the cached models")
    .action(async () => {
      const cached = await listModels();
      if (cached.length === 0) console.error(`No models in ${cacheDir()}. Get one with \`porch models pull REF\`.`);
      const width = Math.max(...cached.map(({ name }) => name.length));
      for (const { name, bytes, path } of cached) {
        console.log(`hf:${name.padEnd(width)}  ${formatBytes(bytes).padStart(7)}  ${path}`);
      }
    });

  models
    .command("pull")
    .description("Download a model, and print the path of its GGUF")
    .argument("<ref>", "hf:owner/repo:QUANT for a GGUF, or hf:owner/repo for safetensors to import")
    .action(async (ref: string) => {
      console.log((await pullModel(ref, { onProgress: progressBar() })).path);
    });

  models
    .command("remove")
    .description("Delete a model, or its unfinished download, from the cache")
    .argument("<ref>", "as shown by `porch models list`")
    .action(async (ref: string) => {
      await removeModel(ref);
      console.log(`Removed ${ref}`);
    });

  return models;
}
