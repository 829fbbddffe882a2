import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { mockWorker } from "../testing/mock-worker.ts";
import { Caller } from "./brokers/caller.ts";
import { clusterOptions } from "./brokers/kafka-clients.ts";
import { RedisServer } from "./brokers/redis-connection.ts";

const SPY = `import { registerHooks } from "node:module";
registerHooks({ resolve: (name, context, next) => (console.log("loads " + name), next(name, context)) });`;

test.each([
  [["--help"], []],
  [["bridge", "--grpc", "0", "--grpc-cert", "alone.pem"], ["@connectrpc/connect-node"]],
  [["bridge", "--redis", "no-url"], ["redis"]],
  [["bridge", "--kafka", "no broker"], ["@platformatic/kafka"]],
])("porch %j loads only its own client", (args, loaded) => {
  const node = ["--import", `data:text/javascript,${encodeURIComponent(SPY)}`, join(import.meta.dirname, "../main.ts")];
  const { stdout, status } = spawnSync(process.execPath, [...node, ...args], { encoding: "utf8", maxBuffer: 2 ** 26 });
  const clients = ["@connectrpc/connect-node", "redis", "@platformatic/kafka", "@modelcontextprotocol/server"];
  expect(clients.filter((name) => stdout.includes(`loads ${name}\n`))).toEqual(loaded);
  expect(status).toBe(loaded.length);
});

describe("a broker's calls", () => {
  const never = new AbortController().signal;
  const CALL = { id: '"a"', tool: "t", args: {} };

  async function open(scopes: string[], answer: [number, unknown] = [200, { ok: true, tool: "t", result: 1 }]) {
    const keysUsed: string[] = [];
    const made = { id: "k1", tenant: "default", name: null, scopes: ["tools"], created_at: "", revoked_at: null };
    const { url, requests } = await mockWorker((request, { key, body }) => {
      if (request === "GET /health") return [200, { status: "ok" }];
      if (request === "GET /v1/whoami") return [200, { tenant: "default", scopes }];
      if (request.includes("/v1/keys")) return [200, { ...made, key: `made for ${JSON.parse(body || "{}").scopes}` }];
      keysUsed.push(key);
      return answer;
    });
    return { caller: await Caller.open("Redis", { url, key: "given" }, never), keysUsed, requests };
  }

  test.each([
    [["tools"], "given", false],
    [["tools", "admin"], "made for tools", true],
  ])("with a key for %j are made with the key %j", async (scopes, used, revoked) => {
    const { caller, keysUsed, requests } = await open(scopes);
    await caller.answer(CALL, never);
    await caller.close();
    expect(keysUsed).toEqual([used]);
    expect(requests.includes("DELETE /v1/keys/k1")).toBe(revoked);
  });

  test.each([[["tools", "chat"]], [["admin"]], [["chat"]]])("are not made with a key for %j", async (scopes) => {
    await expect(open(scopes)).rejects.toThrow("porch keys create --scopes tools");
  });

  test.each([
    [500, "internal_error", 1],
    [502, "unavailable", 3],
  ])("that get %i from a Worker that is up are answered, not retried for ever", async (status, code, attempts) => {
    const { caller, keysUsed } = await open(["tools"], [status, ""]);
    expect(await caller.answer(CALL, never)).toMatchObject({ outcome: { ok: false, error: { code } } });
    expect(keysUsed).toHaveLength(attempts);
  });
});

test("no error repeats a broker's password", () => {
  const echoed = new Error("ERR unknown command 'AUTH', with args beginning with: 'p@ss'");
  for (const server of [new RedisServer("redis://:p%40ss@localhost"), new RedisServer("redis://localhost", "p@ss")]) {
    expect(server.describe(echoed)).toContain("'***'");
  }
  for (const url of ["http://:secret@localhost", "redis://:secret%@localhost"]) {
    expect(() => new RedisServer(url)).toThrow(/^--redis must(?!.*secret)/);
  }
  expect(() => clusterOptions("me:secret@localhost:9092", {}, undefined)).toThrow(/^--kafka must(?!.*secret)/);
});

test("Kafka's TLS and SASL flags reach the client", () => {
  const security = { kafkaTls: true, kafkaUser: "me", kafkaSasl: "scram-sha-512" } as const;
  expect(clusterOptions("a:1, [::1]:2", security, "secret")).toMatchObject({
    bootstrapBrokers: ["a:1", "[::1]:2"],
    tls: {},
    sasl: { mechanism: "SCRAM-SHA-512", username: "me", password: "secret" },
  });
  expect(() => clusterOptions("a:1", security, undefined)).toThrow("PORCH_KAFKA_PASSWORD");
});
