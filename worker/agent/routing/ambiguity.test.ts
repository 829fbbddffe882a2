import { expect, test } from "vitest";
import { markAmbiguity } from "./ambiguity.ts";

const usecase = { intent: () => ({ offer: {} }), mayWrite: (intent) => intent === "write" };

test.each([
  ["write", "read", 0.4, "clarify"],
  ["read", "other read", 0.4, "clarify"],
  ["read", "write", 0.4, "answer"],
  ["write", "read", 0.2, "answer"],
])("%s at 0.45 against %s at %f leads to %s", (best, rival, confidence, action) => {
  const ranked = [
    { intent: best, confidence: 0.45 },
    { intent: rival, confidence },
  ];
  expect(markAmbiguity(usecase, { route: { action: "answer" } }, ranked, false).route.action).toBe(action);
});
