#!/usr/bin/env node
import { checkout, launch } from "./launcher/launch.mjs";

await launch(async () => {
  const { runChecks } = await import("./checks.mjs");
  process.exitCode = await runChecks(checkout, process.argv.slice(2));
});
