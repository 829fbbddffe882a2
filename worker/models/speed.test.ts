import { expect, test } from "vitest";
import { nextRecheck, observe, quirksOf, UNKNOWN } from "./condition.ts";
import { estimateMs, UNMEASURED, withTiming } from "./speed.ts";

const PROMPT = { size: 400, maxTokens: 200 };
/** 100 prompt tokens and 10 of output a second, with half of the prompt cached. */
const TIMING = { size: 400, freshTokens: 200, answerTokens: 30, firstTokenMs: 2000, totalMs: 5000 };
const answered = (by, quirks = []) => ({ kind: "answered", by, job: "compose", quirks, timing: TIMING });

test("an estimate follows the prompt's size and the job's usual answer, not its token limit", () => {
  const speed = withTiming(UNMEASURED, "compose", TIMING, 1);
  expect(estimateMs(UNMEASURED, "compose", PROMPT)).toBe(0);
  expect(estimateMs(speed, "compose", PROMPT)).toBeCloseTo(5000);
  expect(estimateMs(speed, "compose", { ...PROMPT, size: 1200 })).toBeCloseTo(9000);
  expect(estimateMs(speed, "route", { size: 400, maxTokens: 10 })).toBeCloseTo(3000);
});

test("an answer that came all at once is timed as a whole", () => {
  const speed = withTiming(UNMEASURED, "compose", { ...TIMING, firstTokenMs: null }, 1);
  expect(estimateMs(speed, "compose", PROMPT)).toBeCloseTo(5000);
});

test("one quick call outweighs a slow spell that is minutes old", () => {
  const slow = withTiming(UNMEASURED, "compose", { ...TIMING, firstTokenMs: 40_000, totalMs: 90_000 }, 1);
  expect(estimateMs(withTiming(slow, "compose", TIMING, 5 * 60_000), "compose", PROMPT)).toBeLessThan(5500);
});

test("a job that stays slow is timed less and less often, whatever other jobs do, until it answers a turn", () => {
  let [condition, now] = [observe(UNKNOWN, answered("turn"), 0), 0];
  const waits = [..."1234567"].map(() => {
    condition = observe(condition, { kind: "passed_over", job: "compose" }, now);
    const wait = nextRecheck(condition).at - now;
    now += wait;
    condition = observe(condition, answered("probe"), now);
    condition = observe(condition, { ...answered("turn"), job: "route" }, now);
    return wait / 1000;
  });
  expect(waits).toEqual([30, 60, 120, 240, 480, 600, 600]);
  condition = observe(observe(condition, answered("turn"), now), { kind: "passed_over", job: "compose" }, now);
  expect(nextRecheck(condition).at - now).toBe(30_000);
});

test("a quirk is forgotten after a day, however often it is used", () => {
  const hour = 60 * 60_000;
  const learned = observe(UNKNOWN, answered("turn", ["logprobs"]), hour);
  const used = observe(learned, answered("turn", ["logprobs"]), 24 * hour);
  expect([quirksOf(used, 24 * hour), quirksOf(used, 25 * hour)]).toEqual([["logprobs"], []]);
});
