import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { unstable_getVarsForDev } from "wrangler";
import { formatEnvFile } from "./env-file.ts";

const folder = mkdtempSync(join(tmpdir(), "porch-env-"));
afterAll(() => rmSync(folder, { recursive: true }));

function throughWrangler(variables: Record<string, string>) {
  const path = join(folder, "worker.env");
  writeFileSync(path, formatEnvFile(variables));
  const bindings = unstable_getVarsForDev(undefined, [path], {}, undefined, true);
  return Object.fromEntries(Object.entries(bindings).map(([name, { value }]) => [name, value]));
}

const text = (pieces: string[]) =>
  fc.string({ unit: fc.constantFrom(...pieces), maxLength: 8 }).map((value) => value.trim());
const COMMON = ["a", "n", "é", " ", "=", "$", "$A", "{", "}", "'", '"', "#"];

test("values with quotes, #, $ and spaces reach the Worker intact", async () => {
  const variables = fc.record({ A: text(COMMON), B: text(COMMON), C: text(COMMON) }, { noNullPrototype: true });
  await fc.assert(
    fc.property(variables, (given) => void expect(throughWrangler(given)).toEqual(given)),
    { seed: 1, numRuns: 500 },
  );
});

test("any value either arrives intact or is refused by name", async () => {
  const value = text([...COMMON, "`", "\\", "\n", "\r"]);
  const property = fc.property(value, value, (A, B) => {
    let arrived: object;
    try {
      arrived = throughWrangler({ A, B });
    } catch (error) {
      return void expect(error.message).toMatch(/^Bad setting\. [AB]:/);
    }
    expect(arrived).toEqual({ A, B });
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});
