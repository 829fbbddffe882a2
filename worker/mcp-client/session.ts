import {
  type CallToolResult,
  Client,
  type FetchLike,
  ProtocolError,
  ProtocolErrorCode,
  SSEClientTransport,
  StreamableHTTPClientTransport,
  type Tool,
} from "@modelcontextprotocol/client";
import { withDeadline } from "../resilience/deadline.ts";
import { ServerProblem, type Target } from "./servers.ts";

const MAX_RESPONSE_BYTES = 4 * 1024 * 1024;
const MAX_LIST_PAGES = 20;
const GOODBYE_MS = 500;
/** Above the longest `timeoutSeconds`, so that the caller's signal is what ends a wait. */
const REQUEST_MS = 65_000;

/** The errors that say that a call was not carried out. After any other, nobody knows. */
const NOT_RUN: number[] = [ProtocolErrorCode.InvalidParams, ProtocolErrorCode.MethodNotFound];

function problemOf(status: number | undefined, { transport }: Target): string {
  const isBridged = transport === "stdio";
  if (status === undefined) return isBridged ? "The bridge cannot be reached." : "It cannot be reached.";
  if (status < 300) return "Its answer is not valid MCP.";
  if (isBridged && status === 503) return "Its process is not running. The bridge's log says why.";
  if (isBridged && status === 404) return "The bridge does not run it. Give the bridge the same file.";
  if (status === 401 || status === 403)
    return `It answered HTTP ${status}. Check ${isBridged ? "MCP_BRIDGE_TOKEN and the Access token" : "its headers"}.`;
  return `It answered HTTP ${status}.`;
}

/** Connects, works and hangs up, so that no session is shared between customers. */
async function inSession<T>(
  target: Target,
  outer: AbortSignal,
  work: (client: Client, signal: AbortSignal) => Promise<T>,
) {
  const tooLarge = new AbortController();
  const signal = AbortSignal.any([outer, tooLarge.signal]);
  let status: number | undefined;
  const bounded: FetchLike = async (url, init) => {
    const counts = init?.method === "POST" || target.transport === "sse";
    if (counts) status = undefined;
    const response = await fetch(url, init);
    if (counts) status = response.status;
    let bytes = 0;
    const meter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        bytes += chunk.length;
        if (bytes <= MAX_RESPONSE_BYTES) return stream.enqueue(chunk);
        tooLarge.abort(new ServerProblem(`Its answer is over ${MAX_RESPONSE_BYTES / 2 ** 20} MB.`));
        stream.terminate();
      },
    });
    return response.body ? new Response(response.body.pipeThrough(meter), response) : response;
  };

  const options = { requestInit: { headers: target.headers }, fetch: bounded };
  const isLegacy = target.transport === "sse";
  const url = new URL(target.url);
  const transport = isLegacy ? new SSEClientTransport(url, options) : new StreamableHTTPClientTransport(url, options);
  const client = new Client(
    { name: "porch", version: "1" },
    {
      versionNegotiation: { mode: isLegacy ? "legacy" : "auto" },
      // Fulfilling a request for input would send the call a second time.
      inputRequired: { autoFulfill: false },
      listMaxPages: MAX_LIST_PAGES,
    },
  );
  const hangUp = () => transport.close().catch(() => {});
  // Closing the transport ends every request that is still open. The pause lets a cancellation go out first.
  signal.addEventListener("abort", () => void setTimeout(hangUp, GOODBYE_MS));
  try {
    await client.connect(transport, { signal, timeout: REQUEST_MS });
    return await work(client, signal);
  } catch (error) {
    signal.throwIfAborted();
    const isAnswered = error instanceof ProtocolError;
    throw new ServerProblem(isAnswered ? `It answered with the error ${error.code}.` : problemOf(status, target));
  } finally {
    if ("terminateSession" in transport && transport.sessionId)
      await withDeadline(GOODBYE_MS, () => transport.terminateSession()).catch(() => {});
    if (!signal.aborted) await hangUp();
  }
}

export function listTools(target: Target, signal: AbortSignal): Promise<Tool[]> {
  return inSession(target, signal, async (client, signal) => {
    return (await client.listTools(undefined, { signal, timeout: REQUEST_MS })).tools;
  });
}

/** Sends one call, once. It throws unless the server says how the call ended. */
export function callTool(
  target: Target,
  tool: Pick<Tool, "name" | "inputSchema">,
  args: Record<string, unknown>,
  signal: AbortSignal,
): Promise<CallToolResult> {
  return inSession(target, signal, (client, signal) =>
    // Given the definition, the SDK neither lists the tools again nor sends the call again.
    client
      .callTool({ name: tool.name, arguments: args }, { signal, timeout: REQUEST_MS, toolDefinition: tool })
      .catch((error: unknown): CallToolResult => {
        if (!(error instanceof ProtocolError && NOT_RUN.includes(error.code))) throw error;
        return { isError: true, content: [{ type: "text", text: error.message }] };
      }),
  );
}
