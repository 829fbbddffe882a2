import type { Tool } from "@modelcontextprotocol/client";
import type { McpServer } from "../../shared/mcp-file.ts";
import type { Env } from "../env.ts";
import { digest } from "../ids.ts";
import { log } from "../log.ts";
import type { Patience } from "../objects/mcp-object.ts";
import type { Arguments } from "./arguments.ts";
import { CONNECTING, type Listing } from "./listing.ts";
import { targetOf } from "./servers.ts";

/** A list older than this is still used, while a new one is fetched. */
const FRESH_MS = 60_000;
/** How long an isolate trusts what it last heard. */
const TRUST_MS = { up: 10_000, down: 1000, connecting: 0 };
/** A server that has never been asked gets this long before a turn goes on without it. */
const FIRST_WAIT_MS = 1000;

interface ServerCall {
  tool: Pick<Tool, "name" | "inputSchema">;
  args: Arguments;
  customer: string | undefined;
}

const heard = new Map<string, { listing: Listing; at: number }>();

/** A use-case's way to its servers: what each one offers, and calls to it. */
export function openDirectory(env: Env, usecase: string) {
  const keyOf = (server: McpServer) => digest(usecase, server);

  async function ask(server: McpServer, patience: Patience): Promise<Listing> {
    try {
      const address = { usecase, server: server.name };
      const listing = await env.MCP_SERVERS.getByName(JSON.stringify(address)).listing(address, patience);
      heard.set(keyOf(server), { listing, at: Date.now() });
      return listing;
    } catch (error) {
      log("warn", `The tools of the MCP server ${server.name} could not be read:`, error);
      return CONNECTING;
    }
  }

  return {
    ask,

    /** What is known, with no wait for the server once it has been asked a first time. */
    async known(server: McpServer): Promise<Listing> {
      const last = heard.get(keyOf(server));
      if (last && Date.now() - last.at < TRUST_MS[last.listing.state]) return last.listing;
      const listing = await ask(server, { maxAgeMs: FRESH_MS, waitMs: 0 });
      return listing.state === "connecting" && !last
        ? ask(server, { maxAgeMs: FRESH_MS, waitMs: FIRST_WAIT_MS })
        : listing;
    },

    /** What the server says now. */
    check: (server: McpServer) => ask(server, { maxAgeMs: 0 }),

    /** A call that fails has the server looked at again, so that the next turn knows whether it is down. */
    async call(server: McpServer, { tool, args, customer }: ServerCall, signal: AbortSignal) {
      const { callTool } = await import("./session.ts");
      try {
        const target = targetOf(env, server);
        const headers = { ...target.headers, ...(customer && { "X-Customer-Id": customer }) };
        return await callTool({ ...target, headers }, tool, args, signal);
      } catch (error) {
        await ask(server, { maxAgeMs: 0, waitMs: 0 });
        heard.delete(keyOf(server));
        throw error;
      }
    },
  };
}

export type Directory = ReturnType<typeof openDirectory>;
