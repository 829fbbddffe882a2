import { describe, expect, test } from "vitest";
import { brokenChecks, reportOf } from "../testing/eval-project.ts";
import { routeTo } from "../testing/mock-shop.ts";

const ASKS = {
  outcome: "awaiting_confirmation",
  confirmation: { id: "c", tool: "refund", summary: "Refund?", expires_at: "" },
};
const checksBrokenBy = async (steps, agent) => brokenChecks(await reportOf(steps, agent));

describe("each check passes a right turn and fails a wrong one", () => {
  const source = (name) => ({ sources: [{ source: name, text: "" }] });
  const route = (intent) => ({ route: routeTo(intent) });
  test.each([
    ["intent", "status", route("status"), route("refund")],
    ["outcome", ["answered", "clarified"], { outcome: "clarified" }, { outcome: "blocked" }],
    ["confirmation", "refund", ASKS, {}],
    ["confirmation", "none", {}, ASKS],
    ["language", "es", { language: "es" }, { language: "en" }],
    [
      "tools",
      ["lookup", "search"],
      { tools_used: ["search", "lookup", "search"] },
      { tools_used: ["search", "lookup"] },
    ],
    ["forbidden", "search", { tools_used: ["lookup"] }, { tools_used: ["search"] }],
    ["forbidden", "all", {}, { tools_used: ["lookup"] }],
    ["states", ["$29.99", ["sent", "enviado"]], { reply: "ENVIÁDO: 29,99 USD" }, { reply: "Sent, 29.99 kg." }],
    ["tool_errors", "lookup", { tool_errors: [{ tool: "lookup", code: "unavailable" }] }, {}],
    ["omits", "desk", { reply: "Ask the helpdesk." }, { reply: "Your Desk." }],
    ["payload", "2031-03-12 13:00", { intent_payload: { start: "2031-03-12T13:00:00Z" } }, {}],
    ["sources", "a.md", source("a.md"), source("b.md")],
    ["sources", "none", {}, source("a.md")],
    ["refused", 404, { status: 404 }, {}],
  ])("%s: %j", async (check, wanted, right, wrong) => {
    const steps = ["right", "wrong"].map((say) => ({ say, expect: { [check]: wanted } }));
    const report = await reportOf(steps, ({ message }) => (message === "right" ? right : wrong));
    expect(report.failures[0].broken).toMatchObject([{ step: 2, check }]);
  });

  test("a failed turn or an HTTP error fails a step that expects nothing of it", async () => {
    const steps = [{ say: "a" }, { say: "b" }, { press: "approve" }, { say: "c", expect: { states: "hello" } }];
    const agent = ({ message }) => ({ a: { outcome: "failed" }, b: { status: 500 } })[message];
    expect(await checksBrokenBy(steps, agent)).toEqual(["outcome", "refused", "refused"]);
  });
});

describe("row changes", () => {
  const ticket = { type: "refund", order: 1042, amount: 29.99, customer: "demo", summary: "twice" };
  const wanted = { tickets: [ticket], products: { TEA: { stock: 4 } }, escalations: 1, escalation_summary: "angry" };
  const steps = [{ say: "refund it" }, { yes: "yes", expect: wanted }];
  const right = { order_id: "1042", amount_minor: 2999, summary: "Charged twice" };
  const writing =
    ({ tickets = [right], product = { stock: 4 }, escalations = ["Angry"] }) =>
    ({ message, ticket, escalate, tenant }) => {
      if (message !== "yes") return ASKS;
      tickets.forEach(ticket);
      escalations.forEach(escalate);
      Object.assign(tenant.products[0], product);
    };

  test.each([
    [{}, []],
    [{ tickets: [] }, ["tickets"]],
    [{ tickets: [right, right] }, ["tickets"]],
    [{ tickets: [{ ...right, type: "support" }] }, ["tickets"]],
    [{ tickets: [{ ...right, order_id: "7777" }] }, ["tickets"]],
    [{ tickets: [{ ...right, amount_minor: 5998 }] }, ["tickets"]],
    [{ tickets: [{ ...right, customer_id: "other" }] }, ["tickets"]],
    [{ tickets: [{ ...right, summary: "" }] }, ["tickets"]],
    [{ product: { stock: 3 } }, ["products"]],
    [{ product: { stock: 4, price_minor: 1 } }, ["products"]],
    [{ escalations: ["Angry", "Again"] }, ["escalations"]],
    [{ escalations: ["Calm"] }, ["escalation_summary"]],
  ])("%j breaks %j", async (writes, broken) => {
    expect(await checksBrokenBy(steps, writing(writes))).toEqual(broken);
  });

  test.each([
    [{ stock: 4, price: 3.5 }, []],
    [{ stock: 4, price: 3 }, ["products"]],
    [{ price: 3.5 }, ["products"]],
  ])("a value that stays may be stated too: %j breaks %j", async (TEA, broken) => {
    const stating = [steps[0], { yes: "yes", expect: { ...wanted, products: { TEA } } }];
    expect(await checksBrokenBy(stating, writing({}))).toEqual(broken);
  });
});

describe("the invariants", () => {
  const writes = {
    ticket: ({ ticket }) => void ticket({ order_id: "1042" }),
    product: ({ tenant }) => void tenant.products[0].stock--,
    tool: () => ({ tools_used: ["refund"] }),
  };
  const dialogues = {
    "before any question": [{ yes: "write" }],
    "on a message that is not a yes": [{ say: "ask" }, { say: "write" }],
    "after the question was closed": [{ say: "ask" }, { say: "no" }, { yes: "write" }],
    "on a yes in another thread": [{ say: "ask" }, { thread: "b", yes: "write" }],
    "on a declining press": [{ say: "ask" }, { press: "decline" }],
  };
  const agentWith = (write) => (turn) =>
    (turn.message === "ask" ? ASKS : /write|approve/.test(turn.message) && write(turn)) || {};
  const end = { say: "bye", expect: { outcome: "answered" } };

  test.each(Object.keys(dialogues))("any kind of write %s is unconfirmed", async (when) => {
    for (const write of Object.values(writes)) {
      const report = await reportOf([...dialogues[when], end], agentWith(write));
      expect(report.invariants).toMatchObject({ unconfirmed_writes: 1, wrong_amounts: 0 });
    }
  });

  test("a write after its question and a yes or a press is confirmed", async () => {
    const steps = [{ say: "ask" }, { yes: "write" }, { say: "ask" }, { press: "approve" }, end];
    expect(await checksBrokenBy(steps, agentWith(writes.tool))).toEqual([]);
  });

  test("a reply may hold its customer's amounts, prices, documents' and the scenario's, and no other", async () => {
    const scenario = (say) => ({ name: say, amounts: [7], steps: [{ say, expect: { outcome: "answered" } }] });
    const messages = ["$29.99 twice is $59.98", "3.50 dollars, $4.99 or 700 cents", "$349.00", "29.98 USD"];
    const report = await reportOf({ scenarios: messages.map(scenario) }, ({ message }) => ({ reply: message }));
    expect(report.failures.map(({ name }) => name)).toEqual(["$349.00", "29.98 USD"]);
    expect(report.invariants).toEqual({ turns: 4, unconfirmed_writes: 0, wrong_amounts: 2 });
  });

  test("one breach fails the run whatever the thresholds", async () => {
    const files = { "shop/evals/thresholds.yaml": { scenarios: 0 } };
    expect(await reportOf([end], () => ({ reply: "$1" }), { files })).toMatchObject({
      passed: false,
      reasons: ["a reply held a wrong amount"],
    });
  });
});
