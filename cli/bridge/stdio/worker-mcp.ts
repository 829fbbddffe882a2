import { Client, SdkError, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { ErrorBody } from "../../../shared/api/fields.ts";
import { ApiError, headerValue, UnreachableError } from "../../../shared/client.ts";
import { type ConnectionOptions, withAdvice, workerKey, workerUrl } from "../../connection.ts";

export interface StdioOptions extends ConnectionOptions {
  usecase?: string;
  customer?: string;
  thread?: string;
}

/** Runs work against the Worker's `/mcp`. It connects when first needed, and again after it could not. */
export function workerMcp(options: StdioOptions) {
  const url = workerUrl(options);
  let connecting: Promise<Client> | undefined;
  return async <Result>(work: (client: Client) => Promise<Result>): Promise<Result> => {
    connecting ??= connect(url, options).catch((error) => {
      connecting = undefined;
      throw error instanceof SdkError && error.cause instanceof Error ? error.cause : error;
    });
    return work(await connecting);
  };
}

async function connect(url: string, { usecase, customer, thread, key }: StdioOptions): Promise<Client> {
  const endpoint = new URL(`${url}/mcp`);
  if (usecase !== undefined) endpoint.searchParams.set("usecase", usecase);
  const headers = {
    authorization: `Bearer ${workerKey({ url, key })}`,
    ...(customer !== undefined && { "x-customer-id": headerValue(customer) }),
    ...(thread !== undefined && { "x-thread-id": thread }),
  };
  const client = new Client({ name: "porch-stdio", version: "1" }, { versionNegotiation: { mode: "auto" } });
  await client.connect(
    new StreamableHTTPClientTransport(endpoint, {
      requestInit: { headers, redirect: "manual" },
      fetch: (to, init) => exchange(to, init, url).catch((error) => Promise.reject(withAdvice(error, url))),
    }),
  );
  return client;
}

/** Gives what is not MCP's own answer the errors that every command gives. */
async function exchange(to: string | URL, init: RequestInit | undefined, url: string): Promise<Response> {
  const response = await fetch(to, init).catch((cause) => {
    throw init?.signal?.aborted ? cause : new UnreachableError(`No answer from ${url}.`, { cause });
  });
  if (response.ok) return response;
  const body = await response
    .clone()
    .json()
    .catch(() => undefined);
  const refusal = ErrorBody.safeParse(body).data?.error.message;
  if (refusal === undefined && body !== undefined) return response;
  throw new ApiError(response.status, refusal ?? `POST ${url}/mcp answered ${response.status}. Is that Porch?`);
}
