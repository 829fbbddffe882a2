import { join, sep } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { cacheDir, entryDir } from "./cache.ts";
import { selectGguf } from "./gguf-parts.ts";
import { parseRef } from "./ref.ts";

test.each(["", "hf:", "hf:repo", "hf:a/b/c", "hf:../b", "hf:a/b:", "hf:a/b:../c", "https://example.com/m.gguf"])(
  "the malformed reference %j is refused with the valid forms",
  (text) => expect(() => parseRef(text)).toThrow("hf:owner/repo:QUANT"),
);

test("no reference names a folder outside its own place in the cache", async () => {
  const part = fc.string({ unit: fc.constantFrom("a", "a", "a", ".", "..", "/", "\\", "-"), maxLength: 3 });
  const root = join(cacheDir(), "models") + sep;
  await fc.assert(
    fc.property(part, part, part, (owner, repo, quant) => {
      let dir: string;
      try {
        dir = entryDir(parseRef(`hf:${owner}/${repo}:${quant}`));
      } catch {
        return fc.pre(false);
      }
      expect(dir.replace(root, "").split(sep)).toEqual([owner, repo, quant.toUpperCase()]);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test.each([
  ["Q4_K_M", "m-Q4_K_M.gguf"],
  ["Q4_K", "m.q4_k.gguf"],
  ["F16", "model-long-name-F16.gguf"],
  ["UD-Q4_K_M", "m-UD-Q4_K_M.gguf"],
  ["Q4_0", "m_Q4_0.gguf"],
])("%s is not confused with a similar quantization or a projector", (quant, expected) => {
  const names = "m-UD-Q4_K_M m-Q4_K_M m.q4_k m-BF16 mmproj-F16 model-long-name-F16 m-IQ4_0 m_Q4_0".split(" ");
  const files = names.map((name) => ({ path: `${name}.gguf` }));
  expect(selectGguf(files, quant)).toEqual([{ path: expected }]);
});

test("a split GGUF with a missing part is refused", () => {
  expect(() => selectGguf([{ path: "m-Q8_0-00001-of-00002.gguf" }], "Q8_0")).toThrow("m-Q8_0-00002-of-00002.gguf");
});
