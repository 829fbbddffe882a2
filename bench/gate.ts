// Prints how many true and how many corrupted replies the gate lets through.
// Usage: node bench/gate.ts [--misses] [FILE...], where a file is as readLabelled describes.
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { LABELLED_FILES, readLabelled, rulesBrokenBy } from "../worker/guards/gate/testing/labelled.ts";

const { values, positionals } = parseArgs({ options: { misses: { type: "boolean" } }, allowPositionals: true });

for (const path of positionals.length > 0 ? positionals : LABELLED_FILES) {
  const results = readLabelled(path).map((labelled) => ({ ...labelled, fired: rulesBrokenBy(labelled) }));
  const rates = ["true", "corrupted"].map((label) => {
    const all = results.filter((result) => result.label === label);
    const passed = all.filter(({ fired }) => fired.length === 0).length;
    return `${label} passed ${passed} of ${all.length} (${((100 * passed) / (all.length || 1)).toFixed(1)}%)`;
  });
  console.log(`${basename(path)}: ${rates.join(", ")}`);
  if (!values.misses) continue;
  for (const { label, fired, reply } of results) {
    if ((label === "true") !== (fired.length === 0))
      console.log(`  ${fired.join() || "PASSED"}: ${JSON.stringify(reply)}`);
  }
}
