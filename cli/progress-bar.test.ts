import { expect, test } from "vitest";
import { progressBar } from "./progress-bar.ts";

function draw(terminal: { isTTY?: boolean; columns?: number }): string[] {
  const writes: string[] = [];
  const onProgress = progressBar({ ...terminal, write: (text) => writes.push(text) });
  for (let done = 0; done <= 5000; done++) {
    onProgress({ model: "an-owner/a-model-with-a-long-name", step: "downloading", done: done * 1e5, total: 5e8 });
  }
  return writes;
}

test("a log gets a few plain lines, not one for every chunk", () => {
  const lines = draw({});
  expect(lines).toHaveLength(11);
  expect(lines.at(-1)).toBe("Downloading an-owner/a-model-with-a-long-name: 100% of 500 MB\n");
});

test("a terminal gets one line that never wraps", () => {
  const frames = draw({ isTTY: true, columns: 50 });
  expect(frames.filter((frame) => frame.includes("\n"))).toEqual([frames.at(-1)]);
  expect(Math.max(...frames.map((frame) => frame.replace("\x1b[2K", "").trimEnd().length))).toBeLessThan(50);
});
