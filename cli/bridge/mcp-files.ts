import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { type McpServer, readMcpFile, type StdioServer } from "../../shared/mcp-file.ts";
import { messageOf } from "../terminal.ts";

/** The servers of one `mcp.json`. An error names the file. */
export function serversIn(path: string): McpServer[] {
  try {
    return readMcpFile(readFileSync(path, "utf8"));
  } catch (error) {
    throw new Error(`${path} cannot be used. ${messageOf(error)}`);
  }
}

const launchOf = ({ command, args, env, envFile, cwd }: StdioServer) => [command, args, env, envFile, cwd];

/** The stdio servers of these files. Files that give one name share its process, so they must agree on it. */
export function stdioServersIn(paths: string[]): StdioServer[] {
  const found = new Map<string, { server: StdioServer; path: string }>();
  for (const path of paths) {
    for (const server of serversIn(path).filter((server) => "command" in server)) {
      const twin = found.get(server.name);
      if (twin && !isDeepStrictEqual(launchOf(twin.server), launchOf(server)))
        throw new Error(`${twin.path} and ${path} each run another server named "${server.name}". Rename one.`);
      found.set(server.name, { server, path });
    }
  }
  return [...found.values()].map(({ server }) => server);
}
