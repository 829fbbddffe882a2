#!/usr/bin/env node
import { launch } from "./launcher/launch.mjs";

await launch(async () => {
  const { runChecks } = await import("./checks.mjs");
  process.exitCode = await runChecks(process.argv.slice(2));
});
