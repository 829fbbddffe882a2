import { DrizzleQueryError } from "drizzle-orm";
import { afterEach, expect, test, vi } from "vitest";
import { log } from "./log.ts";

afterEach(() => vi.restoreAllMocks());

function logged(cause: unknown): string {
  const spy = vi.spyOn(console, "error").mockImplementation(() => {});
  log("error", "It failed:", cause);
  return spy.mock.calls.flat().join();
}

test("a failed query is logged without its parameters, and its causes are masked", () => {
  const cause = new Error("UNIQUE failed for ana@example.com");
  const line = logged(new DrizzleQueryError("insert into turns values (?)", ["my secret\n    at home"], cause));
  expect(line).toMatch(/^It failed: .*insert into turns.*log\.test\.ts.*Caused by Error: UNIQUE failed for \[email\]/s);
  expect(line).not.toMatch(/secret|at home|ana@/);
});

test("anything that can be thrown can be logged", () => {
  const looped = new Error("again");
  looped.cause = looped;
  expect(logged(looped)).toContain("Caused by Error: again");
  expect(logged({ phone: "+52 55 1234 5678" })).toContain('{"phone":"[phone]"}');
  expect(logged(10n)).toContain("It failed: 10");
});
