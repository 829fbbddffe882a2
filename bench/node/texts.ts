import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";

const ROOT = join(import.meta.dirname, "../..");

/** Customers' messages with their helpdesk intents, spread evenly over the routing benchmark's development set. */
export function labelledMessages(count: number): { text: string; intent: string }[] {
  let intent = "";
  const all = readFileSync(join(ROOT, "bench/routing/development.txt"), "utf8")
    .split("\n")
    .flatMap((line) => {
      const [, heading] = /^\[(\w+)/.exec(line) ?? [];
      intent = heading ?? intent;
      return heading || !line.trim() ? [] : { text: line, intent };
    });
  // A stride that shares no factor with the set's size, so that neighbours differ in intent.
  return Array.from({ length: count }, (_, index) => all[(index * 193) % all.length] ?? []).flat();
}

/** Passages of about `size` characters from the example shops' documents. They repeat if there are too few. */
export function passages(count: number, size: number): string[] {
  const files = globSync(["usecases/helpdesk/**/*.md", "bench/policy-answers/**/*.md"], { cwd: ROOT }).sort();
  const text = files.map((file) => readFileSync(join(ROOT, file), "utf8")).join("\n");
  const round = text + text;
  return Array.from({ length: count }, (_, index) => {
    const start = round.indexOf(" ", (index * size) % text.length) + 1;
    return round.slice(start, round.indexOf(" ", start + size));
  });
}
