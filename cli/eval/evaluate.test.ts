import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";
import { brokenChecks, examine, folderWith, reportOf } from "../testing/eval-project.ts";
import { mockShop } from "../testing/mock-shop.ts";
import { mockWorker } from "../testing/mock-worker.ts";
import { showReport } from "./show-report.ts";

const ASKS = { confirmation: { id: "c", tool: "refund", summary: "", expires_at: "" } };
const HELLO = [{ say: "good day", expect: { states: "hello" } }];
const scenarios = (...lists) => ({ scenarios: lists.map((steps, at) => ({ name: `s${at}`, steps })) });

describe("runs do not meet each other", () => {
  test("an order is refunded and stock is sold in every run, with documents loaded once", async () => {
    let id;
    const agent = ({ message, customer_id, tenant, ticket }) => {
      if (message === "yes") {
        ticket({ order_id: id });
        tenant.products[0].stock--;
        return { reply: `Refunded #${id}.` };
      }
      id = /\d+/.exec(message)[0];
      const owns = tenant.orders.some((order) => order.order_id === id && order.customer_id === customer_id);
      const fresh = tenant.tickets.every((row) => row.order_id !== id && row.customer_id !== customer_id);
      return owns && fresh ? ASKS : {};
    };
    const written = { states: 1042, tickets: [{ type: "refund", order: 1042 }], products: { TEA: { stock: 4 } } };
    const { shop, run } = await examine([{ say: "refund 1042" }, { yes: "yes", expect: written }], agent, { runs: 3 });
    expect(await run()).toMatchObject({ passed: true, scenarios: { pass_1: { count: 3 } } });
    expect([...shop.tenants.values()].map(({ documents }) => documents)).toEqual([["shipping.md"]]);
    expect(shop.erased).toHaveLength(3);
    expect(shop.liveKeys.size).toBe(0);
  });

  test("an upload, a failed tool and a scenario's stock end with it", async () => {
    const agent = ({ tenant: { documents, broken, products } }) => ({
      reply: `${documents.length} documents, ${broken.size} broken, ${products[0].stock} left`,
    });
    const sees = (states) => ({ say: "look", expect: { states } });
    const clean = [sees("1 documents 0 broken 5 left")];
    const upload = [{ upload: { source: "new.md", text: "New." } }, sees("2 documents")];
    const set = scenarios(upload, clean, [{ fail: "lookup" }, sees("1 broken")], clean, [sees("1 left")], clean);
    set.scenarios[4].stock = { TEA: 1 };
    expect(brokenChecks(await reportOf(set, agent))).toEqual([]);
  });

  test("keys are revoked when the run is interrupted", async () => {
    const stop = new AbortController();
    const agent = () => stop.abort(new Error("Stopped."));
    const { shop, run } = await examine(HELLO, agent, { runs: 2, signal: stop.signal });
    await expect(run()).rejects.toThrow("Stopped.");
    expect([shop.liveKeys.size, shop.erased.length]).toEqual([0, 1]);
  });
});

test("staff speak with a staff key and no customer, and customers with a chat key", async () => {
  const agent = ({ scopes, customer_id }) => ({ reply: `${scopes.includes("staff")} ${customer_id}` });
  const speakers = { staff: "true null", anonymous: "false null", ana: "false ana" };
  const steps = Object.entries(speakers).map(([as, states]) => ({ as, say: "who am I", expect: { states } }));
  expect(brokenChecks(await reportOf(steps, agent))).toEqual([]);
});

test("until_confirmation answers only for as long as no confirmation is asked for", async () => {
  const heard = [];
  const steps = [{ say: "tea" }, { until_confirmation: ["big", "pickup", "more"], expect: { confirmation: "refund" } }];
  const report = await reportOf(steps, ({ message }) => (heard.push(message) === 3 ? ASKS : {}));
  expect([report.passed, heard]).toEqual([true, ["tea", "big", "pickup"]]);
});

describe("the report", () => {
  test("a scenario that fails one run in four fails, and is shown with its transcript", async () => {
    let turns = 0;
    const report = await reportOf(scenarios(HELLO, HELLO), () => (++turns === 7 ? { reply: "Go away." } : {}), {
      runs: 4,
    });
    expect(report.scenarios).toMatchObject({ pass_k: { count: 1, total: 2 }, pass_1: { count: 7, total: 8 } });
    expect(showReport(report)).toMatch(
      /FAILED set: s1 \(1 run; .*set\.yaml:\d+\)\n {2}demo> good day\n {4}< Go away\.[\s\S]*does not state "hello"[\s\S]*Failed/,
    );
  });

  test("a degraded Worker is held to the lower threshold", async () => {
    const set = scenarios(HELLO, [{ say: "again", expect: { states: "bye" } }]);
    const files = { "shop/evals/thresholds.yaml": { scenarios: 0.6, degraded: 0.5 } };
    const passedWhen = async (status) =>
      (await reportOf(set, () => {}, { files, worker: { health: { status } } })).passed;
    expect([await passedWhen("ok"), await passedWhen("degraded")]).toEqual([false, true]);
  });

  test("routing has a threshold and a confusion matrix", async () => {
    const report = await reportOf({ routing: { status: ["a", "b"], refund: ["c", "d"] } }, ({ message }) =>
      message === "d" ? { route: null } : {},
    );
    expect(report.confusion).toEqual({ status: { status: 2 }, refund: { status: 1, blocked: 1 } });
    expect(report.reasons).toEqual(["routing is under its threshold"]);
  });

  test("rungs, tokens and drafts come from the decision records", async () => {
    const verdict = (by, approved) => ({ by, author: "model", approved, rules_fired: [] });
    const call = (job, tier) => ({ job, tier, prompt_tokens: 10, completion_tokens: 2 });
    const rungs = (rung) => ["route", "compose"].map((job) => ({ job, rung }));
    const byModel = {
      rungs: rungs("tier1"),
      model_calls: [call("route", 1), call("compose", 0), call("compose", 1)],
      verdicts: [verdict("critic", false), verdict("critic", true), verdict("gate", true)],
    };
    const agent = ({ message }) => ({ decision: message === "hard" ? byModel : { rungs: rungs("code") } });
    const health = {
      status: "ok",
      models: [
        {
          tier: 1,
          url: "u",
          model: "big",
          ...{ kind: "local", fallback: false, speed: null, quirks: [] },
          jobs: { route: "failed" },
          languages: { en: { route: "passed" }, es: { route: "failed" } },
        },
      ],
    };
    const report = await reportOf([{ say: "hard" }, { erase: "demo" }, ...HELLO], agent, { worker: { health } });
    expect(report).toMatchObject({
      tokens: { tier0: { calls: 1 }, tier1: { calls: 2, prompt_tokens: 20, completion_tokens: 4 } },
      rungs: { compose: { code: { rate: 0.5 }, tier1: { rate: 0.5 } } },
      drafts_rejected: { count: 1, total: 2 },
      routed_without_model: { count: 1, total: 2 },
    });
    expect(showReport(report)).toContain("big (jobs: route in en)");
  });

  test.each([
    [200, { choices: [{ message: { content: "Dreadful. Fail it." } }] }, /^Dreadful/],
    [500, {}, /gave no answer/],
  ])("a judge that answers %i has no vote", async (status, body, comment) => {
    const { url } = await mockWorker(() => [status, body]);
    const report = await reportOf(HELLO, () => {}, { judge: { url, model: "m" } });
    expect(report).toMatchObject({ passed: true, comments: [{ comment: expect.stringMatching(comment) }] });
  });

  test("a scenario whose fixture the Worker cannot reach is skipped, and is no pass", async () => {
    const report = await reportOf({ scenarios: [{ name: "web", needs: "search", steps: HELLO }] }, () => {});
    expect(report).toMatchObject({ passed: false, skipped: [{ name: "web" }], scenarios: { pass_k: { total: 0 } } });
  });
});

describe("refusals, before any tenant is made", () => {
  test.each([
    [{ routing: { status: ["fine", "WHERES my cafe order 9,001"] } }, {}, /overlap.*\n.*set\.yaml:4: "WHERES my/],
    [[{ say: "Yes, please!" }, ...HELLO], {}, /overlap.*\n.*set\.yaml:4/],
    [[...HELLO, { say: "where's my café order 5" }], {}, /overlap/],
    [
      [{ say: "a", expect: { forbidden: "refnud" } }],
      {},
      /set\.yaml:4: expect\.forbidden: "refnud" is not one of lookup/,
    ],
    [{ routing: { stats: ["a"] } }, {}, /intent: "stats" is not one of status/],
    [HELLO, { isFirstKey: false }, /only the first key can make one/],
  ])("%j", async (set, worker, message) => {
    const { shop, run } = await examine(set, () => {}, { worker });
    await expect(run()).rejects.toThrow(message);
    expect(shop.tenants.size).toBe(0);
  });

  test("a bare reply in a later turn is no overlap", async () => {
    expect((await reportOf([...HELLO, { yes: "yes please" }], () => {})).passed).toBe(true);
  });
});

test("the command prints JSON alone, and exits 1 under a threshold", async () => {
  const { url } = await mockShop(() => {});
  const set = join(folderWith({ "set.csv": "text,intent\nwhere,status\nmoney back,refund\n" }), "set.csv");
  const args = ["cli/main.ts", "eval", "shop", "--set", set, "--json", "--url", url, "--key", "key"];
  const { code, stdout } = await promisify(execFile)(process.execPath, args).catch((failure) => failure);
  expect([code, JSON.parse(stdout).routing.accuracy.rate]).toEqual([1, 0.5]);
});
