import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

const benchmarks = readdirSync(import.meta.dirname).filter((name) => /(?<!\.test)\.ts$/.test(name));

test.each(benchmarks)("%s loads under Node, as far as reading its flags", (name) => {
  const { stderr } = spawnSync(process.execPath, [join(import.meta.dirname, name), "--none"], { encoding: "utf8" });
  expect(stderr).toContain("Unknown option '--none'");
});
