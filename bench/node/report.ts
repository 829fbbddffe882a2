/** One comparison. `ratio` is how many times better the node did. */
export type Row = { work: string; node: string; peer: string; ratio?: number; notes?: string };

export function quantile(values: number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const at = share * (sorted.length - 1);
  const [below = Number.NaN, above = below] = sorted.slice(Math.floor(at));
  return below + (above - below) * (at % 1);
}

export const median = (values: number[]): number => quantile(values, 0.5);

const spread = (values: number[], unit: string) =>
  `${median(values).toFixed(0)} ${unit} (${quantile(values, 0.25).toFixed(0)}-${quantile(values, 0.75).toFixed(0)})`;

/** Compares medians, and shows the middle half of each sample. */
export function compare(work: string, unit: "ms" | "tokens/s", node: number[], peer: number[], notes?: string): Row {
  const ratio = unit === "ms" ? median(peer) / median(node) : median(node) / median(peer);
  return { work, node: spread(node, unit), peer: spread(peer, unit), ratio, notes };
}

export const skipped = (work: string, why: string): Row => ({ work, node: "", peer: "", notes: `Skipped: ${why}` });

export const outOf = (flags: boolean[]): string => `${flags.filter(Boolean).length}/${flags.length}`;

export function printRows(rows: Row[]): void {
  console.log("\n| Work | Node | Peer | Ratio | Notes |\n| --- | --- | --- | --- | --- |");
  for (const { work, node, peer, ratio, notes = "" } of rows) {
    console.log(`| ${[work, node, peer, ratio === undefined ? "" : `${ratio.toFixed(2)}x`, notes].join(" | ")} |`);
  }
}

/** Gives each input to every side before the next, with the order reversed each time, so that drift hits all alike. */
export async function inTurn<Input, Result>(
  inputs: Input[],
  ...sides: ((input: Input) => Promise<Result>)[]
): Promise<Result[][]> {
  const results = sides.map((): Result[] => []);
  const order = [...sides.entries()];
  for (const input of inputs) for (const [index, side] of order.reverse()) results[index]?.push(await side(input));
  return results;
}
