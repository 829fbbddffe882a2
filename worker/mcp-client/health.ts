import type { Health } from "../../shared/api/health.ts";
import type { McpServerHealth } from "../../shared/api/mcp.ts";
import type { Registry } from "../agent/registry.ts";
import type { Env } from "../env.ts";
import type { Patience } from "../objects/mcp-object.ts";
import { openDirectory } from "./directory.ts";
import { serversOf, transportOf } from "./servers.ts";

/** The owner sees a state that is seconds old, unless the server is slow to give it. */
const WITH_KEY: Patience = { maxAgeMs: 2000, waitMs: 1000 };
const WITHOUT_KEY: Patience = { maxAgeMs: 60_000, waitMs: 0 };

/** The state and the tools of each server that a tenant may use. With none named, of every server. */
export function checkServers(
  env: Env,
  { all }: Registry,
  tenant: string | undefined,
  patience: Patience,
): Promise<McpServerHealth[]> {
  return Promise.all(
    all.flatMap((usecase) =>
      serversOf(env, usecase, tenant).map(async (server) => {
        const { state, problem, tools, skipped } = await openDirectory(env, usecase.name).ask(server, patience);
        return {
          usecase: usecase.name,
          server: server.name,
          transport: transportOf(server),
          state,
          problem,
          tools: state === "up" ? tools.map(({ name, effect }) => ({ name, effect })) : [],
          skipped,
        };
      }),
    ),
  );
}

/** Adds the servers of a key's tenant to a health report. With no key, those of tenant `default` decide its status. */
export async function withServers(
  health: Health,
  env: Env,
  usecases: Registry,
  tenant: string | null,
): Promise<Health> {
  const mcp = await checkServers(env, usecases, tenant ?? "default", tenant === null ? WITHOUT_KEY : WITH_KEY);
  if (mcp.length === 0) return health;
  const down = mcp.flatMap(({ state, server, usecase, problem }) =>
    state === "down" ? [`The MCP server ${server} of ${usecase} is down, so its tools are left out. ${problem}`] : [],
  );
  if (down.length === 0) return { ...health, mcp };
  return { ...health, mcp, status: "degraded", problems: [...(health.problems ?? []), ...down] };
}
