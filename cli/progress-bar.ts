import { formatBytes, type OnProgress, type Progress } from "../inference-node/index.ts";

type Output = { isTTY?: boolean; columns?: number; write(text: string): unknown };

const BAR_WIDTH = 20;
const VERBS = { downloading: "Downloading", importing: "Importing" };

/** Shows a model's download and import: a bar redrawn in place on a terminal, else a line for every tenth. */
export function progressBar(output: Output = process.stderr): OnProgress {
  let shown = "";
  return (progress) => {
    const { model, step, done, total } = progress;
    const share = total > 0 ? done / total : 0;
    const state = `${model} ${step} ${Math.floor(share * (output.isTTY ? 200 : 10))}`;
    if (state === shown) return;
    shown = state;

    if (step === "waiting") output.write(`Waiting for another process that is fetching ${model}\n`);
    else if (!output.isTTY) output.write(`${VERBS[step]} ${model}: ${amount(progress)}\n`);
    else {
      const bar = "█".repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
      const line = `${VERBS[step]} ${bar} ${amount(progress)} ${model}`;
      // A line that wraps cannot be redrawn. An unfinished bar leaves the cursor at its start, for what follows.
      output.write(`\x1b[2K${line.slice(0, (output.columns || 80) - 1)}${share < 1 ? "\r" : "\n"}`);
    }
  };
}

function amount({ done, total }: Progress): string {
  return `${Math.floor((100 * done) / total)}% of ${formatBytes(total)}`;
}
