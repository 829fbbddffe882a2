import { PassThrough } from "node:stream";
import { type CallToolResult, ProtocolError, Server } from "@modelcontextprotocol/server";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { MAX_CALL_BYTES } from "../../../shared/api/tools.ts";
import { messageOf } from "../../terminal.ts";
import { toolErrorOf } from "../tool-error.ts";
import { type StdioOptions, workerMcp } from "./worker-mcp.ts";

/** The client decides how long to wait, and cancels. This is only where Node's own fetch gives up. */
const CALL_MS = 300_000;
const DRAIN_MS = 30_000;

/** Serves the Worker's `/mcp` on stdin and stdout, until stdin ends and what was asked has been answered. */
export function serveMcpOnStdio(options: StdioOptions): void {
  const withWorker = workerMcp(options);

  // The handshake is answered here, so that a client started before the Worker keeps this server.
  const openServer = () => {
    const server = new Server({ name: "porch", version: "1" }, { capabilities: { tools: {} } });
    server.setRequestHandler("tools/list", async (_, { mcpReq: { signal } }) => {
      const { tools } = await withWorker((worker) => worker.listTools(undefined, { signal, cacheMode: "bypass" }));
      return { tools };
    });
    server.setRequestHandler("tools/call", async ({ params: { name, arguments: args, _meta } }, { mcpReq }) => {
      const params = { name, arguments: args, _meta: { idempotency_key: _meta?.idempotency_key } };
      const limits = { signal: mcpReq.signal, timeout: CALL_MS };
      try {
        const result = await withWorker((worker) => worker.request({ method: "tools/call", params }, limits));
        return { content: result.content, structuredContent: result.structuredContent, isError: result.isError };
      } catch (error) {
        if (error instanceof ProtocolError) throw error;
        return failedCall(name, error);
      }
    });
    return server;
  };

  // The SDK drops the calls in hand when its input ends, which would leave `echo ... | porch mcp` with no answer.
  const input = process.stdin.pipe(new PassThrough(), { end: false });
  process.stdin.once("end", () => setTimeout(() => process.exit(), DRAIN_MS).unref());
  serveStdio(openServer, {
    transport: new StdioServerTransport(input, process.stdout, { maxBufferSize: 2 * MAX_CALL_BYTES }),
    onerror: (error) => console.error(`porch: ${messageOf(error)}`),
  });
  // The transport pauses its input when it gives up, as on a line over its limit or a reader that has gone.
  input.once("pause", () => process.stdin.destroy());
}

function failedCall(tool: string, cause: unknown): CallToolResult {
  const error = toolErrorOf(cause);
  const structuredContent = { ok: false, tool, error };
  return { content: [{ type: "text", text: error.message }], structuredContent, isError: true };
}
