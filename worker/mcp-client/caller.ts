import type { McpServer } from "../../shared/mcp-file.ts";
import { parseSettings } from "../../shared/settings.ts";
import type { Env } from "../env.ts";
import { digest } from "../ids.ts";
import type { Speaker } from "../tools/tool.ts";

/** Whom imported tools are called for. */
export interface Caller extends Speaker {
  tenant: string;
  threadId: string;
}

/** A header would trim or garble any other id, which could make it someone else's. */
const PLAIN_ID = /^[!-~](?:[ -~]*[!-~])?$/;

/**
 * The `X-Customer-Id` of a call, with which Porch's own `/mcp` refuses an argument that names anyone else. It is an alias,
 * which owns no records and tells a server nothing, unless the owner shares ids. A staff key may speak for anyone, so it
 * has none. Ids and staff belong to one tenant: the first that the server lists.
 */
export function customerHeader(env: Env, server: McpServer, caller: Caller): string | undefined {
  const { tenant, threadId, customerId, isStaff } = caller;
  if (!("url" in server) || Object.keys(server.headers).some((name) => /^x-customer-id$/i.test(name))) return undefined;
  if (tenant === server.tenants[0]?.replace("*", "default")) {
    if (customerId === null && isStaff) return undefined;
    if (customerId !== null && server.shareCustomerId && PLAIN_ID.test(customerId)) return customerId;
  }
  return `guest_${digest(parseSettings(env).JWT_SECRET, server.name, tenant, threadId).slice(0, 24)}`;
}
