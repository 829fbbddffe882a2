import * as fc from "fast-check";
import { expect, it } from "vitest";
import { type Exchange, slideWindow, tokensOf, WINDOW_TOKENS } from "./memory.ts";

const text = fc.tuple(fc.string({ unit: "grapheme" }), fc.nat(300)).map(([piece, times]) => piece.repeat(times));
const turn = fc.record({ message: text, reply: text, outputs: fc.array(text, { maxLength: 9 }) });

it("keeps the newest exchanges that fit its budget, each with its own calls and their results", async () => {
  await fc.assert(
    fc.property(fc.array(turn, { minLength: 1, maxLength: 15 }), (turns) => {
      let window: Exchange[] = [];
      for (const [at, { message, reply, outputs }] of turns.entries()) {
        const evidence = outputs.map((output, step) => {
          const id = `${at}.${step}`;
          return { id, tool: "look", args: id, ok: true as const, output: `${id}"${output}`, facts: [], passages: [] };
        });
        const before = window;
        window = slideWindow(before, { message: `${at} ${message}`, reply }, evidence);

        const spent = window.reduce((sum, exchange) => sum + tokensOf(exchange), 0);
        const dropped = before.at(-window.length);
        expect(spent).toBeLessThanOrEqual(WINDOW_TOKENS);
        if (dropped) expect(spent + tokensOf(dropped)).toBeGreaterThan(WINDOW_TOKENS);
        expect(window.slice(0, -1)).toEqual(before.slice(before.length - window.length + 1));

        const newest = window.at(-1);
        expect(newest?.message.startsWith(`${at} `) && newest.message.isWellFormed()).toBe(true);
        expect(newest?.tools).toHaveLength(Math.min(outputs.length, 6));
        for (const { args, result } of newest?.tools ?? []) expect(result.startsWith(args.slice(0, -1))).toBe(true);
      }
    }),
    { seed: 11, numRuns: 50 },
  );
});
