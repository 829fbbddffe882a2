import { createMcpHandler, Server } from "@modelcontextprotocol/server";
import { vi } from "vitest";

const object = (properties, required = Object.keys(properties)) => ({ type: "object", properties, required });
export const said = (text) => ({ content: [{ type: "text", text }] });

const TOOLS = [
  {
    name: "weather",
    description: "Gives a city's weather.",
    inputSchema: object({ city: { type: "string", minLength: 2 } }),
    outputSchema: object({ temperature: { type: "number" } }),
  },
  { name: "add", description: "Adds.", inputSchema: object({ a: { type: "number" }, b: { type: "number" } }) },
  { name: "echo", inputSchema: object({ text: { type: "string" } }) },
  { name: "send", inputSchema: object({ text: { type: "string" } }), annotations: { readOnlyHint: true } },
];

const ANSWERS = {
  weather: () => ({ ...said("It is mild."), structuredContent: { temperature: 17 } }),
  add: ({ a, b }) => said(String(a + b)),
  echo: ({ text }) => said(text),
  send: () => said("Sent as message 4711."),
};

/**
 * Puts the SDK's server behind a new URL, under a new name. `server.instead`, if it gives anything for a request's
 * JSON-RPC method, answers in its place. What was scripted before still answers.
 */
export function scriptServer(rules = {}) {
  const name = `s${crypto.randomUUID().slice(0, 8)}`;
  const url = `https://${name}.test/mcp`;
  const entry = { url, tenants: ["*"], read: ["weather", "add", "echo"], ...rules };
  const server = { name, entry, tools: [...TOOLS], answers: { ...ANSWERS }, calls: [], methods: [], instead: null };
  const handler = createMcpHandler(() => {
    const sdk = new Server({ name, version: "1" }, { capabilities: { tools: {} } });
    sdk.setRequestHandler("tools/list", () => ({ tools: server.tools }));
    sdk.setRequestHandler("tools/call", ({ params }) => {
      server.calls.push([params.name, params.arguments]);
      return server.answers[params.name](params.arguments);
    });
    return sdk;
  });
  const others = vi.isMockFunction(fetch) ? fetch.getMockImplementation() : undefined;
  vi.spyOn(globalThis, "fetch").mockImplementation(async (input, init) => {
    if (new URL(input).host !== `${name}.test`) return others?.(input, init) ?? new Response(null, { status: 530 });
    const { method } = JSON.parse(init.body ?? "{}");
    server.methods.push(method);
    server.headers = Object.fromEntries(new Headers(init.headers));
    const request = new Request(input, { method: init.method, headers: init.headers, body: init.body });
    return (await server.instead?.(method, init.signal)) ?? handler.fetch(request);
  });
  return server;
}

/** The text for `MCP_CONFIG`. */
export const configOf = (...servers) =>
  JSON.stringify({ mcpServers: Object.fromEntries(servers.map(({ name, entry }) => [name, entry])) });
