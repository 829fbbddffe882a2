import { once } from "node:events";
import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import type { Client } from "@modelcontextprotocol/client";
import { createMcpHandler, Server } from "@modelcontextprotocol/server";
import { Hono } from "hono";
import { bearerAuth } from "hono/bearer-auth";
import { addMissingSecrets, BRIDGE_SECRET, readVariables } from "../dev-vars.ts";
import { DEV_VARS_PATH } from "../project.ts";
import { messageOf } from "../terminal.ts";
import { type McpChild, runChild } from "./mcp-child.ts";
import { stdioServersIn } from "./mcp-files.ts";
import type { Transport } from "./transports.ts";

const MAX_BODY_BYTES = 1024 * 1024;
/** Above the longest `timeoutSeconds`. The caller's own limit cancels a call sooner. */
const CALL_MS = 65_000;
/** Brief, since the children must be gone before a parent that is stopping kills this process. */
const DRAIN_MS = 1000;

/**
 * Passes tool requests on to the child. It is the SDK's low-level server, so that a child that dies in a call gives
 * a protocol error, and never a result that says that the tool failed: whether it did is unknown.
 */
function relayTo(name: string, child: Client): Server {
  const server = new Server({ name, version: "1" }, { capabilities: { tools: {} } });
  server.setRequestHandler("tools/list", async (_request, { mcpReq: { signal } }) => {
    const { tools } = await child.listTools(undefined, { signal, cacheMode: "bypass" });
    return { tools };
  });
  server.setRequestHandler("tools/call", async ({ params }, { mcpReq: { signal } }) => {
    const call = { name: params.name, arguments: params.arguments };
    const { content, structuredContent, isError } = await child.request(
      { method: "tools/call", params: call },
      { signal, timeout: CALL_MS },
    );
    return { content, structuredContent, isError };
  });
  return server;
}

function createApp(children: Map<string, McpChild>, token: string): Hono {
  const refuse = (status: number, code: string, message: string) =>
    Response.json({ error: { code, message } }, { status });
  return new Hono().use(bearerAuth({ token })).all("/mcp/:name", async (c) => {
    const name = c.req.param("name");
    if (c.req.header("Origin")) return refuse(403, "forbidden", "Web pages may not call the bridge.");
    const child = children.get(name);
    if (!child) return refuse(404, "not_found", `The servers are ${[...children.keys()].join(", ")}.`);
    const client = await child.client();
    if (!client) return refuse(503, "unavailable", `${name} is not running. The bridge's log says why.`);
    return createMcpHandler(() => relayTo(name, client), { maxRequestBodySize: MAX_BODY_BYTES }).fetch(c.req.raw);
  });
}

/** Runs the stdio servers of these files, and serves each one's tools over Streamable HTTP at `/mcp/<name>`. */
export async function serveMcp(paths: string[], host: string, port: number): Promise<Transport> {
  const servers = stdioServersIn(paths);
  if (servers.length === 0)
    throw new Error(`No server in ${paths.join(" or ")} has a "command". The Worker calls those with a "url" itself.`);
  if ((await addMissingSecrets(DEV_VARS_PATH, process.env, [BRIDGE_SECRET])).length > 0)
    console.error(`Wrote a random ${BRIDGE_SECRET} to .dev.vars. The Worker needs the same one.`);
  const variables = { ...process.env, ...readVariables(DEV_VARS_PATH, process.env) };

  const http = createServer();
  await once(http.listen(port, host), "listening").catch((error) => {
    throw new Error(`Cannot listen on ${host} port ${port} (${messageOf(error)}). Choose another with --mcp-port.`);
  });
  const children = new Map(servers.map((server) => [server.name, runChild(server, variables)]));
  const app = createApp(children, variables[BRIDGE_SECRET] ?? "");
  http.on("request", getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  const origin = `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
  for (const name of children.keys()) console.log(`The MCP server ${name} is at ${origin}/mcp/${name}`);

  return {
    async close() {
      const drained = once(http.close(), "close");
      await Promise.race([drained, once(AbortSignal.timeout(DRAIN_MS), "abort")]);
      await Promise.all([...children.values()].map((child) => child.stop()));
      http.closeAllConnections();
    },
  };
}
