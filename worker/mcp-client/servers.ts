import { type McpServer, readMcpFile } from "../../shared/mcp-file.ts";
import { expandEach, expandVariables } from "../../shared/mcp-variables.ts";
import { parseSettings, type Settings, SettingsError } from "../../shared/settings.ts";
import { causeOf } from "../../shared/text.ts";
import type { LoadedUsecase } from "../agent/registry.ts";
import type { Env } from "../env.ts";
import { accessHeaders } from "../models/endpoints.ts";

/** Where a server is reached, and with which credentials. */
export interface Target {
  url: string;
  headers: Record<string, string>;
  transport: "http" | "sse" | "stdio";
}

/** What is wrong with a server, in words that hold no secret and nothing that the server said. */
export class ServerProblem extends Error {}

let override: { text: string; servers: McpServer[] } | undefined;

function overridden(text: string): McpServer[] {
  try {
    if (override?.text !== text) override = { text, servers: readMcpFile(text) };
    return override.servers;
  } catch (error) {
    throw new SettingsError(`Bad setting. MCP_CONFIG: ${causeOf(error)}`);
  }
}

/** A use-case's servers, or only those that a tenant may use. */
export function serversOf(env: Env, { servers }: Pick<LoadedUsecase, "servers">, tenant?: string): McpServer[] {
  if (!servers) return [];
  const { MCP_CONFIG } = parseSettings(env);
  return (MCP_CONFIG ? overridden(MCP_CONFIG) : servers).filter(
    ({ tenants }) => tenant === undefined || tenants.includes(tenant) || tenants.includes("*"),
  );
}

export const transportOf = (server: McpServer) =>
  "command" in server ? "stdio" : server.type === "sse" ? "sse" : "http";

function throughBridge(name: string, settings: Settings) {
  const { MCP_BRIDGE_URL: bridge, MCP_BRIDGE_TOKEN: token } = settings;
  if (!bridge || !token)
    throw new Error(
      "It is a stdio server. Run `porch bridge --mcp FILE`, and set MCP_BRIDGE_URL and MCP_BRIDGE_TOKEN.",
    );
  return { url: `${bridge}/mcp/${name}`, headers: { Authorization: `Bearer ${token}`, ...accessHeaders(settings) } };
}

/** The bridge alone is sent Porch's own tokens. Any other server gets only the headers that the file gives it. */
export function targetOf(env: Env, server: McpServer): Target {
  try {
    const { url, headers } =
      "command" in server
        ? throughBridge(server.name, parseSettings(env))
        : { url: expandVariables(server.url, env), headers: expandEach(server.headers, env) };
    if (!/^https?:$/.test(URL.parse(url)?.protocol ?? "")) throw new Error("Its url is not an http(s) URL.");
    return { url, headers, transport: transportOf(server) };
  } catch (error) {
    throw new ServerProblem(causeOf(error));
  }
}
