#!/usr/bin/env node
import module from "node:module";
import { join } from "node:path";
import { checkout, launch } from "./launcher/launch.mjs";

// npm runs a script in the checkout, but a relative path on its command line is relative to where it was typed.
const { INIT_CWD, npm_lifecycle_event: script = "" } = process.env;
if (INIT_CWD && ["start", "porch"].includes(script) && process.cwd() === checkout) process.chdir(INIT_CWD);
delete process.env.INIT_CWD;

await launch(() => {
  // With TypeScript already stripped, a process starts sooner and holds about 25 MB less. Children share the cache.
  const { directory } = module.enableCompileCache(join(checkout, "node_modules", ".cache", "compiled"));
  if (directory) process.env.NODE_COMPILE_CACHE ??= directory;
  return import("../cli/main.ts");
});
