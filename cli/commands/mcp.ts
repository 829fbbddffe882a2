import { Command } from "commander";
import type { StdioOptions } from "../bridge/stdio/worker-mcp.ts";
import { withConnectionOptions } from "../connection.ts";

/** `porch mcp`: the Worker's `/mcp` for a client that starts its servers as programs. */
export function mcpCommand(): Command {
  return withConnectionOptions(new Command("mcp"))
    .description("Serve the tools and the agent as an MCP server on stdin and stdout")
    .option("--usecase <name>", "whose documents and own tools are offered (default: the first one)")
    .option("--customer <id>", "whose records the tools may see (default: nobody's)")
    .option("--thread <id>", "the conversation in which a write is put to the customer")
    .action(async (options: StdioOptions) => (await import("../bridge/stdio/server.ts")).serveMcpOnStdio(options));
}
