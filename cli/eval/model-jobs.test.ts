import { afterEach, expect, test, vi } from "vitest";
import { describeJobs } from "../start/earned-jobs.ts";
import { mockWorker } from "../testing/mock-worker.ts";
import { printModelJobs } from "./model-jobs.ts";

const probe = (job, language, name, answer) => ({
  job,
  language,
  name,
  outcome: answer ? "failed" : "passed",
  failure: answer ? { answer, cut: false } : null,
});

const MODEL = {
  tier: 0,
  url: "http://node.test/v1",
  model: "tiny",
  kind: "local",
  fallback: false,
  jobs: { route: "passed", compose: "failed" },
  languages: { en: { route: "passed", compose: "passed" }, es: { route: "passed", compose: "failed" } },
  speed: { prompt_tokens_per_second: 80, output_tokens_per_second: 9, seconds: { route: 14 }, too_slow: ["route"] },
  quirks: [],
  probes: [
    probe("route", "en", "plain"),
    probe("compose", "en", "plain"),
    probe("compose", "es", "trap", "Sí.\u001b[2J"),
  ],
  running: false,
  problem: null,
};

afterEach(() => vi.restoreAllMocks());

/** Prints against a Worker that gives these reports in turn. */
async function print(reports, json = false) {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  vi.spyOn(process.stderr, "write").mockReturnValue(true);
  const { client, requests } = await mockWorker(() => [200, { models: reports.shift() }]);
  const error = await printModelJobs(client, { json }).catch(({ message }) => message);
  return { error, requests, output: log.mock.calls.join("\n") };
}

test("it waits for the probes, then shows each job by language and each failure with its answer", async () => {
  const { requests, output } = await print([[{ ...MODEL, running: true }], [MODEL]]);
  expect(requests).toEqual(["POST /v1/model-jobs", "GET /v1/model-jobs"]);
  expect(output).toMatch(/route +passed 1\/1 +no probes +14 s +too slow/);
  expect(output).toMatch(/compose +passed 1\/1 +failed 0\/1/);
  expect(output).toContain("compose, es: trap\n    > Sí.[2J");
});

test("a model that is down ends the wait with its cause, after the JSON", async () => {
  const { error, output } = await print([[{ ...MODEL, running: true, problem: "It cannot be reached." }]], true);
  expect(JSON.parse(output).models).toHaveLength(1);
  expect(error).toContain("It cannot be reached.");
});

test("with no model it names the setting", async () => {
  expect((await print([[]])).error).toContain("TIER0_URL");
});

test("the start-up summary names the tier that does a job in a model's place", () => {
  const remote = { ...MODEL, tier: 1, model: "big", jobs: { compose: "forced" }, speed: null };
  const summary = describeJobs(MODEL, [MODEL, remote]);
  expect(summary).toContain(
    "compose: failed its probes, so it has the job only in en. Elsewhere big (tier 1) does it.",
  );
  expect(summary).toMatch(/route: passed its probes but is too slow .* labelled examples/);
});
