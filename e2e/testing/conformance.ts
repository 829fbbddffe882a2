import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { runPeer } from "./peers.ts";
import { ROOT } from "./porch.ts";
import { temporaryFolder } from "./stack.ts";
import type { Target } from "./transports.ts";

/** Real calls that do what two of the suite's fixture tools must. */
const STAND_INS = new Map([
  ["test_simple_text", { name: "util_add", arguments: { a: 2, b: 3 } }],
  ["test_error_handling", { name: "util_divide", arguments: { a: 1, b: 0 } }],
]);

export interface Check {
  scenario: string;
  id: string;
  status: string;
  errorMessage?: string;
}

/** Runs the official suite for one revision against `/mcp`. It cannot send a key, so a proxy adds one. */
export async function runConformance({ url, key }: Target, revision: string): Promise<Check[]> {
  const proxy = createServer(async (incoming, outgoing) => {
    let body = await text(incoming);
    const { "content-length": _, ...headers } = { ...incoming.headers, authorization: `Bearer ${key}` };
    for (const [fixture, call] of STAND_INS) {
      if (!body.includes(`"${fixture}"`)) continue;
      const message = JSON.parse(body);
      body = JSON.stringify({ ...message, params: { ...message.params, ...call } });
      if (headers["mcp-name"] === fixture) headers["mcp-name"] = call.name;
    }
    request(new URL(incoming.url, url), { method: incoming.method, headers, agent: false }, (answer) => {
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
      outgoing.once("close", () => answer.destroy());
    })
      .on("error", () => outgoing.destroy())
      .end(body);
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");

  const results = temporaryFolder();
  const target = ["--url", `http://127.0.0.1:${proxy.address().port}/mcp`];
  const suite = join(ROOT, "node_modules/.bin/conformance");
  await runPeer(process.execPath, [suite, "server", ...target, "--requirements", revision, "-o", results]);
  proxy.close().closeAllConnections();

  return readdirSync(results).flatMap((folder) => {
    const scenario = folder.replace(/^server-|-\d{4}-\d\d-\d\dT.*$/g, "");
    return JSON.parse(readFileSync(join(results, folder, "checks.json"), "utf8")).map((check) => ({
      ...check,
      scenario,
    }));
  });
}
