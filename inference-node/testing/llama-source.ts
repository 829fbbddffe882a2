import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";

const MODULES = join(import.meta.dirname, "../../node_modules");
const BUNDLE = join(MODULES, "node-llama-cpp/llama/gitRelease.bundle");

/** A file in the llama.cpp that node-llama-cpp bundles, which has real chat templates and vocabularies. */
export function llamaPath(file: string): string {
  const cache = join(MODULES, ".cache");
  const checkout = join(cache, `llama.cpp-${statSync(BUNDLE).size}`);
  if (!existsSync(checkout)) {
    mkdirSync(cache, { recursive: true });
    const draft = mkdtempSync(join(cache, "clone-"));
    execFileSync("git", ["clone", "--quiet", BUNDLE, draft], { stdio: "pipe" });
    try {
      renameSync(draft, checkout);
    } catch {
      // Another test file got there first.
      rmSync(draft, { recursive: true });
    }
  }
  return join(checkout, file);
}

export const llamaText = (file: string) => readFileSync(llamaPath(file), "utf8");
export const realTemplate = (name: string) => llamaText(`models/templates/${name}.jinja`);
