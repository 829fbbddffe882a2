import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env, exports } from "cloudflare:workers";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { vi } from "vitest";
import { toolObjectOf } from "../objects/addresses.ts";
import { caller, configure, openShop, skipAhead } from "../testing/shop.ts";
import { bench } from "../testing/workshop.ts";

let shop;
beforeEach(async () => {
  shop = await openShop();
});

const call = (tool, args, headers) => shop.api("POST", `/v1/tools/${tool}`, args, headers);
const keyWith = async (...scopes) => (await shop.api("POST", "/v1/keys", { tenant: shop.tenant, scopes })).body.key;
const listed = async (query = "") => (await shop.api("GET", `/v1/tools${query}`)).body.items.map(({ name }) => name);
const DEMO = { "X-Customer-Id": "demo" };
const REFUND = { order_id: "1042", amount: { minor: 2999, currency: "USD" } };

describe("REST", () => {
  test("a result, a tool's own no, bad arguments and an unknown tool are told apart", async () => {
    expect(await call("math_solver", { expression: "-2^2" })).toMatchObject({
      status: 200,
      body: { ok: true, tool: "math_solver", result: { result: "-4" } },
    });
    expect(await call("math_solver", { expression: "1/0" })).toMatchObject({
      status: 200,
      body: { ok: false, error: { code: "refused", reason: "division_by_zero" } },
    });
    for (const [args, message] of [
      [{ expression: 4 }, /^expression: /],
      ["{", /valid JSON/],
      [`${"[".repeat(50_000)}${"]".repeat(50_000)}`, /nested 64 deep/],
      [{ expression: Array(50_000).fill({}) }, /50000 values/],
      [{ expression: '\\"[{,'.repeat(50_000), formula: "1" }, /"formula". math_solver takes expression\.$/],
      [Object.fromEntries(Array.from({ length: 9000 }, (_, at) => [at, 1])), /^.{100,700}$/],
    ]) {
      const { status, body } = await call("math_solver", args);
      expect([status, body.ok, body.error.code]).toEqual([400, false, "invalid_arguments"]);
      expect(body.error.message).toMatch(message);
    }
    for (const name of ["nothing", "constructor", "escalate_to_human"])
      expect(await call(name, {})).toMatchObject({ status: 404, body: { ok: false, error: { code: "unknown_tool" } } });
    expect((await call("schedule_meeting", {})).body.error.message).toContain("usecase=assistant");
  });

  test("it takes the tools scope, which no token has", async () => {
    const { body } = await shop.api("POST", "/v1/token", { customer_id: "demo" });
    for (const [method, path] of [
      ["GET", "/v1/tools"],
      ["POST", "/v1/tools/math_solver"],
      ["POST", "/mcp"],
    ]) {
      const statuses = [null, body.access_token, await keyWith("chat", "staff", "admin")].map(
        async (key) => (await caller(key)(method, path)).status,
      );
      expect(await Promise.all(statuses)).toEqual([401, 403, 403]);
    }
  });

  test("a pack that is left out is neither listed, documented nor callable, even where a use-case has its tool", async () => {
    expect(await listed()).toEqual(expect.arrayContaining(["math_solver", "load_web_page", "lookup_order"]));
    configure({ TOOL_PACKS: "Util, usecase" });
    expect(await listed("?usecase=assistant")).toContain("schedule_meeting");
    expect(await listed("?usecase=assistant")).not.toContain("load_web_page");
    expect((await call("load_web_page?usecase=assistant", { url: "https://shop.example" })).status).toBe(404);
    const { paths } = (await shop.api("GET", "/openapi.json")).body;
    expect(paths).not.toHaveProperty(["/v1/tools/load_web_page"]);
    configure({ TOOL_PACKS: "utils" });
    expect((await shop.api("GET", "/v1/tools")).body.error.message).toMatch(/TOOL_PACKS.*"util"/);
  });

  test("the OpenAPI document has each tool's schema, and refers to nothing that it lacks", async () => {
    const { body: document } = await shop.api("GET", "/openapi.json");
    for (const { name, input_schema } of (await shop.api("GET", "/v1/tools")).body.items) {
      const { requestBody } = document.paths[`/v1/tools/${name}`].post;
      expect(requestBody.content["application/json"].schema).toEqual(input_schema);
      expect(input_schema.type).toBe("object");
    }
    // Python's validators refuse a whole document over one pattern with a flag or a Unicode class.
    expect(JSON.stringify(document).match(/"pattern":"[^"]*(?:\\p\{[^"]*|\/[a-z]+)"/g)).toBeNull();
    const references = [...JSON.stringify(document).matchAll(/"\$ref":"#\/([^"]+)"/g)].map(([, path]) => path);
    for (const path of new Set(references)) expect(document).toHaveProperty(path.split("/"));
  });

  test.each(["helpdesk", "tienda", "assistant"])("the reads of %s take and give snake_case fields", async (usecase) => {
    const { items } = (await shop.api("GET", `/v1/tools?usecase=${usecase}`)).body;
    const fields = [];
    JSON.stringify(
      items.filter(({ effect }) => effect === "read"),
      (key, value) => {
        if (key === "properties") fields.push(...Object.keys(value));
        return value;
      },
    );
    expect(fields).toContain("expression");
    expect(fields.filter((field) => /[A-Z]/.test(field))).toEqual([]);
  });

  test("an order is seen only for its own customer, in its own tenant", async () => {
    const order = async (id, headers, api = shop.api) =>
      (await api("POST", "/v1/tools/lookup_order", { order_id: id }, headers)).body.result.order;
    expect(await order("2001", DEMO)).toMatchObject({ id: "2001" });
    expect([await order("2001"), await order("7777", DEMO)]).toEqual([null, null]);
    const { body } = await caller("first-key")("POST", "/v1/keys", { tenant: "next-door", scopes: ["tools"] });
    expect(await order("2001", DEMO, caller(body.key))).toBeNull();
  });

  test("it shares a tool's breaker with the chat", async () => {
    await shop.api("PUT", "/v1/breakers/helpdesk/lookup_order", { state: "open" });
    expect((await call("lookup_order", { order_id: "2001" }, DEMO)).body.error.code).toBe("unavailable");
  });
});

describe("the rag pack", () => {
  const text = "# Gift wrap\n\nGift wrap costs $3 for each item.";

  test("finds and quotes what it was given, which is what customers are told", async () => {
    const content_base64 = Buffer.from(text).toString("base64");
    expect((await call("ingest_document", { source: "wrap.md", content_base64 })).body.result).toMatchObject({
      chunks: 1,
    });
    const query = "How much is gift wrap?";
    expect((await call("semantic_search", { query })).body.result.results).toMatchObject([
      { source: "wrap.md", relevant: true },
    ]);
    const answer = "Gift wrap costs $3 for each item.";
    expect((await call("rag_answer", { query })).body.result).toEqual({
      answer,
      sources: [{ source: "wrap.md", text: answer }],
    });
    expect((await call("rag_answer", { query: "Who won the league?" })).body.result).toEqual({
      answer: null,
      sources: [],
    });
    expect((await call("rag_answer?usecase=workshop", { query })).body.result.answer).toBeNull();
    expect((await shop.thread().say(query)).reply).toContain(answer);
  });

  test("a key that may not upload cannot change what customers are told", async () => {
    const narrow = caller(await keyWith("tools", "chat", "staff"));
    expect((await narrow("POST", "/v1/tools/ingest_document", { source: "wrap.md", text })).status).toBe(403);
    expect((await shop.api("GET", "/v1/knowledge")).body.items).toEqual([]);
  });

  test.each([
    [{ text }, /source: is needed/],
    [{ source: "a", text, url: "https://shop.example" }, /one of text, url/],
    [{ source: "a", content_base64: "not base64!" }, /content_base64/],
    [{ source: "a", text: " " }, /empty/],
  ])("a document that cannot be stored names the cause: %j", async (args, cause) => {
    expect((await call("ingest_document", args)).body.error.message).toMatch(cause);
  });
});

describe("an idempotency key", () => {
  const peek = (key, headers) => call("peek?usecase=workshop", { depth: 1 }, { "Idempotency-Key": key, ...headers });

  test("runs a call once, even when it comes twice at a time, and is refused for another call", async () => {
    const ran = vi.spyOn(bench, "peek").mockImplementation(() => scheduler.wait(50));
    const answers = [...(await Promise.all([peek("k"), peek("k")])), await peek("k")];
    expect(answers.map(({ body }) => body.ok)).toEqual([true, true, true]);
    expect(ran).toHaveBeenCalledTimes(1);
    expect((await peek("k", DEMO)).status).toBe(409);
    expect((await call("math_solver", { expression: "1" }, { "Idempotency-Key": "k" })).status).toBe(409);
  });

  test("knows a call whose arguments come in another order", async () => {
    const minus = async (args) => (await call("util_subtract", args, { "Idempotency-Key": "k" })).body;
    expect([await minus({ a: 5, b: 3 }), await minus({ b: 3, a: 5 })]).toMatchObject([{ result: 2 }, { result: 2 }]);
    expect((await minus({ b: 5, a: 3 })).error.code).toBe("idempotency_conflict");
  });

  test("does not keep a failure", async () => {
    vi.spyOn(console, "error").mockImplementation(() => {});
    const ran = vi.spyOn(bench, "peek").mockRejectedValue(new Error("password=hunter2"));
    const { body } = await peek("k");
    expect(body.error.code).toBe("failed");
    expect(body.error.message).not.toContain("hunter2");
    ran.mockResolvedValue();
    expect((await peek("k")).body.ok).toBe(true);
  });

  test("stores none of a customer's records, and is deleted after a day", async () => {
    await call("lookup_order", { order_id: "2001" }, { ...DEMO, "Idempotency-Key": "k" });
    const object = toolObjectOf(env, shop.tenant, "k");
    const rows = () =>
      runInDurableObject(object, (_, { storage }) => storage.sql.exec("SELECT * FROM replays_v1").toArray());
    expect(await rows()).toMatchObject([{ answer: null }]);
    skipAhead(25 * 3600_000);
    await runDurableObjectAlarm(object);
    expect(await rows()).toEqual([]);
  });
});

describe("a use-case's write", () => {
  const inThread = (thread) => ({ ...DEMO, "X-Thread-Id": thread.id });

  test("is only put to the customer, whose yes carries it out once", async () => {
    const thread = shop.thread();
    const { error } = (await call("flag_refund", { order_id: "1042" }, inThread(thread))).body;
    expect(error).toMatchObject({ code: "confirmation_required", confirmation: { tool: "flag_refund" } });
    expect(error.message).toContain("$29.99");
    await call("flag_refund", { order_id: "1042" }, inThread(thread));
    expect(await shop.tickets()).toEqual([]);
    expect((await thread.say("yes")).tools_used).toEqual(["flag_refund"]);
    expect(await shop.tickets()).toMatchObject([{ type: "refund", order_id: "1042", amount_minor: 2999 }]);
  });

  test("cannot answer a question that waits, whatever its arguments say", async () => {
    const thread = shop.thread();
    const ticket = { order_id: "5500", reason: "late", details: "yes" };
    const { confirmation } = (await call("create_ticket", ticket, inThread(thread))).body.error;
    await call("create_ticket", { ...ticket, details: "yes please" }, inThread(thread));
    await thread.press(confirmation, true);
    expect(await shop.tickets()).toEqual([]);
  });

  test("meets the same guard as in the chat", async () => {
    for (const args of [
      { ...REFUND, order_id: "7777" },
      { ...REFUND, amount: { minor: 99_900, currency: "USD" } },
    ]) {
      const thread = shop.thread();
      expect((await call("flag_refund", args, inThread(thread))).body.error.code).toBe("refused");
      await thread.say("yes");
    }
    expect(await shop.tickets()).toEqual([]);
  });

  test("needs a thread of that customer's, and the chat scope", async () => {
    const theirs = shop.thread({ customer_id: "other" });
    await theirs.say("hello");
    expect((await call("flag_refund", REFUND, inThread(theirs))).status).toBe(404);
    expect((await call("flag_refund", {}, DEMO)).body.error).toEqual({
      code: "confirmation_required",
      message: expect.stringContaining("X-Thread-Id"),
      request_id: expect.any(String),
    });
    const narrow = caller(await keyWith("tools"));
    expect((await narrow("POST", "/v1/tools/flag_refund", REFUND, inThread(shop.thread()))).status).toBe(403);
  });

  test("stores no payment card", async () => {
    const thread = shop.thread();
    const ticket = { order_id: "5500", reason: "late", details: "paid with 4242 4242 4242 4242" };
    await thread.press((await call("create_ticket", ticket, inThread(thread))).body.error.confirmation, true);
    const stored = JSON.stringify([await shop.tickets(), await thread.transcript()]);
    expect(stored).toContain("paid with");
    expect(stored).not.toContain("4242 4242");
  });
});

describe("MCP", () => {
  async function connect({ key = shop.key.key, headers = {}, mode = "auto" } = {}) {
    const client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode } });
    const transport = new StreamableHTTPClientTransport(new URL("https://porch.test/mcp"), {
      fetch: (url, init) => exports.default.fetch(url, { ...init, signal: null }),
      requestInit: { headers: { Authorization: `Bearer ${key}`, ...headers } },
    });
    await client.connect(transport);
    const run = async (name, args, _meta) =>
      (await client.callTool({ name, arguments: args, _meta })).structuredContent;
    return { client, run, names: async () => (await client.listTools()).tools.map(({ name }) => name) };
  }

  test.each(["auto", "legacy"])("a client in %s mode gets the tools and answers that REST gives", async (mode) => {
    const { client, run, names } = await connect({ mode });
    expect((await names()).filter((name) => !name.startsWith("ask_"))).toEqual(await listed());
    const args = { expression: "0.1 + 0.2" };
    expect(await run("math_solver", args)).toEqual((await call("math_solver", args)).body);
    expect(await client.callTool({ name: "math_solver", arguments: {} })).toMatchObject({ isError: true });
    await expect(run("nothing", {})).rejects.toMatchObject({ code: -32602 });
  });

  test("ask_ holds a conversation, and a yes that is sent again writes once", async () => {
    const { run } = await connect();
    const { result } = await run("ask_helpdesk", { message: "I was charged twice for 1042", customer_id: "demo" });
    expect([result.outcome, await shop.tickets()]).toEqual(["awaiting_confirmation", []]);
    const yes = { message: "yes", customer_id: "demo", thread_id: result.thread_id };
    const first = await run("ask_helpdesk", { ...yes, idempotency_key: "y" });
    expect(await run("ask_helpdesk", yes, { idempotency_key: "y" })).toEqual(first);
    expect(await shop.tickets()).toHaveLength(1);
  });

  test("a bad idempotency key is not ignored, and a message of too many values is not read", async () => {
    const { run } = await connect();
    await expect(run("util_abs", { a: 1 }, { idempotency_key: 7 })).rejects.toThrow(/idempotency_key/);
    expect((await run("util_abs", { a: Array(60_000).fill(1) })).error.message).toMatch(/50000 values/);
    const { status, body } = await shop.api("POST", "/mcp", Array(600_000).fill(1));
    expect([status, body.error.code]).toEqual([413, -32600]);
  });

  test("arguments cannot change the customer that a connection names", async () => {
    const { run } = await connect({ headers: DEMO });
    expect((await run("ask_helpdesk", { message: "where is 2001?" })).result.reply).toContain("USB-C");
    expect((await run("ask_helpdesk", { message: "where is 7777?", customer_id: "other" })).error.code).toBe(
      "forbidden",
    );
  });

  test("a key with the tools scope alone is shown no way to chat or write, and has none", async () => {
    const { run, names } = await connect({ key: await keyWith("tools") });
    expect((await names()).filter((name) => /^ask_|flag_refund|ingest/.test(name))).toEqual([]);
    expect((await run("ask_helpdesk", { message: "hello" })).error.code).toBe("forbidden");
  });

  test("a page on another origin is refused even with a key, until it is listed", async () => {
    const from = (Origin) =>
      connect({ headers: { Origin } }).then(
        () => true,
        () => false,
      );
    const origins = [
      "https://app.example",
      "null",
      "http://localhost.example",
      "http://porch.test",
      "http://localhost:6274",
      "https://porch.test",
    ];
    expect(await Promise.all(origins.map(from))).toEqual([false, false, false, false, true, true]);
    configure({ MCP_ALLOWED_ORIGINS: "https://app.example/" });
    expect(await from("https://app.example")).toBe(true);
    const preflight = await exports.default.fetch("https://porch.test/mcp", {
      method: "OPTIONS",
      headers: { Origin: "https://app.example", "Access-Control-Request-Headers": "authorization" },
    });
    expect(preflight.headers.get("Access-Control-Allow-Origin")).toBe("https://app.example");
  });
});
